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
import sandlab.grid.Ledger;
import sandlab.rule.stage.StageEvaluator;
import sandlab.rule.stage.StagePlan;

/** Applies the rules that attempts pick, to the world and to its mirror. It notes each change in the chunk that holds it. */
public final class AttemptWriter {
    private static final int WRITES_SEVERAL = -1;

    final MaterialMirror mirror;
    final ChunkMap chunks;
    final StagePlan plan;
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
        rules = plan.proposals.stream().mapToInt(StagePlan.Proposal::rule).toArray();
        newAnchors = plan.proposals.stream()
                .map(proposal -> proposal.variant().writes())
                .mapToInt(writes -> writes.size() > 1
                        ? WRITES_SEVERAL
                        : Cell.fresh(evaluator.materials().get(writes.get(0).material())))
                .toArray();
    }

    void apply(int number, int x, int y) {
        tally.firings[rules[number]]++;
        int cell = newAnchors[number];
        if (cell == WRITES_SEVERAL) {
            applySeveral(plan.proposals.get(number), x, y);
        } else {
            tally.ledger.addReacted(mirror.materialAt(x, y), -1);
            tally.ledger.addReacted(Cell.material(cell), 1);
            write(x, y, cell);
        }
    }

    private void applySeveral(StagePlan.Proposal proposal, int x, int y) {
        if (reports.isWatched()) {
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
