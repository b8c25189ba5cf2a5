package sandlab.engine.bitwise;

import java.util.Optional;
import sandlab.engine.kernel.ChunkMap;
import sandlab.engine.kernel.Kernel;
import sandlab.engine.kernel.MoveReports;
import sandlab.engine.kernel.Movement;
import sandlab.engine.kernel.Workers;
import sandlab.grid.BoundingBox;
import sandlab.grid.CellStore;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Ledger;
import sandlab.grid.Strips;
import sandlab.grid.ValueGrid;
import sandlab.rule.Automaton;
import sandlab.rule.stage.StageEvaluator;

/**
 * The kernel of the bitwise mode: it holds the cells as {@link BitPlanes}, and creates the parts that compute movement,
 * reactions and stages. Its chunks are called <em>tiles</em>. A tile is one strip wide and 256 rows high, because a
 * long loop over rows is faster than many short ones.
 */
public record BitwiseKernel(BitPlanes cells, Automaton automaton, Ledger ledger) implements Kernel {
    private static final int TILE_HEIGHT = 256;

    public BitwiseKernel(CellStore start, Automaton automaton, Ledger ledger, ChunkLayout chunks, int unusedMargin) {
        this(new BitPlanes(start, chunks.world(), automaton, ledger), automaton, ledger);
    }

    @Override
    public ChunkLayout layout() {
        return new ChunkLayout(cells.width(), cells.height(), Strips.LENGTH, TILE_HEIGHT);
    }

    @Override
    public void setValues(ValueGrid values) {
        cells.setValues(values);
    }

    @Override
    public int minCellsPerThread() {
        return 800_000 / cells.planeCount();
    }

    @Override
    public Movement newMovement(ChunkMap tiles, Workers workers, MoveReports reports) {
        return new BitwiseMovement(cells, automaton.rules(), ledger, tiles, workers, reports);
    }

    @Override
    public void updateGhostCells(BoundingBox area, int margin) {
        cells.updateGhostCells(area, margin);
    }

    @Override
    public StageRunner newStageRunner(StageEvaluator evaluator, Workers workers, MoveReports reports) {
        return new BitStage(cells, evaluator, ledger, workers, reports);
    }

    @Override
    public Optional<StageRunner> newCheckerboardRunner(StageEvaluator evaluator, int colour, Workers workers) {
        return Optional.of(new BitCheckerboard(cells, evaluator, colour, ledger, workers));
    }

    @Override
    public ReactionScanner newReactionScanner() {
        return new BitReactor(cells, automaton, ledger);
    }
}
