package sandlab.body.blast;

import java.util.Arrays;
import java.util.List;
import sandlab.grid.BitGrid;
import sandlab.grid.Blast;
import sandlab.grid.LongList;
import sandlab.grid.Topology;

/**
 * Finds the cells that some blasts reach. All blasts spread together, the strongest part first, and each cell is visited once. So the
 * work grows with the area, and not with the number of blasts. A wave moves only away from its centre, so a cell that stops it protects those behind it.
 */
final class Wave {
    interface Target {
        /** Returns whether the wave goes on from a cell. The cell lies (dx, dy) from the centre of a blast with that radius. */
        boolean reach(int x, int y, int dx, int dy, int radius);
    }

    private static final int BITS = 10;
    private static final int MASK = (1 << BITS) - 1;

    private final Topology topology;
    private final BitGrid claimed;
    private final LongList visited = new LongList();

    /** The cells that wait for their visit, by how many more cells their blast can go. */
    private final LongList[] waiting = new LongList[Blast.MAX_RADIUS + 1];

    Wave(Topology topology) {
        this.topology = topology;
        claimed = new BitGrid(topology.world().width(), topology.world().height());
        Arrays.setAll(waiting, power -> new LongList());
    }

    /** Of two blasts at one cell, the first one counts. */
    void spread(List<Blast> blasts, Target target) {
        blasts.forEach(blast -> claim(blast.at().x(), blast.at().y(), 0, 0, blast.radius()));
        for (int power = Blast.MAX_RADIUS; power >= 0; power--) {
            for (int i = 0; i < waiting[power].size(); i++) {
                visit(waiting[power].get(i), target);
            }
            waiting[power].drainTo(visited);
        }
        for (int i = 0; i < visited.size(); i++) {
            claimed.set(x(visited.get(i)), y(visited.get(i)), false);
        }
        visited.clear();
    }

    private void visit(long entry, Target target) {
        int dx = ((int) (entry >> (2 * BITS)) & MASK) - Blast.MAX_RADIUS;
        int dy = ((int) (entry >> BITS) & MASK) - Blast.MAX_RADIUS;
        int radius = (int) entry & MASK;
        if (target.reach(x(entry), y(entry), dx, dy, radius)) {
            for (int side = -1; side <= 1; side += 2) {
                if (dx * side >= 0) {
                    claim(x(entry) + side, y(entry), dx + side, dy, radius);
                }
                if (dy * side >= 0) {
                    claim(x(entry), y(entry) + side, dx, dy + side, radius);
                }
            }
        }
    }

    private void claim(int anyX, int anyY, int dx, int dy, int radius) {
        int x = topology.x(anyX);
        int y = topology.y(anyY);
        if (dx * dx + dy * dy <= radius * radius && topology.world().contains(x, y) && !claimed.get(x, y)) {
            claimed.set(x, y, true);
            long offset = (long) (dx + Blast.MAX_RADIUS) << BITS | (dy + Blast.MAX_RADIUS);
            waiting[(int) (radius - Math.sqrt(dx * dx + dy * dy))].add(
                    (long) x << 48 | (long) y << 32 | offset << BITS | radius);
        }
    }

    private static int x(long entry) {
        return (int) (entry >> 48);
    }

    private static int y(long entry) {
        return (int) (entry >> 32) & 0xffff;
    }
}
