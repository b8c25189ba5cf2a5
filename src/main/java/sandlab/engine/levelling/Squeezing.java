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
 * Squeezes a liquid sideways out of a column of something heavier. The heavier cells swap places with the liquid one by
 * one. So without squeezing, the liquid would climb to the top of a falling column of sand.
 *
 * <pre>
 *   . s s s .        . s s s .       s  sand
 *   . s w s .   →    w s . s .       w  water
 * </pre>
 *
 * <p>A cell of liquid is <em>buried</em> if a heavier cell, its <em>cover</em>, lies on it. A buried cell looks along
 * its row for <em>air</em>, which is an empty cell or a gas. It looks through the cover's material and through its own
 * liquid, and any other material counts as a wall. Then it changes places with the nearest air.
 *
 * <p>A few cells of liquid that is not buried may lie on each side. They are a <em>film</em>, which flows down the
 * column. More than a few belong to a pool. Nothing is squeezed there, or the pool would leak through its dam.
 */
final class Squeezing {
    /** The greatest distance, in cells, from a buried cell to the air with which it changes places. */
    private static final int MAX_DISTANCE = 32;

    /**
     * How many rows below a buried cell the search for support goes. Without support the column is in free fall, and
     * nothing presses on the liquid.
     */
    private static final int MAX_HEIGHT = 8;

    /**
     * How many cells of liquid that is not buried may lie on one side of a squeezed cell. More than that count as a
     * pool.
     */
    private static final int MAX_FILM = 3;

    /** The distance that {@link #search} returns if it finds no air. It is greater than any real distance. */
    private static final int WALL = MAX_DISTANCE + 1;

    /** The bits of a result of {@link #around} that stand for the cells on the left. */
    private static final long ON_LEFT = (1L << MAX_DISTANCE) - 1;

    private final FluidMap map;
    private final CellReader cells;
    private final MoveReports reports;

    private final Automaton automaton;

    /** The {@link Place}s of the cells that may be squeezed, with their rows counted from the bottom. */
    private final LongList buried = new LongList();

    /** For the last few rows of a strip column: the cells with no gap between them and something firm below. */
    private final long[] supported = new long[MAX_HEIGHT];

    // For a strip and its two neighbours: the open cells, the open or firm ones, and the liquid that is not buried.
    private final long[] open = new long[3];
    private final long[] stops = new long[3];
    private final long[] films = new long[3];

    Squeezing(FluidMap map, CellReader cells, Automaton automaton, MoveReports reports) {
        this.reports = reports;
        this.automaton = automaton;
        this.map = map;
        this.cells = cells;
    }

    /**
     * Squeezes out the buried cells that can reach air, from the bottom row up. Returns whether any cell moved. A coin
     * only chooses between two sides that are equally near.
     */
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
        long support = map.supportOfBottom();
        Arrays.fill(supported, support);
        int supportedRow = map.height;
        int y = map.buriedRowFrom(column, map.height - 1);
        while (y > 0) {
            for (; supportedRow > y + 1; supportedRow--) {
                support = map.firm.strip(column, supportedRow - 1)
                        | (support & ~map.open.strip(column, supportedRow - 1));
                supported[supportedRow % MAX_HEIGHT] = support;
            }
            long carried = union(supported);
            if ((carried & map.buried(column, y)) != 0) {
                addCellsNearAir(column, y, carried & map.buried(column, y));
            } else if (carried == 0) {
                // Everything above this row is in free fall, up to the next firm cell.
                y = map.firmRowFrom(column, y, 0);
                supportedRow = y + 1;
            }
            y = map.buriedRowFrom(column, y - 1);
        }
    }

    /**
     * Adds a strip's pressed cells to {@link #buried} if they have an open cell within reach on one side, and a pool on
     * neither side.
     */
    private void addCellsNearAir(int column, int y, long pressed) {
        for (int i = 0; i < 3; i++) {
            open[i] = map.open.strip(column + i - 1, y);
            stops[i] = open[i] | map.firm.strip(column + i - 1, y);
            films[i] = map.filled.strip(column + i - 1, y) & ~map.buried(column + i - 1, y);
        }
        for (long rest = (open[0] | open[1] | open[2]) == 0 ? 0 : pressed; rest != 0; rest &= rest - 1) {
            int x = column * Strips.LENGTH + Strips.first(rest);
            long stopsOnLeft = around(stops, x) & ON_LEFT;
            long stopsOnRight = around(stops, x) & ~ON_LEFT;
            long leftEnd = Long.highestOneBit(stopsOnLeft);
            long rightEnd = Long.lowestOneBit(stopsOnRight);
            long film = around(films, x);
            if (Long.bitCount(film & ON_LEFT & -Math.max(leftEnd, 1)) <= MAX_FILM
                    && Long.bitCount(film & ~ON_LEFT & (rightEnd - 1)) <= MAX_FILM
                    && ((leftEnd | rightEnd) & around(open, x)) != 0) {
                buried.add(Place.of(x, map.height - y));
            }
        }
    }

    /**
     * Returns the bits of the 64 cells around cell x, without x itself. The lower half of the result holds the 32 cells
     * on its left, and the upper half the 32 on its right. The array holds three neighbouring strips, and x is in the
     * middle one.
     */
    private static long around(long[] strips, int x) {
        long onLeft = strips[1] << 1 << ~x | strips[0] >>> x;
        long onRight = strips[1] >>> 1 >>> x | strips[2] << ~x;
        return onLeft >>> MAX_DISTANCE | onRight << MAX_DISTANCE;
    }

    private static long union(long[] sets) {
        long union = 0;
        for (long set : sets) {
            union |= set;
        }
        return union;
    }

    private boolean squeeze(int x, int y, Dice dice, BatchWriter writer, MoveListener listener) {
        Material cover = automaton.materials().get(cells.materialAt(x, y - 1));
        // In an unrolled world, the cell's copy may have been squeezed out already.
        if (cells.materialAt(x, y) != map.fluid.id() || !automaton.rules().isOpen(cover, map.fluid)) {
            return false;
        }
        int left = search(x, y, Heading.LEFT, cover);
        int right = search(x, y, Heading.RIGHT, cover);
        if (Math.min(left, right) == WALL) {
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

    /**
     * Returns the distance from a buried cell to the air on one side, or {@link #WALL} if there is none within reach.
     * The way may lead through the cover's material and through the liquid itself.
     */
    private int search(int from, int y, Heading side, Material cover) {
        int squeezedOut = 0;
        for (int distance = 1; distance <= MAX_DISTANCE && squeezedOut <= MAX_FILM; distance++) {
            int x = from + distance * side.dx();
            if (!map.isInside(x)) {
                return WALL;
            }
            // The map still shows the cells as they were before any was squeezed out.
            int material = map.filled.get(x, y) ? cover.id() : cells.materialAt(x, y);
            if (material == map.fluid.id()) {
                squeezedOut++;
            } else if (material != cover.id()) {
                return isAir(material) && map.open.get(x, y) ? distance : WALL;
            }
        }
        return WALL;
    }

    /** Whether a cell is empty, or holds a gas. */
    private boolean isAir(int material) {
        return material == Material.EMPTY || automaton.materials().get(material).kind() == Kind.GAS;
    }
}
