package sandlab.engine.bitwise;

import java.util.Arrays;
/** What the cells mean to do in this step: a plane for each move, laid out as in {@link BitPlanes}. */
public final class IntentPlanes {
    /** The moves that end in one row: the one below, the one above, or the cell's own. */
    record Moves(int dy, long[] straight, long[] left, long[] right) {
        void clear(int from, int until) {
            Arrays.fill(straight, from, until, 0);
            Arrays.fill(left, from, until, 0);
            Arrays.fill(right, from, until, 0);
        }
    }

    /** Falls and slides. */
    final Moves down;

    /** A gas's rises and climbs. */
    final Moves up;

    /** Flows. No move is straight and level, so that plane stays empty. */
    final Moves level;

    /** All the moves together, in a world with fluids. Without any, only empty cells are ever claimed. */
    final long[] moving;

    /** The heading that a cell gets if its move wins. */
    final long[] willHeadLeft;

    final long[] willHeadRight;

    private final BitPlanes cells;
    private Mover.Cast cast;

    public IntentPlanes(BitPlanes cells) {
        this.cells = cells;
        int size = cells.wall.length;
        down = new Moves(1, new long[size], new long[size], new long[size]);
        up = new Moves(-1, new long[size], new long[size], new long[size]);
        level = new Moves(0, new long[size], new long[size], new long[size]);
        moving = new long[size];
        willHeadLeft = new long[size];
        willHeadRight = new long[size];
        cast = Mover.Cast.of(cells.ranks());
    }

    /** Follows the planes, if an edit has brought a new material. No worker may be running. */
    public void refreshCast() {
        if (!cast.ranks().equals(cells.ranks())) {
            cast = Mover.Cast.of(cells.ranks());
        }
    }

    Mover.Cast cast() {
        return cast;
    }

    void clear(int from, int until) {
        down.clear(from, until);
        if (cast.hasGases()) {
            up.clear(from, until);
        }
        if (cast.hasFluids()) {
            level.clear(from, until);
            Arrays.fill(moving, from, until, 0);
            Arrays.fill(willHeadLeft, from, until, 0);
            Arrays.fill(willHeadRight, from, until, 0);
        }
    }
}
