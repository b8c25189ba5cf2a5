package sandlab.engine.kernel;

import org.apache.commons.lang3.ArrayUtils;
import sandlab.grid.BoundingBox;
import sandlab.grid.CellStore;
import sandlab.grid.Edges;
import sandlab.grid.HeatLedger;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Topology;
import sandlab.material.Material;
import sandlab.rule.stage.StagePlan;
import sandlab.rule.stage.Variant;

/**
 * Tells watchers about each cell that moves: by the built-in rule, a stage, levelling or a body, or as a particle. The reports are the same in
 * every mode, apart from their order. The engine asks {@link #isWatched} first, so reports cost nothing if nobody watches. The values that move are carried along with each report.
 */
public final class MoveReports {
    /** Several threads may call a watcher at once, but never about the same cell. It must not change a cell. */
    @FunctionalInterface
    public interface Watcher {
        /** The content of the cell (x, y) moves by (dx, dy). The target may be beyond an open or a wrapped edge. */
        void moved(int x, int y, int dx, int dy, int material);

        /** Whether the watcher needs the moves between neighbouring cells of an area. If not, it may or may not be told of them. */
        default boolean watches(Rect area) {
            return true;
        }
    }

    private final CellStore cells;
    private final Topology topology;
    private final GrainValues values;
    private Watcher[] watchers = {};
    private Point origin = new Point(0, 0);

    public MoveReports(CellStore cells, Edges edges, HeatLedger ledger) {
        this.cells = cells;
        topology = cells.topology(edges);
        values = new GrainValues(cells, topology, ledger);
    }

    /** {@link #beforeSwap} and {@link #beforeRule} move these values by themselves. The caller of any other report must move them. */
    public GrainValues values() {
        return values;
    }

    public void add(Watcher watcher) {
        watchers = ArrayUtils.add(watchers, watcher);
    }

    /** Sets the place in the world of the engine's first cell, so that the watchers are told places in the world. */
    public void countFrom(Point place) {
        origin = place;
    }

    /** Takes over the watchers of an engine that this one replaces. */
    public void addWatchersOf(MoveReports old) {
        watchers = ArrayUtils.addAll(watchers, old.watchers);
    }

    public void remove(Watcher watcher) {
        watchers = ArrayUtils.removeElement(watchers, watcher);
    }

    public boolean isWatched() {
        return watchers.length > 0 || values.exist();
    }

    /** Whether anybody needs the moves of an area's cells to their neighbours. */
    public boolean isWatched(BoundingBox area) {
        for (Watcher watcher : watchers) {
            if (watcher.watches(area.toRect().grown(1).shifted(origin.x(), origin.y()))) {
                return true;
            }
        }
        return values.exist();
    }

    /** Whether {@link #beforeRule} must be called for a proposal. */
    public boolean isWatched(StagePlan.Proposal proposal) {
        return isWatched() || !proposal.formulas().set().isEmpty();
    }

    /** Reports a move before it is made. An empty cell does not count as moving. */
    public void beforeMove(int x, int y, int dx, int dy) {
        if (watchers.length > 0) {
            report(x, y, dx, dy, topology.materialAt(cells, x, y));
        }
    }

    /** Reports the move of a grain that need not be on the grid now. */
    public void report(int x, int y, int dx, int dy, int material) {
        for (int i = 0; i < watchers.length && material != Material.EMPTY; i++) {
            watchers[i].moved(origin.x() + topology.x(x), origin.y() + topology.y(y), dx, dy, material);
        }
    }

    /** Reports that a cell and its target are about to change places. */
    public void beforeSwap(int x, int y, int dx, int dy) {
        beforeMove(x, y, dx, dy);
        beforeMove(x + dx, y + dy, -dx, -dy);
        values.swap(x, y, x + dx, y + dy);
    }

    /** Reports the moves of a stage's rule, before it is applied with (x, y) as its anchor. */
    public void beforeRule(StagePlan.Proposal proposal, int x, int y) {
        for (Variant.Move move : proposal.moves()) {
            Variant.Write from = move.from();
            beforeMove(
                    x + from.dx(),
                    y + from.dy(),
                    move.to().dx() - from.dx(),
                    move.to().dy() - from.dy());
        }
        values.applyRule(proposal, x, y);
    }
}
