package sandlab.engine.bitwise;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import sandlab.grid.Topology;
import sandlab.rule.stage.StagePlan;

/**
 * Stores which cells make each proposal of a stage in this step, with one plane for each proposal. A strip column of a
 * plane takes memory only once it is used. Only the thread that works on a strip column may write to it.
 */
final class ProposalPlanes {
    private final BitPlanes cells;
    private final StagePlan plan;
    private final long[][][] planes;

    /**
     * For each proposal, its rivals: the proposals at nearby cells that would write one of the same cells, and can beat
     * it. A list is made when it is first needed.
     */
    private final Map<Integer, List<Rival>> rivals = new ConcurrentHashMap<>();

    /** A {@link StagePlan.Rival}, and the cells that propose it. */
    record Rival(StagePlan.Proposal proposal, int dx, int dy, Topology.StripSource anchors) {}

    ProposalPlanes(BitPlanes cells, StagePlan plan) {
        this.cells = cells;
        this.plan = plan;
        planes = new long[plan.proposals.size()][BitPlanes.column(cells.width()) + 1][];
        Stream.of(planes).forEach(plane -> Arrays.fill(plane, Span.NONE));
    }

    /**
     * Clears a proposal in the rows of {@code awake} that are not in {@code kept}. Sleeping rows need no clearing,
     * because a cell that makes a proposal stays awake.
     */
    void clearOutside(int number, Span awake, Span kept) {
        if (isUsed(number, awake)) {
            awake.clearOutside(kept, planes[number][awake.column]);
        }
    }

    /**
     * Whether a proposal has a mask in the span's strip column yet. If not, no cell there has ever made this proposal.
     */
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
