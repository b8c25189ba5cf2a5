package sandlab.engine.levelling;

import java.util.Arrays;
import sandlab.engine.kernel.BatchWriter;
import sandlab.engine.kernel.MoveListener;
import sandlab.engine.kernel.MoveReports;
import sandlab.grid.CellReader;
import sandlab.grid.Dice;
import sandlab.grid.Heading;
import sandlab.grid.LongList;
import sandlab.grid.Point;
import sandlab.grid.Purpose;
import sandlab.grid.Strips;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.rule.Automaton;

/**
 * Squeezes a liquid out of a column of something heavier. The heavier cells swap places with the liquid one by one. So
 * without this, the liquid would climb to the top of a falling column of sand.
 *
 * <p>A cell of liquid is <em>buried</em> if a heavier cell lies on it. If its row holds only that heavier material and buried liquid,
 * as far as the air or a wall on both sides, it changes places with the air at the nearer end. The air is an empty cell or a gas. Any other material counts as a wall. A row with open liquid in it belongs to a pool.
 * Nothing is squeezed there, or the pool would leak through its dam.
 *
 * <pre>
 *   . d d d .        . d d d .
 *   . d w d .   →    w d . d .
 * </pre>
 */
final class Squeezing {
    /** How far a cell is squeezed at most. */
    private static final int MAX_DISTANCE = 32;

    /** A cell is squeezed only if something carries it, at most this many rows further down. In free fall, nothing presses. */
    private static final int MAX_HEIGHT = 8;

    /** This many cells of open liquid may run down the side of the column. More than that are a pool. */
    private static final int MAX_FILM = 3;

    // What a search along a row gives, if it does not give the distance to the air.
    private static final int WALL = MAX_DISTANCE + 1;
    private static final int POOL = MAX_DISTANCE + 2;

    private final FluidMap map;
    private final CellReader cells;
    private final MoveReports reports;

    private final Automaton automaton;

    /** The {@link Place}s of the cells that may be squeezed, with their rows counted from the bottom. */
    private final LongList buried = new LongList();

    /** For the last few rows of a strip column: the cells with no gap between them and something firm below. */
    private final long[] supported = new long[MAX_HEIGHT];

    Squeezing(FluidMap map, CellReader cells, Automaton automaton, MoveReports reports) {
        this.reports = reports;
        this.automaton = automaton;
        this.map = map;
        this.cells = cells;
    }

    /** Returns whether any cell moved. No coin decides that. */
    boolean run(Dice dice, BatchWriter writer, MoveListener listener) {
        buried.clear();
        for (int column = 0; column < Strips.count(map.width); column++) {
            findBuriedCells(column);
        }
        buried.sort(0, buried.size());
        boolean moved = false;
        for (int i = 0; i < buried.size(); i++) {
            moved |= squeeze(Place.x(buried.get(i)), map.height - Place.y(buried.get(i)), dice, writer, listener);
        }
        return moved;
    }

    private void findBuriedCells(int column) {
        int top = Math.max(1, map.topRow(column));
        long support = map.supportOfBottom();
        Arrays.fill(supported, support);
        int rowsWithoutSupport = 0;
        for (int y = map.height - 1; y >= top; y--) {
            long filled = map.filled.strip(column, y);
            long covered = filled == 0 ? 0 : filled & heavier(column, y - 1);
            for (long rest = covered == 0 ? 0 : covered & union(supported); rest != 0; rest &= rest - 1) {
                int x = column * Strips.LENGTH + Strips.first(rest);
                if (mayGetOut(x, y, Heading.LEFT) || mayGetOut(x, y, Heading.RIGHT)) {
                    buried.add(Place.of(x, map.height - y));
                }
            }
            support = map.firm.strip(column, y) | (support & ~map.open.strip(column, y));
            supported[y % MAX_HEIGHT] = support;
            rowsWithoutSupport = support == 0 ? rowsWithoutSupport + 1 : 0;
            if (rowsWithoutSupport >= MAX_HEIGHT) {
                y = map.firmRowFrom(column, y - 1, top - 1) + 1;
            }
        }
    }

    private static long union(long[] sets) {
        long union = 0;
        for (long set : sets) {
            union |= set;
        }
        return union;
    }

    /** Whether {@link #search} may find the air. This quick test saves that search for most cells. */
    private boolean mayGetOut(int x, int y, Heading side) {
        boolean left = side == Heading.LEFT;
        int start = left ? x - MAX_DISTANCE : x + 1;
        long inReach = (1L << MAX_DISTANCE) - 1;
        long open = map.open.bitsFrom(start, y) & inReach;
        long nearest = left ? Long.highestOneBit(open) : Long.lowestOneBit(open);
        if (nearest == 0 || !isAir(cells.materialAt(start + Strips.first(nearest), y))) {
            return false;
        }
        long between = left ? -nearest << 1 & inReach : nearest - 1;
        long notBuried =
                map.filled.bitsFrom(start, y - 1) | map.open.bitsFrom(start, y - 1) | map.firm.bitsFrom(start, y - 1);
        return Long.bitCount(between & notBuried & map.filled.bitsFrom(start, y)) <= MAX_FILM
                && (between & map.firm.bitsFrom(start, y)) == 0;
    }

    private boolean squeeze(int x, int y, Dice dice, BatchWriter writer, MoveListener listener) {
        Material cover = automaton.materials().get(cells.materialAt(x, y - 1));
        // In an unrolled world, the cell's copy may have been squeezed out already.
        if (cells.materialAt(x, y) != map.fluid.id() || !automaton.rules().isOpen(cover, map.fluid)) {
            return false;
        }
        int left = search(x, y, Heading.LEFT, cover);
        int right = left == POOL ? POOL : search(x, y, Heading.RIGHT, cover);
        if (right == POOL || Math.min(left, right) == WALL) {
            return false;
        }
        boolean goesLeft = left == right ? dice.fairCoin(Purpose.LEVEL, x, y) : left < right;
        int target = goesLeft ? x - left : x + right;
        reports.beforeSwap(x, y, target - x, 0);
        int air = cells.get(target, y);
        writer.set(target, y, cells.get(x, y));
        writer.set(x, y, air);
        listener.afterSqueeze(new Point(x, y), new Point(target, y));
        return true;
    }

    private int search(int from, int y, Heading side, Material cover) {
        int film = 0;
        for (int distance = 1; distance <= MAX_DISTANCE && film <= MAX_FILM; distance++) {
            int x = from + distance * side.dx();
            if (!map.isInside(x) || map.firm.get(x, y)) {
                return WALL;
            }
            if (map.open.get(x, y)) {
                // The map does not show the cells that have just been squeezed out.
                int material = cells.materialAt(x, y);
                if (material != map.fluid.id()) {
                    return isAir(material) ? distance : WALL;
                }
                film++;
            } else if (map.filled.get(x, y)) {
                film += 1 - Strips.bit(heavier(x >> 6, y - 1), x);
            } else if (cells.materialAt(x, y) != cover.id()) {
                return WALL;
            }
        }
        return film > MAX_FILM ? POOL : WALL;
    }

    /** Whether a cell is empty, or holds a gas. */
    private boolean isAir(int material) {
        return material == Material.EMPTY || automaton.materials().get(material).kind() == Kind.GAS;
    }

    /** The cells of a strip that can fall, and that the liquid cannot push away. */
    private long heavier(int column, int y) {
        return ~(map.filled.strip(column, y) | map.open.strip(column, y) | map.firm.strip(column, y));
    }
}
