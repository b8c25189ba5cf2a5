package sandlab.homework;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sandlab.document.SavedSection;
import sandlab.document.ScenarioDocument;
import sandlab.document.TaskFormat;
import sandlab.engine.EngineSettings;
import sandlab.engine.Mode;
import sandlab.json.Json;
import sandlab.json.Setting;
import sandlab.reader.Parameter;
import sandlab.scenario.Scenario;
import sandlab.scenario.Task;
import sandlab.sim.Room;
import sandlab.sim.Simulation;
import sandlab.text.InputException;
import sandlab.text.Location;
import sandlab.text.Problem;

/** Marks answers against the goals of a task's own file. What an answer says about the goals is never used. */
public final class Marker {

    private static final double ROUNDING_ERROR = 1e-6;

    private final ScenarioDocument document;
    private final Task task;

    /** Throws if the document is invalid, or has no task. */
    public Marker(ScenarioDocument document) {
        task = document.task()
                .orElseThrow(
                        () -> new InputException(
                                Location.of(document.source()),
                                "this scenario has no \"task\", so it has no goals to mark against; add one with Teach > Set homework in the window"));
        TaskFormat.checkPaths(document);
        this.document = markedPartOf(document).withFilesEmbedded();
    }

    public Task task() {
        return task;
    }

    /** Compares an answer with the task. If it changes only what it may, runs it from step 0. */
    public Mark mark(ScenarioDocument answer, Runnable beforeStep) {
        return mark(answer.source(), () -> answer, beforeStep);
    }

    /** Marks the answer that {@code reader} returns. {@code beforeStep} is called before each step, and may throw to cancel. */
    Mark mark(String file, Supplier<ScenarioDocument> reader, Runnable beforeStep) {
        try (var marking = new Marking(file, reader)) {
            Optional<Mark> mark = Optional.empty();
            while (mark.isEmpty()) {
                beforeStep.run();
                mark = marking.advance();
            }
            return mark.get();
        }
    }

    /** Begins to mark an answer, for a caller that has other work to do between its steps. */
    public Marking begin(ScenarioDocument answer) {
        return new Marking(answer.source(), () -> answer);
    }

    /** The marking of one answer, a step at a time. */
    public final class Marking implements AutoCloseable {
        private record Running(Simulation run, WorkLimit work) {}

        private final String file;
        private final Supplier<ScenarioDocument> reader;
        private final Map<Task.Goal, Double> values = new HashMap<>();
        private @Nullable Running running;

        private Marking(String file, Supplier<ScenarioDocument> reader) {
            this.file = file;
            this.reader = reader;
        }

        /** Does the next step, and returns the mark if that is now known. If the answer cannot be read or run, the mark says why. */
        public Optional<Mark> advance() {
            List<Problem> problems;
            try {
                return running == null ? start() : step(running.run, running.work);
            } catch (InputException e) {
                problems = e.problems();
            } catch (OutOfMemoryError e) {
                problems = InputException.outOfMemory().problems();
            } catch (RuntimeException | StackOverflowError bug) {
                problems = List.of(new Problem(Location.of(file), "a bug in sandlab stopped this run: " + bug));
            }
            return error(problems.stream().map(Problem::toString).toList());
        }

        private Optional<Mark> start() {
            ScenarioDocument answer = markedPartOf(reader.get());
            Scenario scenario = withFastestEngine(answer.scenario());
            List<String> forbidden = forbiddenChangesOf(answer);
            if (!forbidden.isEmpty()) {
                return Optional.of(Mark.withoutRun(file, task, forbidden, List.of()));
            }
            var work = new WorkLimit(task, withFastestEngine(document.scenario()), scenario);
            if (work.isExceeded()) {
                return error(List.of(work.reason()));
            }
            running = new Running(Simulation.start(scenario), work);
            return Optional.empty();
        }

        private Optional<Mark> step(Simulation run, WorkLimit work) {
            List<Task.Goal> due = task.goals().stream()
                    .filter(goal -> goal.step() == run.step())
                    .toList();
            Map<String, Double> readings = due.isEmpty() ? Map.of() : run.readings();
            due.forEach(goal -> values.put(goal, readings.getOrDefault(goal.probe(), Double.NaN)));
            if (values.size() == task.goals().size()) {
                List<Double> reached = task.goals().stream()
                        .map(goal -> values.getOrDefault(goal, Double.NaN))
                        .toList();
                return Optional.of(new Mark(file, task.goals(), reached, List.of(), List.of()));
            }
            if (!run.hasRoom()) {
                return error(List.of(Room.tooLarge(run.step())));
            }
            run.advance();
            work.addLastStep(run);
            return work.isExceeded() ? error(List.of(work.reason())) : Optional.empty();
        }

        private Optional<Mark> error(List<String> reasons) {
            return Optional.of(Mark.withoutRun(file, task, List.of(), reasons));
        }

        @Override
        public void close() {
            if (running != null) {
                running.run.close();
            }
        }
    }

    /** The mode must not change the work that is counted. It is kept only without {@code wakeNeighbours}, where it changes cells. */
    private static Scenario withFastestEngine(Scenario scenario) {
        EngineSettings engine = scenario.engine();
        return engine.wakeNeighbours()
                ? scenario.withEngine(
                        engine.withMode(Mode.fastestFor(scenario.rules().scheme()))
                                .withThreads(1))
                : scenario;
    }

    private List<String> forbiddenChangesOf(ScenarioDocument answer) {
        List<String> forbidden = new ArrayList<>(document.differencesFrom(withSlidersOfTask(answer), task.mayChange()));
        // Saving raises "steps" to reach the last edit. That changes no mark.
        if (answer.scenario().steps() > document.scenario().steps()) {
            forbidden.remove("steps");
        }
        document.parameters().stream()
                .filter(slider -> leavesItsSlider(slider, answer))
                .forEach(slider -> forbidden.add(slider.path() + " (its slider does not have that value)"));
        return forbidden;
    }

    /** Leaves out what changes no cell. A checkpoint and a saved world are left out too, because their cells could have been forged. */
    static ScenarioDocument markedPartOf(ScenarioDocument whole) {
        return whole.withoutCheckpoint()
                .with(Stream.of("$schema", "name", "view", SavedSection.KEY)
                        .map(key -> new Setting(whole.source(), key, Setting.UNSET))
                        .toList());
    }

    /** {@code --set parameters.gap=4} replaces a whole slider with its value. That is only a change of the value. */
    private ScenarioDocument withSlidersOfTask(ScenarioDocument answer) {
        List<Setting> changes = new ArrayList<>();
        for (Parameter slider : document.parameters()) {
            Optional<Json> given = parameterIn(answer, slider).filter(Json.Scalar.class::isInstance);
            Json original = parameterIn(document, slider).orElseThrow();
            if (given.isPresent() && original instanceof Json.Struct) {
                changes.add(new Setting(answer.source(), "parameters." + slider.name(), original.source()));
                changes.add(
                        new Setting(answer.source(), slider.path(), given.get().source()));
            }
        }
        return answer.with(changes);
    }

    /** If only a slider's value may change, it must keep to the min, max and step that the task has written. */
    private boolean leavesItsSlider(Parameter slider, ScenarioDocument answer) {
        double value = answer.parameterValues().getOrDefault(slider.name(), slider.value());
        boolean onlyTheValue = task.mayChange().stream()
                .map(Setting::partsOf)
                .anyMatch(List.of("parameters", slider.name(), "value")::equals);
        Predicate<String> isWritten = key -> parameterIn(document, slider)
                .flatMap(written -> written.member(key))
                .isPresent();
        double notches = (value - slider.min()) / slider.step();
        return onlyTheValue
                && value != slider.value()
                && ((isWritten.test("min") && value < slider.min())
                        || (isWritten.test("max") && value > slider.max())
                        || (isWritten.test("step") && Math.abs(notches - Math.rint(notches)) > ROUNDING_ERROR));
    }

    private static Optional<Json> parameterIn(ScenarioDocument scenario, Parameter parameter) {
        return scenario.member("parameters").flatMap(all -> all.member(parameter.name()));
    }
}
