package sandlab.engine.attempts;

import java.util.ArrayList;
import java.util.List;
import sandlab.engine.kernel.CellWriter;
import sandlab.engine.kernel.Chunk;
import sandlab.engine.kernel.ChunkMap;
import sandlab.engine.kernel.MoveReports;
import sandlab.engine.kernel.StageTally;
import sandlab.grid.Cell;
import sandlab.grid.CellStore;
import sandlab.grid.Dice;
import sandlab.grid.Ledger;
import sandlab.rule.stage.AnchorFormulas;
import sandlab.rule.stage.StageEvaluator;
import sandlab.rule.stage.StagePlan;

/** Applies the rules that attempts pick, to the world and to its mirror. It notes each change in the chunk that holds it. */
public final class AttemptWriter {
    /** In {@link #newAnchors}: the proposal writes several cells, or has values to change. */
    private static final int DOES_MORE = -1;

    final MaterialMirror mirror;
    final ChunkMap chunks;
    final StagePlan plan;
    final AnchorFormulas formulas;
    private final StageEvaluator evaluator;
    private final CellStore cells;
    private final Ledger ledger;
    private final MoveReports reports;
    private final StageTally tally;

    /** For each proposal, the number of its rule. */
    private final int[] rules;

    /** For each proposal, the cell that it makes if it writes only its anchor, as most do. */
    private final int[] newAnchors;

    private final int[] old = StageEvaluator.newScratch();
    private final StageEvaluator.Target target = this::write;
    private final List<Chunk> changed = new ArrayList<>();

    public AttemptWriter(
            StageEvaluator evaluator, CellWriter writer, MaterialMirror mirror, Ledger ledger, MoveReports reports) {
        this.evaluator = evaluator;
        this.mirror = mirror;
        this.ledger = ledger;
        this.reports = reports;
        plan = evaluator.plan();
        cells = writer.cells();
        chunks = writer.chunks();
        tally = new StageTally(evaluator);
        formulas = new AnchorFormulas(plan, cells);
        boolean changesValues =
                reports.values().exist() || !plan.stage.assignments().isEmpty();
        rules = plan.proposals.stream().mapToInt(StagePlan.Proposal::rule).toArray();
        newAnchors = plan.proposals.stream()
                .map(proposal -> proposal.variant().writes())
                .mapToInt(writes -> writes.size() > 1 || changesValues
                        ? DOES_MORE
                        : Cell.fresh(evaluator.materials().get(writes.get(0).material())))
                .toArray();
    }

    void apply(int number, int x, int y, Dice dice, long coin) {
        tally.firings[rules[number]]++;
        int cell = newAnchors[number];
        if (cell == DOES_MORE) {
            formulas.prepare(plan.proposals.get(number), 1L << x, x, y, dice, coin);
            applySeveral(plan.proposals.get(number), x, y);
        } else {
            tally.ledger.addReacted(mirror.materialAt(x, y), -1);
            tally.ledger.addReacted(Cell.material(cell), 1);
            write(x, y, cell);
        }
    }

    private void applySeveral(StagePlan.Proposal proposal, int x, int y) {
        if (reports.isWatched(proposal)) {
            reports.beforeRule(proposal, x, y);
        }
        evaluator.apply(proposal.variant(), cells, x, y, old, tally.ledger, target);
    }

    private void write(int x, int y, int cell) {
        cells.set(x, y, cell);
        mirror.set(x, y, Cell.material(cell));
        Chunk chunk = chunks.chunkAt(x, y);
        if (chunk.changed.isEmpty()) {
            changed.add(chunk);
        }
        chunk.changed.include(x, y);
    }

    /** Wakes the cells around the changes, and updates the ledger and the firings. */
    void finish(long[] firings) {
        changed.forEach(chunk -> chunk.restless.include(chunk.changed));
        chunks.applyWakeUps(changed, ChunkMap.THIS_STEP);
        changed.clear();
        tally.drainTo(ledger, firings);
    }
}
