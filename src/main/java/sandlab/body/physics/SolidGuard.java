package sandlab.body.physics;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import sandlab.body.state.Pose;
import sandlab.body.state.Silhouette;
import sandlab.grid.BitGrid;
import sandlab.grid.Edge;
import sandlab.grid.Rect;
import sandlab.grid.Strips;
import sandlab.grid.Vec;
import sandlab.material.Kind;
import sandlab.material.MaterialSet;

/**
 * Makes sure that no body passes through a solid, whatever pushes it. Contacts cannot promise that, because they act
 * only on a body that is already a little inside the ground, and a strong push can overcome them.
 *
 * <p>The lines that join the centres of neighbouring solid cells are called <em>bars</em>. They lie a third of a cell or
 * more behind the colliders, so a resting body does not touch them. A move that would touch one is cut short.
 */
public final class SolidGuard {
    /** A move is checked in stages of at most this many cells. That is less than any body is thick. */
    private static final double STAGE = 0.25;

    private static final int ROWS_PER_BLOCK = 16;

    /** Of the 64 cells that are read at once, the first and the last are needed only as neighbours. */
    private static final int CELLS_PER_READ = Strips.LENGTH - 2;

    private static final long INNER_BITS = -1L >>> 2 << 1;

    private record Bar(Vec from, Vec to) {}

    private final GridAccess grid;
    private final MaterialSet solidMaterials;
    private final BitGrid solids;

    /** The blocks of {@link #solids} that have been read from the grid in this step. A block is one strip wide. */
    private final BitSet blocksRead = new BitSet();

    private final BitSet blocksWithSolids = new BitSet();

    public SolidGuard(GridAccess grid) {
        this.grid = grid;
        solidMaterials =
                new MaterialSet(grid.materials(), material -> material.kind() == Kind.SOLID && !grid.isBody(material));
        solids = grid.newBitGrid();
    }

    /** Forgets where the solids are. Call this in each step, before the bodies move. */
    void beginStep() {
        blocksRead.clear();
    }

    /** Takes back the part of a body's move from {@code start} that would touch a bar. */
    void limitMove(RigidBody body, Pose start) {
        Pose end = body.pose();
        double distance = start.distanceTo(end, body.outerRadius);
        if (distance == 0 || !body.isFinite()) {
            return;
        }
        Vec at = start.at();
        double reach = body.outerRadius + distance + 1;
        List<Bar> bars = barsIn(Rect.covering(at.x() - reach, at.y() - reach, at.x() + reach, at.y() + reach));
        if (bars.isEmpty()) {
            return;
        }
        // A solid can appear so close to a body that a bar cuts its corner. The body must be able to get away from it.
        var before = new Silhouette(body.outline, start);
        int stages = (int) Math.ceil(distance / STAGE);
        for (int stage = 1; stage <= stages; stage++) {
            var now = new Silhouette(
                    body.outline, stage == stages ? end : start.interpolate(end, (double) stage / stages));
            for (Bar bar : bars) {
                if (now.touches(bar.from, bar.to) && !before.touches(bar.from, bar.to)) {
                    if (stage == 1) {
                        body.stopAt(start);
                    } else {
                        // The body keeps its velocity. It now touches a collider, from which it will bounce.
                        body.moveTo(start.interpolate(end, (stage - 1.0) / stages));
                    }
                    return;
                }
            }
        }
    }

    /** Returns the bars that start in an area. It leaves out those deep in a solid, which no body can reach. */
    private List<Bar> barsIn(Rect area) {
        Rect inside = area.grown(1).intersection(grid.bounds());
        if (!readBlocks(inside) && inside.equals(area.grown(1))) {
            return List.of();
        }
        List<Bar> bars = new ArrayList<>();
        for (int left = area.x() - 1; left + 1 < area.right(); left += CELLS_PER_READ) {
            long wanted = INNER_BITS & lowBits(area.right() - left);
            long above = wallsFrom(left, area.y() - 1);
            long row = wallsFrom(left, area.y());
            for (int y = area.y(); y < area.bottom(); y++) {
                long below = wallsFrom(left, y + 1);
                long columns = above & row & below;
                long exposed = row & wanted & ~(columns & columns << 1 & columns >>> 1);
                for (; exposed != 0; exposed &= exposed - 1) {
                    addBarsOf(left + Long.numberOfTrailingZeros(exposed), y, bars);
                }
                above = row;
                row = below;
            }
        }
        return bars;
    }

    /** Adds the bars that lead to the right and downwards. A diagonal one is needed only where two cells share just a corner. */
    private void addBarsOf(int x, int y, List<Bar> bars) {
        Vec centre = Vec.centreOf(x, y);
        bars.add(new Bar(centre, grid.isWall(x + 1, y) ? Vec.centreOf(x + 1, y) : centre));
        if (grid.isWall(x, y + 1)) {
            bars.add(new Bar(centre, Vec.centreOf(x, y + 1)));
            return;
        }
        for (int side = x - 1; side <= x + 1; side += 2) {
            if (grid.isWall(side, y + 1) && !grid.isWall(side, y)) {
                bars.add(new Bar(centre, Vec.centreOf(side, y + 1)));
            }
        }
    }

    /** Returns a bit for each of the 64 cells from (x, y) on. It is set for a solid, and beyond a closed edge. */
    private long wallsFrom(int x, int y) {
        Rect world = grid.bounds();
        if (!grid.edges().isOpenAt(0, y, world)) {
            return -1L;
        }
        return solids.bitsFrom(x, y)
                | (grid.edges().left() == Edge.OPEN ? 0 : lowBits(-x))
                | (grid.edges().right() == Edge.OPEN ? 0 : ~lowBits(world.width() - x));
    }

    private static long lowBits(int count) {
        return count >= Long.SIZE ? -1L : (1L << Math.max(0, count)) - 1;
    }

    /** Reads the blocks of an area that have not been read yet, and returns whether any block of it holds a solid. */
    private boolean readBlocks(Rect area) {
        if (area.isEmpty()) {
            return false;
        }
        int columns = Strips.count(grid.bounds().width());
        boolean anySolid = false;
        for (int row = area.y() / ROWS_PER_BLOCK; row * ROWS_PER_BLOCK < area.bottom(); row++) {
            for (int column = area.x() / Strips.LENGTH; column < Strips.count(area.right()); column++) {
                int block = row * columns + column;
                if (!blocksRead.get(block)) {
                    blocksRead.set(block);
                    blocksWithSolids.set(block, readBlock(column, row * ROWS_PER_BLOCK));
                }
                anySolid |= blocksWithSolids.get(block);
            }
        }
        return anySolid;
    }

    private boolean readBlock(int column, int top) {
        int bottom = Math.min(top + ROWS_PER_BLOCK, grid.bounds().height());
        grid.cells().select(solidMaterials, column, top, bottom, solids);
        return IntStream.range(top, bottom).anyMatch(y -> solids.strip(column, y) != 0);
    }
}
