package sandlab.engine.array;

import java.util.List;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;
import sandlab.engine.kernel.Chunk;
import sandlab.engine.kernel.ChunkMap;
import sandlab.engine.kernel.Kernel;
import sandlab.engine.kernel.MoveReports;
import sandlab.engine.kernel.PerThread;
import sandlab.engine.kernel.PlacedNumber;
import sandlab.engine.kernel.StageTally;
import sandlab.engine.kernel.Workers;
import sandlab.grid.BoundingBox;
import sandlab.grid.CellArrays;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Dice;
import sandlab.grid.Ledger;
import sandlab.grid.LongList;
import sandlab.rule.stage.StageEvaluator;
import sandlab.rule.stage.StagePlan;

/**
 * Runs a stage cell by cell. First all cells propose, and then the winners are applied. No two winners write the same
 * cell, so all chunks can run at once in both parts.
 */
final class ArrayStage implements Kernel.StageRunner {
    /** What each thread needs for itself. */
    @SuppressWarnings("ArrayRecordComponent") // Scratch space, never compared as a value.
    private record Scratch(int[] oldCells, StageTally tally) {}

    private final CellArrays cells;
    private final StageEvaluator evaluator;
    private final Ledger ledger;
    private final MoveReports reports;
    private final PerThread<Scratch> scratchByThread;

    /** For each cell, the number of its proposal plus one, or 0. It is empty if the stage has no rivals to look up. */
    private final char[] proposalByCell;

    /** The proposals of each chunk, packed by {@link PlacedNumber}. A list is made when its chunk is first awake. */
    private final @Nullable LongList[] proposalsByChunk;

    private final IntBinaryOperator proposalAt;

    ArrayStage(
            CellArrays cells,
            StageEvaluator evaluator,
            Ledger ledger,
            ChunkLayout layout,
            Workers workers,
            MoveReports reports) {
        this.reports = reports;
        this.cells = cells;
        this.evaluator = evaluator;
        this.ledger = ledger;
        scratchByThread =
                new PerThread<>(workers, () -> new Scratch(StageEvaluator.newScratch(), new StageTally(evaluator)));
        proposalByCell = new char[evaluator.plan().hasRivals() ? cells.indexCount() : 0];
        proposalsByChunk = new LongList[layout.count()];
        proposalAt = (x, y) -> proposalByCell[cells.index(x, y)] - 1;
    }

    @Override
    public void markRestlessCells(Chunk chunk) {
        propose(chunk, Dice.ANY);
        forget(chunk);
    }

    @Override
    public void run(List<Chunk> awake, Dice dice, long[] firings) {
        long size = ChunkMap.cellsIn(awake);
        scratchByThread.forEachChunk(awake, size, (scratch, chunk) -> propose(chunk, dice));
        scratchByThread.forEachChunk(awake, size, (scratch, chunk) -> applyWinners(chunk, dice, scratch));
        awake.forEach(this::forget);
        scratchByThread.instances().forEach(scratch -> scratch.tally.drainTo(ledger, firings));
    }

    private void propose(Chunk chunk, Dice dice) {
        LongList proposals = proposalsOf(chunk);
        BoundingBox area = chunk.currentRect;
        for (int y = area.top; y < area.bottom; y++) {
            for (int x = area.left; x < area.right; x++) {
                int number = evaluator.propose(cells, x, y, dice, StageEvaluator.Listener.NONE);
                if (number != StageEvaluator.NO_MATCH) {
                    chunk.restless.include(x, y);
                }
                if (number >= 0) {
                    proposals.add(PlacedNumber.pack(x, y, number));
                    remember(x, y, number);
                }
            }
        }
    }

    private void applyWinners(Chunk chunk, Dice dice, Scratch scratch) {
        LongList proposals = proposalsOf(chunk);
        for (int i = 0; i < proposals.size(); i++) {
            long packed = proposals.get(i);
            StagePlan.Proposal proposal = evaluator.plan().proposals.get(PlacedNumber.number(packed));
            if (evaluator.beatsAllRivals(
                    proposal,
                    PlacedNumber.x(packed),
                    PlacedNumber.y(packed),
                    proposalAt,
                    dice,
                    StageEvaluator.Listener.NONE)) {
                if (reports.isWatched()) {
                    reports.beforeRule(proposal, PlacedNumber.x(packed), PlacedNumber.y(packed));
                }
                evaluator.apply(
                        proposal.variant(),
                        cells,
                        PlacedNumber.x(packed),
                        PlacedNumber.y(packed),
                        scratch.oldCells,
                        scratch.tally.ledger,
                        chunk.changed);
                scratch.tally.firings[proposal.rule()]++;
            }
        }
    }

    private void forget(Chunk chunk) {
        LongList proposals = proposalsOf(chunk);
        for (int i = 0; i < proposals.size(); i++) {
            remember(PlacedNumber.x(proposals.get(i)), PlacedNumber.y(proposals.get(i)), -1);
        }
        proposals.clear();
    }

    private void remember(int x, int y, int number) {
        if (proposalByCell.length > 0) {
            proposalByCell[cells.index(x, y)] = (char) (number + 1);
        }
    }

    private LongList proposalsOf(Chunk chunk) {
        LongList proposals = proposalsByChunk[chunk.number];
        if (proposals == null) {
            proposals = new LongList();
            proposalsByChunk[chunk.number] = proposals;
        }
        return proposals;
    }
}
