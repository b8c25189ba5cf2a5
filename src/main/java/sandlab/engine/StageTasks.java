package sandlab.engine;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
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
import sandlab.engine.kernel.MoveListener;
import sandlab.engine.kernel.MoveReports;
import sandlab.engine.kernel.Workers;
import sandlab.grid.Dice;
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

    /** Null until a stage makes attempts one by one, so that other worlds need no memory for it. */
    private @Nullable MaterialMirror mirror;

    StageTasks(Kernel kernel, Workers workers, CellWriter writer, Ledger ledger, MoveReports reports) {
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
        if (stage.when() == Stage.When.REST) {
            return new RestStage(evaluator, wasLastStepQuiet, writer, ledger, firings, reports);
        }
        return switch (stage.schedule()) {
            case CELLS, BLOCKS -> ofRunner(kernel.newStageRunner(evaluator, workers, reports), firings);
            case RANDOM -> ofAttempts(new RandomStage(attemptWriter(evaluator)), firings);
            case CHECKERBOARD ->
                kernel.newCheckerboardRunner(evaluator, colour, workers)
                        .map(runner -> ofRunner(runner, firings))
                        .orElseGet(() -> ofAttempts(new CheckerboardStage(attemptWriter(evaluator), colour), firings));
        };
    }

    private AttemptWriter attemptWriter(StageEvaluator evaluator) {
        if (mirror == null) {
            mirror = new MaterialMirror(writer.cells(), chunks);
        }
        return new AttemptWriter(evaluator, writer, mirror, ledger, reports);
    }

    private PhaseTask ofAttempts(AttemptStage stage, long[] firings) {
        return task((dice, listener) -> stage.run(dice, listener, firings), stage::markRestlessCells);
    }

    private PhaseTask ofRunner(Kernel.StageRunner runner, long[] firings) {
        PhaseTask work = (dice, listener) -> {
            List<Chunk> awake = chunks.awakeChunks();
            runner.run(awake, dice, firings);
            chunks.applyWakeUps(awake, ChunkMap.THIS_STEP);
        };
        return task(work, runner::markRestlessCells);
    }

    private PhaseTask task(PhaseTask work, Consumer<Chunk> markRestless) {
        return new PhaseTask() {
            @Override
            public void run(Dice dice, MoveListener listener) {
                work.run(dice, listener);
            }

            @Override
            public void markRestlessCells() {
                chunks.awakeChunks().forEach(markRestless);
            }
        };
    }
}
