package sandlab.engine.attempts;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import sandlab.engine.kernel.Chunk;
import sandlab.grid.BoundingBox;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Topology;
import sandlab.rule.stage.Neighbours;

/**
 * Tells a random stage which attempts it may skip. It divides the world into small squares, and a square is awake if it has an awake cell.
 * A change wakes the squares around it at once, because the next attempt may already fall there.
 */
final class AwakeSquares {
    /** A square is 16 cells wide, and the last of a row or column up to 31. A rule writes up to 6 cells from its anchor, and other rules read 8 further. */
    private static final int SHIFT = 4;

    private static final byte ASLEEP = 0;
    private static final byte AWAKE = 1;
    private static final byte AWAKE_WITH_NEIGHBOURS = 2;

    private final int columns;
    private final int rows;
    private final byte[] states;
    private final Topology squares;
    private boolean areAllAwake;

    AwakeSquares(Topology world) {
        columns = Math.max(1, world.world().width() >> SHIFT);
        rows = Math.max(1, world.world().height() >> SHIFT);
        states = new byte[columns * rows];
        squares = new Topology(new Rect(0, 0, columns, rows), world.edges());
    }

    /** Wakes the squares that the dirty rectangles of some chunks touch, and puts all others to sleep. */
    void wakeOnly(List<Chunk> awake) {
        Arrays.fill(states, ASLEEP);
        for (Chunk chunk : awake) {
            BoundingBox area = chunk.currentRect;
            for (int row = row(area.top); row <= row(area.bottom - 1); row++) {
                Arrays.fill(
                        states, row * columns + column(area.left), row * columns + column(area.right - 1) + 1, AWAKE);
            }
        }
        areAllAwake = !ArrayUtils.contains(states, ASLEEP);
    }

    boolean isAwake(int x, int y) {
        return areAllAwake || states[row(y) * columns + column(x)] != ASLEEP;
    }

    /** Must be called when a rule has been applied with (x, y) as its anchor. */
    void wakeAround(int x, int y) {
        if (!areAllAwake && states[row(y) * columns + column(x)] != AWAKE_WITH_NEIGHBOURS) {
            states[row(y) * columns + column(x)] = AWAKE_WITH_NEIGHBOURS;
            for (Point offset : Neighbours.EIGHT) {
                wake(squares.x(column(x) + offset.x()), squares.y(row(y) + offset.y()));
            }
        }
    }

    private void wake(int column, int row) {
        if (squares.world().contains(column, row) && states[row * columns + column] == ASLEEP) {
            states[row * columns + column] = AWAKE;
        }
    }

    private int column(int x) {
        return Math.min(x >> SHIFT, columns - 1);
    }

    private int row(int y) {
        return Math.min(y >> SHIFT, rows - 1);
    }
}
