package sandlab.engine.bitwise;

import java.util.List;
import sandlab.engine.kernel.MoveReports;
import sandlab.engine.kernel.PlacedNumber;
import sandlab.engine.kernel.StageTally;
import sandlab.grid.BoundingBox;
import sandlab.grid.Dice;
import sandlab.grid.Ledger;
import sandlab.grid.LongList;
import sandlab.grid.Strips;
import sandlab.rule.stage.StageEvaluator;
import sandlab.rule.stage.StagePlan;
import sandlab.rule.stage.Variant;

/**
 * Picks the winners among the proposals of a stage, and writes them, for 64 cells at once. Two proposals are rivals if
 * they would write the same cell, and at most one of them wins. So the order in which the winners are written does not
 * matter. Each thread has its own committer.
 */
final class BitStageCommitter {
    private final BitPlanes cells;
    private final StageEvaluator evaluator;
    private final StagePlan plan;
    private final ProposalPlanes proposals;
    private final StageTally tally;
    private final MoveReports reports;
    private final Span rows = new Span();
    private final long[] copy;
    private long[] winners = Span.NONE;

    /**
     * Receives the changed cells from {@link StageEvaluator#apply}. Nobody reads it, because {@link #commit} has
     * already marked those cells in their tiles.
     */
    private final BoundingBox ignored = new BoundingBox();

    private final BitStageWriter writer;

    private final int[] oldCells = StageEvaluator.newScratch();

    /**
     * The winners that write across an edge of the world. They wait for {@link #finish}, because another thread may be
     * working on the other side of that edge.
     */
    private final LongList acrossEdge = new LongList();

    BitStageCommitter(BitPlanes cells, StageEvaluator evaluator, ProposalPlanes proposals, MoveReports reports) {
        this.reports = reports;
        this.cells = cells;
        this.evaluator = evaluator;
        this.proposals = proposals;
        plan = evaluator.plan();
        tally = new StageTally(evaluator);
        copy = cells.newMask();
        writer = new BitStageWriter(cells, evaluator, tally);
    }

    void commit(TileStack stack, Dice dice) {
        for (int number = 0; number < plan.proposals.size() && !stack.restless.isEmpty(); number++) {
            if (!proposals.isUsed(number, stack.restlessRows(rows)) || !rows.trim(proposals.of(number, rows))) {
                continue;
            }
            StagePlan.Proposal proposal = plan.proposals.get(number);
            // Rivals must still see the proposals that lose, so the losers are removed from a copy.
            winners = plan.hasRivals() ? rows.copy(proposals.of(number, rows), copy) : proposals.of(number, rows);
            removeLosers(proposal, dice);
            if (reports.isWatched(proposal)) {
                rows.forEachCell(winners, (x, y) -> reports.beforeRule(proposal, x, y));
            }
            List<Variant.Write> writes = proposal.variant().writes();
            for (int i = 0; i < writes.size(); i++) {
                setAsideIfAcrossEdge(number, writes.get(i), stack.restless);
                stack.markChanged(writes.get(i).dx(), writes.get(i).dy());
            }
            writer.write(proposal, winners, rows);
        }
    }

    /**
     * Writes the winners that cross an edge of the world, and adds this thread's counts to the ledger and to
     * {@code firings}. No worker thread may be running.
     */
    void finish(Ledger ledger, long[] firings) {
        for (int i = 0; i < acrossEdge.size(); i++) {
            long winner = acrossEdge.get(i);
            StagePlan.Proposal proposal = plan.proposals.get(PlacedNumber.number(winner));
            tally.firings[proposal.rule()]++;
            evaluator.apply(
                    proposal.variant(),
                    cells,
                    PlacedNumber.x(winner),
                    PlacedNumber.y(winner),
                    oldCells,
                    tally.ledger,
                    ignored);
        }
        acrossEdge.clear();
        tally.drainTo(ledger, firings);
    }

    /**
     * Removes from {@link #winners} the anchors at which a proposal loses to a rival. Between two proposals of the same
     * rule, coins decide.
     */
    private void removeLosers(StagePlan.Proposal own, Dice dice) {
        List<ProposalPlanes.Rival> rivals = proposals.rivalsOf(own);
        for (int i = 0; i < rivals.size(); i++) {
            ProposalPlanes.Rival rival = rivals.get(i);
            for (int row = rows.from; row < rows.until; row++) {
                int y = Span.y(row);
                long losers = winners[row] == 0
                        ? 0
                        : winners[row] & plan.topology.bitsFrom(rows.x() + rival.dx(), y + rival.dy(), rival.anchors());
                if (losers != 0 && rival.proposal().rule() == own.rule()) {
                    losers &= ~plan.coins.winAgainst(rival.dx(), rival.dy(), plan.topology, dice, rows.x(), y);
                }
                winners[row] &= ~losers;
            }
        }
    }

    private void setAsideIfAcrossEdge(int number, Variant.Write write, BoundingBox anchors) {
        if (anchors.left + write.dx() >= 0
                && anchors.top + write.dy() >= 0
                && anchors.right + write.dx() <= cells.width()
                && anchors.bottom + write.dy() <= cells.height()) {
            return;
        }
        int left = Math.max(rows.x(), -write.dx());
        int right = Math.min(rows.x() + Strips.LENGTH, cells.width() - write.dx());
        long insideColumns = left < right ? Strips.span(rows.x(), left, right) : 0;
        for (int row = rows.from; row < rows.until; row++) {
            int y = Span.y(row);
            long inside = y + write.dy() >= 0 && y + write.dy() < cells.height() ? insideColumns : 0;
            for (long rest = winners[row] & ~inside; rest != 0; rest &= rest - 1) {
                acrossEdge.add(PlacedNumber.pack(rows.x() + Strips.first(rest), y, number));
            }
            winners[row] &= inside;
        }
    }
}
