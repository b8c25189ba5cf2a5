package sandlab.engine.bitwise;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import sandlab.grid.Topology;
import sandlab.rule.stage.StagePlan;

/**
 * One plane for each proposal of a stage, with the cells that make it in this step. A strip column of a plane takes
 * memory only once it is used. Only the thread that works on a strip column may write to it.
 */
final class ProposalPlanes {
    private final BitPlanes cells;
    private final StagePlan plan;
    private final long[][][] planes;

    /** For each proposal, all offsets at which another proposal would write one of the same cells. Filled on demand. */
    private final Map<Integer, List<Rival>> rivals = new ConcurrentHashMap<>();

    /** A {@link StagePlan.Rival}, and the cells that propose it. */
    record Rival(StagePlan.Proposal proposal, int dx, int dy, Topology.StripSource anchors) {}

    ProposalPlanes(BitPlanes cells, StagePlan plan) {
        this.cells = cells;
        this.plan = plan;
        planes = new long[plan.proposals.size()][BitPlanes.column(cells.width()) + 1][];
        Stream.of(planes).forEach(plane -> Arrays.fill(plane, Span.NONE));
    }

    /** Forgets a proposal in the awake rows that are not kept. There is none elsewhere, because a cell that proposes stays awake. */
    void clearOutside(int number, Span awake, Span kept) {
        if (isUsed(number, awake)) {
            awake.clearOutside(kept, planes[number][awake.column]);
        }
    }

    /** Whether any cell of the span's strip column has ever made a proposal. */
    boolean isUsed(int number, Span span) {
        return planes[number][span.column] != Span.NONE;
    }

    /** The mask of a proposal in the span's strip column, for reading or writing. */
    long[] of(int number, Span span) {
        if (!isUsed(number, span)) {
            planes[number][span.column] = cells.newMask();
        }
        return planes[number][span.column];
    }

    List<Rival> rivalsOf(StagePlan.Proposal own) {
        if (!plan.hasRivals()) {
            return List.of();
        }
        List<Rival> known = rivals.get(own.number());
        return known != null ? known : rivals.computeIfAbsent(own.number(), number -> findRivals(own));
    }

    private List<Rival> findRivals(StagePlan.Proposal own) {
        return plan.rivalsOf(own).stream()
                .map(rival -> {
                    long[][] plane = planes[rival.proposal().number()];
                    return new Rival(
                            rival.proposal(),
                            rival.dx(),
                            rival.dy(),
                            (column, y) -> plane[column + BitPlanes.column(0)][BitPlanes.row(y)]);
                })
                .toList();
    }
}
