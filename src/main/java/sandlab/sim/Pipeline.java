package sandlab.sim;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import sandlab.engine.Engine;
import sandlab.engine.PhaseTask;
import sandlab.rule.Automaton;
import sandlab.rule.MovementRule;
import sandlab.rule.ReactionRule;
import sandlab.rule.stage.Stage;

/**
 * The phases of a step, in order. {@link Simulation} runs them, their reach says how far a change wakes other cells,
 * and the explanations follow a cell through them. Every mode and both schemes use the same list.
 */
public record Pipeline(List<Phase> phases) {
    public static final Phase EDIT = new Phase("edit", "Edits, emitters and sinks", 0, Simulation::editTask);
    public static final Phase REACT = ofEngine("react", "Reactions and decay", ReactionRule.REACH, Engine::react);
    /** Only a world with a temperature has this phase. */
    public static final Phase HEAT = ofEngine("heat", "Heat", 0, Engine::heat);

    public static final Phase DECIDE =
            ofMovement("decide", "Decide: each cell says where it wants to go", Engine::decide);
    public static final Phase RESOLVE =
            ofMovement("resolve", "Resolve: each cell accepts at most one grain", Engine::resolve);
    /** The four checkerboard passes, in which the cells move. */
    public static final List<Phase> PASSES = List.of(pass(1), pass(2), pass(3), pass(4));

    public static final Phase LEVEL =
            ofEngine("level", "Levelling: liquid moves from the top of a pool to lower outlets", 0, Engine::level);
    public static final Phase BLASTS = new Phase("blasts", "Blasts", 0, Simulation::blastsTask);
    public static final Phase BODIES = new Phase("bodies", "Bodies", 0, Simulation::bodiesTask);
    public static final Phase PARTICLES = new Phase("particles", "Particles", 0, Simulation::particlesTask);

    public static final Pipeline STANDARD = new Pipeline(
            Stream.of(List.of(EDIT, REACT, DECIDE, RESOLVE), PASSES, List.of(LEVEL, BLASTS, BODIES, PARTICLES))
                    .flatMap(List::stream)
                    .toList());

    /** The standard phases, with one for heat and one for each of the user's stages between the reactions and the movement. */
    public static Pipeline of(Automaton automaton) {
        Pipeline pipeline = automaton.heat().isPresent() ? STANDARD.with(HEAT, DECIDE) : STANDARD;
        for (int i = 0; i < automaton.stages().size(); i++) {
            Stage stage = automaton.stages().get(i);
            int number = i;
            String title = "Stage " + (i + 1) + (stage.name().isEmpty() ? "" : ": " + stage.name());
            int reach = stage.when() == Stage.When.REST || !stage.set().isEmpty() ? 0 : stage.reach();
            if (stage.schedule() == Stage.Schedule.CHECKERBOARD) {
                pipeline = pipeline.with(
                                new Phase(stageName(i), title + ", even cells", reach, run -> run.stageTask(number, 0)),
                                DECIDE)
                        .with(
                                new Phase(
                                        oddCellsName(i), title + ", odd cells", reach, run -> run.stageTask(number, 1)),
                                DECIDE);
            } else {
                pipeline =
                        pipeline.with(new Phase(stageName(i), title, reach, run -> run.stageTask(number, 0)), DECIDE);
            }
        }
        return pipeline;
    }

    /** The name of the phase of a stage. {@code number} counts from 0. */
    public static String stageName(int number) {
        return "stage-" + (number + 1);
    }

    /** The name of the second phase of a checkerboard stage. {@code number} counts from 0. */
    public static String oddCellsName(int number) {
        return stageName(number) + "-odd";
    }

    /** Adds a phase just before another. It must come after the edits, and not between deciding and the last pass. */
    public Pipeline with(Phase added, Phase before) {
        int position = phases.indexOf(before);
        if (position < 1 || before.equals(RESOLVE) || PASSES.contains(before)) {
            throw new IllegalArgumentException("no phase can be added just before " + before.name());
        }
        List<Phase> all = new ArrayList<>(phases);
        all.add(position, added);
        return new Pipeline(List.copyOf(all));
    }

    /** The largest reach of any phase. A change wakes at least the cells that are this near to it. */
    public int reach() {
        return phases.stream().mapToInt(Phase::reach).max().orElseThrow();
    }

    private static Phase pass(int number) {
        String title = "Pass " + number + " of 4: cells move in the bright chunks";
        return ofMovement("pass-" + number, title, engine -> engine.pass(number - 1));
    }

    private static Phase ofMovement(String name, String title, Function<Engine, PhaseTask> task) {
        return ofEngine(name, title, MovementRule.REACH, task);
    }

    private static Phase ofEngine(String name, String title, int reach, Function<Engine, PhaseTask> task) {
        return new Phase(name, title, reach, task.compose(Simulation::engine));
    }
}
