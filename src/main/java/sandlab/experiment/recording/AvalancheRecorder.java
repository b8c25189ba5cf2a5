package sandlab.experiment.recording;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import sandlab.io.Csv;
import sandlab.io.OutputFile;
import sandlab.io.Version;
import sandlab.rule.stage.Firings;
import sandlab.rule.stage.Stage;
import sandlab.sim.MaterialGrid;
import sandlab.sim.Phase;
import sandlab.sim.Pipeline;
import sandlab.sim.Simulation;
import sandlab.sim.StepListener;

/**
 * Writes a row for each <em>avalanche</em>: all that happens after a stage that waits for rest has acted, until the next rest.
 *
 * <p>Its steps are counted from that stage to the same stage in the next step. So it does not matter whether the stage comes before the
 * other phases or after them.
 */
final class AvalancheRecorder implements Recorder, StepListener {
    private static final int NONE = -1;

    private final Simulation run;
    private final int from;
    private final OutputFile file;
    private final MaterialGrid grid;
    private final ValueChanges values;
    private final List<Object> origin;
    private final Set<String> phasesThatWait;
    private long triggers;
    private int start = NONE;
    private long changed;
    private long changedBeforeThisStep;

    AvalancheRecorder(Simulation run, int from, OutputFile file) {
        this.run = run;
        this.from = from;
        this.file = file;
        grid = new MaterialGrid(run);
        values = new ValueChanges(run);
        phasesThatWait = stagesThatWait().mapToObj(Pipeline::stageName).collect(Collectors.toSet());
        run.watchPhases(this);
        triggers = triggersSoFar();
        origin = List.of(
                run.scenario().name(),
                run.scenario().seed(),
                Version.number(),
                run.scenario().model());
        file.writeLine("step,duration,changed,scenario,seed,version,model");
    }

    @Override
    public void before(Phase phase) {
        if (phasesThatWait.contains(phase.name())) {
            grid.update((x, y, oldMaterial, newMaterial) -> changed++);
            changed += values.countNew();
        }
    }

    @Override
    public void after(Phase phase) {
        if (phasesThatWait.contains(phase.name()) && run.wasLastStepQuiet() && triggersSoFar() != triggers) {
            triggers = triggersSoFar();
            grid.update();
            values.countNew();
            if (start != run.step() + 1) {
                start = run.step() >= from ? run.step() + 1 : NONE;
                changed = 0;
            }
        }
    }

    @Override
    public void afterStep() {
        if (start != NONE && run.wasLastStepQuiet()) {
            // The last step only showed that all is at rest. But it may have found changes from the end of the step
            // before it.
            int duration = run.step() - start - (changed > changedBeforeThisStep ? 0 : 1);
            file.writeLine(Csv.row(List.of(start, duration, changed)) + "," + Csv.row(origin));
            start = NONE;
        }
        changedBeforeThisStep = changed;
    }

    @Override
    public Optional<String> finish() {
        return start == NONE
                ? Optional.empty()
                : Optional.of("The avalanche of step " + start + " had not ended when the run did, so it has no row.");
    }

    /** How often the rules of the stages that wait for rest have been applied. */
    private long triggersSoFar() {
        Firings firings = run.firings();
        return stagesThatWait()
                .mapToLong(stage -> LongStream.of(firings.ofStage(stage)).sum())
                .sum();
    }

    private IntStream stagesThatWait() {
        List<Stage> stages = run.scenario().automaton().stages();
        return IntStream.range(0, stages.size())
                .filter(stage -> stages.get(stage).when() == Stage.When.REST);
    }
}
