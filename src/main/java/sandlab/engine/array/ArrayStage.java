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
import sandlab.grid.Strips;
import sandlab.rule.stage.StageEvaluator;
import sandlab.rule.stage.StagePlan;
import sandlab.rule.stage.Variant;

/**
 * Runs a stage cell by cell. First all cells propose, and then the winners are applied. No two winners write the same
 * cell, so all chunks can run at once in both parts.
 *
 * <p>{@link StripProposer} and {@link ArrayProposal} do the usual cases quickly. {@link StageEvaluator} does the rare ones: it
 * decides between rivals, and writes across the edges of the world.
 */
final class ArrayStage implements Kernel.StageRunner {
    /** What each thread needs for itself. */
    @SuppressWarnings("ArrayRecordComponent") // Scratch space, never compared as a value.
    private record Scratch(StripProposer proposer, int[] oldCells, StageTally tally) {}

    private final CellArrays cells;
    private final StageEvaluator evaluator;
    private final StagePlan plan;
    private final Ledger ledger;
    private final MoveReports reports;
    private final PerThread<Scratch> scratchByThread;

    /** How far from its anchor a proposal writes at most. */
    private final int writeReach;

    /** By number. Each is made when it is first needed. If two threads make one at once, they make the same. */
    private final @Nullable ArrayProposal[] prepared;

    /** For each cell, the number of its proposal plus one, or 0. It is empty if the stage has no rivals to look up. */
    private final char[] proposalByCell;

    /** The proposals of each chunk, as {@link StripProposer} lists them. A list is made when its chunk is first awake. */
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
        plan = evaluator.plan();

        scratchByThread = new PerThread<>(
                workers,
                () -> new Scratch(
                        new StripProposer(cells, plan), StageEvaluator.newScratch(), new StageTally(evaluator)));
        writeReach = plan.writtenOffsets.stream()
                .mapToInt(offset -> Math.max(Math.abs(offset.x()), Math.abs(offset.y())))
                .max()
                .orElse(0);
        prepared = new ArrayProposal[plan.proposals.size()];
        proposalByCell = new char[plan.hasRivals() ? cells.indexCount() : 0];
        proposalsByChunk = new LongList[layout.count()];
        proposalAt = (x, y) -> proposalByCell[cells.index(x, y)] - 1;
    }

    @Override
    public void markRestlessCells(Chunk chunk) {
        scratchByThread.instances().get(0).proposer.propose(chunk, Dice.ANY, proposalsOf(chunk));
        proposalsOf(chunk).clear();
    }

    @Override
    public void run(List<Chunk> awake, Dice dice, long[] firings) {
        long size = ChunkMap.cellsIn(awake);
        scratchByThread.forEachChunk(awake, size, (scratch, chunk) -> {
            scratch.proposer.propose(chunk, dice, proposalsOf(chunk));
            showToRivals(proposalsOf(chunk), true);
        });
        scratchByThread.forEachChunk(awake, size, (scratch, chunk) -> applyWinners(chunk, dice, scratch));
        for (int i = 0; i < awake.size(); i++) {
            showToRivals(proposalsOf(awake.get(i)), false);
            proposalsOf(awake.get(i)).clear();
        }
        scratchByThread.instances().forEach(scratch -> scratch.tally.drainTo(ledger, firings));
    }

    private void showToRivals(LongList proposals, boolean shown) {
        for (int i = 0; i < proposals.size() && proposalByCell.length > 0; i += 2) {
            long strip = proposals.get(i);
            int origin = cells.index(PlacedNumber.x(strip), PlacedNumber.y(strip));
            for (long rest = proposals.get(i + 1); rest != 0; rest &= rest - 1) {
                proposalByCell[origin + Strips.first(rest)] = (char) (shown ? PlacedNumber.number(strip) + 1 : 0);
            }
        }
    }

    private void applyWinners(Chunk chunk, Dice dice, Scratch scratch) {
        LongList proposals = proposalsOf(chunk);
        for (int i = 0; i < proposals.size(); i += 2) {
            long strip = proposals.get(i);
            StagePlan.Proposal proposal = plan.proposals.get(PlacedNumber.number(strip));
            int start = PlacedNumber.x(strip);
            int y = PlacedNumber.y(strip);
            long winners = plan.hasRivals()
                    ? winnersAmong(proposals.get(i + 1), proposal, start, y, dice)
                    : proposals.get(i + 1);
            scratch.tally.firings[proposal.rule()] += Long.bitCount(winners);
            for (long rest = reports.isWatched(proposal) ? winners : 0; rest != 0; rest &= rest - 1) {
                reports.beforeRule(proposal, start + Strips.first(rest), y);
            }
            apply(winners, proposal, start, y, chunk.changed, scratch);
        }
    }

    private long winnersAmong(long anchors, StagePlan.Proposal proposal, int start, int y, Dice dice) {
        long inner = anchors & awayFromEdges(start, y, 2 * writeReach);
        long doubtful = (anchors ^ inner) | prepared(proposal).withRivals(cells.index(start, y), inner, proposalByCell);
        long winners = anchors;
        for (long rest = doubtful; rest != 0; rest &= rest - 1) {
            if (!evaluator.beatsAllRivals(
                    proposal, start + Strips.first(rest), y, proposalAt, dice, StageEvaluator.Listener.NONE)) {
                winners ^= Long.lowestOneBit(rest);
            }
        }
        return winners;
    }

    private void apply(
            long winners, StagePlan.Proposal proposal, int start, int y, BoundingBox changed, Scratch scratch) {
        long inner = winners & awayFromEdges(start, y, writeReach);
        for (long rest = winners ^ inner; rest != 0; rest &= rest - 1) {
            evaluator.apply(
                    proposal.variant(),
                    cells,
                    start + Strips.first(rest),
                    y,
                    scratch.oldCells,
                    scratch.tally.ledger,
                    changed);
        }
        if (inner != 0) {
            prepared(proposal).apply(cells.index(start, y), inner, scratch.oldCells, scratch.tally.ledger);
            List<Variant.Write> writes = proposal.variant().writes();
            for (int i = 0; i < writes.size(); i++) {
                changed.includeStrip(
                        start + writes.get(i).dx(), y + writes.get(i).dy(), inner);
            }
        }
    }

    /** The cells of a strip that have at least this many cells of the world on each side. */
    private long awayFromEdges(int start, int y, int distance) {
        int left = Math.max(start, distance);
        int right = Math.min(start + Strips.LENGTH, cells.width() - distance);
        return y >= distance && y < cells.height() - distance && left < right ? Strips.span(start, left, right) : 0;
    }

    private ArrayProposal prepared(StagePlan.Proposal proposal) {
        ArrayProposal known = prepared[proposal.number()];
        if (known == null) {
            known = new ArrayProposal(proposal, evaluator, cells);
            prepared[proposal.number()] = known;
        }
        return known;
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
