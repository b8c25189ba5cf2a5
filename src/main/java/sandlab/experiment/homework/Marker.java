package sandlab.experiment.homework;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import sandlab.io.document.ScenarioDocument;
import sandlab.scenario.Scenario;
import sandlab.scenario.Task;
import sandlab.sim.Simulation;
import sandlab.text.InputException;
import sandlab.text.Location;
import sandlab.text.Problem;

/** Marks answers against the goals of a task's own file. What an answer says about the goals is never used. */
public final class Marker {
    /** An answer may always differ here: the view changes no cell, and a checkpoint is not used for marking. */
    private static final List<String> ALWAYS_FREE = List.of("$schema", "view");

    private final ScenarioDocument document;
    private final Task task;

    /** Throws if the document is invalid, or has no task. */
    public Marker(ScenarioDocument document) {
        task = document.task()
                .orElseThrow(
                        () -> new InputException(
                                Location.of(document.source()),
                                "this scenario has no \"task\", so it has no goals to mark against; add one with Teach > Set homework in the window"));
        this.document = document.withoutCheckpoint().withFilesEmbedded();
    }

    /**
     * Marks a file. If it cannot be read or run, the mark says why.
     *
     * @param beforeStep is called before each step. It may stop the marking with a {@link CancellationException}
     */
    public Mark mark(Path file, Runnable beforeStep) {
        List<Problem> problems;
        try {
            return mark(ScenarioDocument.read(file), beforeStep);
        } catch (CancellationException cancelled) {
            throw cancelled;
        } catch (InputException e) {
            problems = e.problems();
        } catch (OutOfMemoryError e) {
            problems = InputException.outOfMemory().problems();
        } catch (RuntimeException bug) {
            problems = List.of(new Problem(Location.of(file.toString()), "a bug in sandlab stopped this run: " + bug));
        }
        return new Mark(
                file.toString(),
                task.goals(),
                Collections.nCopies(task.goals().size(), Double.NaN),
                List.of(),
                problems.stream().map(Problem::toString).toList());
    }

    /** Runs an answer from step 0, because the cells in a checkpoint could have been forged. */
    public Mark mark(ScenarioDocument answer, Runnable beforeStep) {
        ScenarioDocument fromStart = answer.withoutCheckpoint();
        List<String> allowed =
                Stream.concat(ALWAYS_FREE.stream(), task.mayChange().stream()).toList();
        List<Double> values = measure(fromStart.scenario(), beforeStep);
        return new Mark(answer.source(), task.goals(), values, document.differencesFrom(fromStart, allowed), List.of());
    }

    private List<Double> measure(Scenario scenario, Runnable beforeStep) {
        List<Task.Goal> goals = task.goals();
        Map<Task.Goal, Double> values = new HashMap<>();
        try (var run = new Simulation(scenario)) {
            for (Task.Goal goal : goals.stream()
                    .sorted(Comparator.comparingInt(Task.Goal::step))
                    .toList()) {
                while (run.step() < goal.step()) {
                    beforeStep.run();
                    run.advance();
                }
                values.put(goal, run.readings().getOrDefault(goal.probe(), Double.NaN));
            }
        }
        return goals.stream().map(goal -> values.getOrDefault(goal, Double.NaN)).toList();
    }
}
