package sandlab.engine;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import sandlab.engine.attempts.AttemptStage;
import sandlab.engine.attempts.AttemptWriter;
import sandlab.engine.attempts.CheckerboardStage;
import sandlab.engine.attempts.MaterialMirror;
import sandlab.engine.attempts.RandomStage;
import sandlab.engine.kernel.CellWriter;
import sandlab.engine.kernel.Chunk;
import sandlab.engine.kernel.ChunkMap;
import sandlab.engine.kernel.Kernel;
import sandlab.engine.kernel.MoveReports;
import sandlab.engine.kernel.Workers;
import sandlab.engine.values.FormulaStage;
import sandlab.engine.values.ValueWaking;
import sandlab.grid.Ledger;
import sandlab.rule.stage.Stage;
import sandlab.rule.stage.StageEvaluator;

/** Creates the work of each of the user's stages, according to its schedule. */
public final class StageTasks {
    private final Kernel kernel;
    private final Workers workers;
    private final CellWriter writer;
    private final ChunkMap chunks;
    private final Ledger ledger;
    private final MoveReports reports;
    private final ValueWaking waking;

    /** Null until a stage makes attempts one by one, so that other worlds need no memory for it. */
    private @Nullable MaterialMirror mirror;

    StageTasks(
            Kernel kernel, Workers workers, CellWriter writer, Ledger ledger, MoveReports reports, ValueWaking waking) {
        this.waking = waking;
        this.kernel = kernel;
        this.workers = workers;
        this.writer = writer;
        this.ledger = ledger;
        this.reports = reports;
        chunks = writer.chunks();
    }

    /**
     * Returns the work of a stage. Only a stage that waits for rest uses {@code wasLastStepQuiet}.
     *
     * @param colour in a checkerboard stage, 0 for the even cells or 1 for the odd ones. Each colour is a task of its own
     * @param firings counts how often each rule has been applied
     */
    public PhaseTask of(StageEvaluator evaluator, int colour, BooleanSupplier wasLastStepQuiet, long[] firings) {
        Stage stage = evaluator.plan().stage;
        stage.assignments().forEach(one -> writer.cells().values().spare(one.value()));
        if (!stage.set().isEmpty()) {
            var formulas = new FormulaStage(evaluator, writer.cells(), waking, workers);
            return PhaseTask.of((dice, listener) -> formulas.run(dice), formulas::markRestlessCells);
        } else if (stage.when() == Stage.When.REST) {
            return new RestStage(evaluator, wasLastStepQuiet, writer, ledger, firings, reports);
        }
        boolean hasOwnChunks = !stage.conditions().isEmpty();
        ChunkMap visited = hasOwnChunks ? waking.forConditions(stage, chunks.layout()) : chunks;
        PhaseTask rules = ofRules(evaluator, colour, visited, firings);
        return !stage.hasFormulas()
                ? rules
                : PhaseTask.of(
                        (dice, listener) -> {
                            if (hasOwnChunks) {
                                visited.beginStep();
                            }
                            rules.run(dice, listener);
                            reports.values().blowUps.check(evaluator.plan(), dice);
                        },
                        hasOwnChunks ? () -> findAwakeCells(rules, visited) : rules::markRestlessCells);
    }

    private static void findAwakeCells(PhaseTask rules, ChunkMap own) {
        own.beginStep();
        rules.markRestlessCells();
        own.applyWakeUps(own.awakeChunks(), ChunkMap.NEXT_STEP);
        own.forgetVisits();
    }

    private PhaseTask ofRules(StageEvaluator evaluator, int colour, ChunkMap visited, long[] firings) {
        Stage stage = evaluator.plan().stage;
        return switch (stage.schedule()) {
            case CELLS, BLOCKS -> ofRunner(kernel.newStageRunner(evaluator, workers, reports), visited, firings);
            case RANDOM -> ofAttempts(new RandomStage(attemptWriter(evaluator), visited), visited, firings);
            case CHECKERBOARD ->
                Optional.of(kernel)
                        .filter(any -> !stage.hasFormulas() && !reports.values().exist())
                        .flatMap(any -> kernel.newCheckerboardRunner(evaluator, colour, workers))
                        .map(runner -> ofRunner(runner, visited, firings))
                        .orElseGet(() -> ofAttempts(
                                new CheckerboardStage(attemptWriter(evaluator), visited, colour), visited, firings));
        };
    }

    private AttemptWriter attemptWriter(StageEvaluator evaluator) {
        if (mirror == null) {
            mirror = new MaterialMirror(writer.cells(), chunks);
        }
        return new AttemptWriter(evaluator, writer, mirror, ledger, reports);
    }

    private static PhaseTask ofAttempts(AttemptStage stage, ChunkMap visited, long[] firings) {
        return PhaseTask.of(
                (dice, listener) -> stage.run(dice, listener, firings),
                () -> visited.awakeChunks().forEach(stage::markRestlessCells));
    }

    private PhaseTask ofRunner(Kernel.StageRunner runner, ChunkMap visited, long[] firings) {
        PhaseTask work = (dice, listener) -> {
            List<Chunk> awake = visited.awakeChunks();
            runner.run(awake, dice, firings);
            for (int i = 0; i < awake.size(); i++) {
                chunks.wakeAround(awake.get(i).changed, ChunkMap.THIS_STEP);
            }
            visited.applyWakeUps(awake, ChunkMap.THIS_STEP);
        };
        return PhaseTask.of(work, () -> visited.awakeChunks().forEach(runner::markRestlessCells));
    }
}
