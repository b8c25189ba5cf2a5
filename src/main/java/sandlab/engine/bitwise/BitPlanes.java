package sandlab.engine.bitwise;

import java.util.Arrays;
import java.util.Map;
import java.util.WeakHashMap;
import sandlab.grid.BitGrid;
import sandlab.grid.Cell;
import sandlab.grid.CellStore;
import sandlab.grid.Heading;
import sandlab.grid.Ledger;
import sandlab.grid.Rect;
import sandlab.grid.Strips;
import sandlab.material.MaterialSet;
import sandlab.rule.Automaton;
/**
 * Cells as bit planes. Each plane holds one bit of every cell, a long for each {@link Strips strip}.
 *
 * <pre>
 *   planes:  | rank, lowest bit first | heading left, heading right | lifetime, lowest bit first |
 *
 *   one plane:   guard   x 0-63   x 64-127   guard
 *                  .        .         .        .       two guard rows
 *                  .      [ i ]   [i+pitch]    .
 *                  .      [i+1]       .        .       Strips are stored column by column,
 *                  .        .         .        .       so a loop down a column is a loop over an array.
 * </pre>
 *
 * Guards hold empty; a plane of their own says which are walls. Cell x is bit {@code x & 63}, so shifting a long
 * <em>up</em> by one brings each cell its <em>left</em> neighbour. A world without fluids has no heading planes, and
 * one without timers none for lifetimes.
 */
public final class BitPlanes implements CellStore {
    private static final int GUARD_ROWS = 2;

    final int pitch;
    final long[] wall;

    private final int width;
    private final int height;
    private final Automaton automaton;
    private final Map<MaterialSet, int[]> thresholds = new WeakHashMap<>();
    private final Window window = new Window(this);

    private Ranks ranks;
    private long[][] planes;
    private int rankPlanes;
    private int firstLifetimePlane;

    public BitPlanes(CellStore source, Automaton automaton, Ledger ledger) {
        this(source, automaton, new Ranks(automaton, ledger::isPresent));
    }

    private BitPlanes(CellStore source, Automaton automaton, Ranks ranks) {
        this.automaton = automaton;
        this.ranks = ranks;
        width = source.width();
        height = source.height();
        // A few spare rows keep columns from lying a power of two apart, where they would compete for the cache.
        pitch = height + 2 * GUARD_ROWS + 36;
        wall = new long[(Strips.count(width) + 2) * pitch];
        rankPlanes = ranks.bits();
        boolean headings = ranks.any(material -> material.canMove() && material.kind().isFluid());
        firstLifetimePlane = rankPlanes + (headings ? 2 : 0);
        planes = new long[firstLifetimePlane + ranks.lifetimeBits()][wall.length];
        buildWalls();
        copyFrom(source);
    }

    /** Each cell's left neighbour, for the strip at an index. */
    static long left(long[] plane, int index, int pitch) {
        return plane[index] << 1 | plane[index - pitch] >>> 63;
    }

    static long right(long[] plane, int index, int pitch) {
        return plane[index] >>> 1 | plane[index + pitch] << 63;
    }

    /** Where the strip that holds (x, y) is in every plane. */
    int index(int x, int y) {
        return ((x >> 6) + 1) * pitch + y + GUARD_ROWS;
    }

    /** Another object whenever a new material has made the planes be laid out anew. */
    Ranks ranks() {
        return ranks;
    }

    long[][] planes() {
        return planes;
    }

    int rankPlanes() {
        return rankPlanes;
    }

    boolean hasHeadings() {
        return firstLifetimePlane > rankPlanes;
    }

    long[] headingPlane(Heading heading) {
        return planes[rankPlanes + heading.ordinal() - 1];
    }

    int firstLifetimePlane() {
        return firstLifetimePlane;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public int materialAt(int x, int y) {
        return ranks.idOf(gather(rankPlanes, x, y));
    }

    @Override
    public int get(int x, int y) {
        return decode(gather(planes.length, x, y));
    }

    @Override
    public void set(int x, int y, int cell) {
        if (ranks.rankOf(Cell.material(cell)) == Ranks.UNKNOWN) {
            admit(Cell.material(cell));
        }
        int index = index(x, y);
        long code = encode(cell);
        for (int plane = 0; plane < planes.length; plane++) {
            planes[plane][index] = (planes[plane][index] & ~(1L << x)) | (code >> plane & 1) << x;
        }
    }

    @Override
    public void readRow(int x, int y, int count, int[] row) {
        Arrays.fill(row, 0, count, 0);
        for (int start = Strips.start(x); start < x + count; start += Strips.LENGTH) {
            long wanted = Strips.span(start, x, x + count);
            for (int plane = 0; plane < planes.length; plane++) {
                for (long rest = planes[plane][index(start, y)] & wanted; rest != 0; rest &= rest - 1) {
                    row[start - x + Strips.first(rest)] |= 1 << plane;
                }
            }
        }
        for (int i = 0; i < count; i++) {
            row[i] = decode(row[i]);
        }
    }

    @Override
    public void select(MaterialSet wanted, int column, int top, int bottom, BitGrid into) {
        int[] set = thresholds.computeIfAbsent(wanted, key -> ranks.thresholds(material -> wanted.contains(material.id())));
        int start = column * Strips.LENGTH;
        long inWorld = Strips.span(start, 0, width);
        for (int from = top; from < bottom; from += Window.MAX_ROWS) {
            int rows = Math.min(Window.MAX_ROWS, bottom - from);
            window.loadColumn(start, from, rows);
            long[] found = window.selectOwn(set);
            for (int row = 0; row < rows; row++) {
                into.setStrip(column, from + row, found[Window.FIRST + row] & inWorld);
            }
        }
    }

    /** A cell's code has a bit for each plane. */
    private int gather(int planeCount, int x, int y) {
        int index = index(x, y);
        int code = 0;
        for (int plane = 0; plane < planeCount; plane++) {
            code |= Strips.bit(planes[plane][index], x) << plane;
        }
        return code;
    }

    private int encode(int cell) {
        return ranks.rankOf(Cell.material(cell)) | Cell.heading(cell).ordinal() << rankPlanes | Cell.lifetime(cell) << firstLifetimePlane;
    }

    private int decode(int code) {
        int state = code & ((1 << firstLifetimePlane) - 1);
        int material = ranks.idOf(state & ((1 << rankPlanes) - 1));
        return Cell.withLifetime(Cell.of(material, Heading.of(state >> rankPlanes)), code >>> firstLifetimePlane);
    }

    private void admit(int material) {
        Ranks old = ranks;
        var wider = new BitPlanes(this, automaton, new Ranks(automaton, id -> id == material || old.rankOf(id) != Ranks.UNKNOWN));
        ranks = wider.ranks;
        planes = wider.planes;
        rankPlanes = wider.rankPlanes;
        firstLifetimePlane = wider.firstLifetimePlane;
        thresholds.clear();
    }

    private void copyFrom(CellStore source) {
        int[] row = new int[width];
        for (int y = 0; y < height; y++) {
            source.readRow(0, y, width, row);
            for (int x = 0; x < width; x++) {
                for (int rest = encode(row[x]); rest != 0; rest &= rest - 1) {
                    planes[Integer.numberOfTrailingZeros(rest)][index(x, y)] |= 1L << x;
                }
            }
        }
    }

    private void buildWalls() {
        Rect world = bounds();
        Rect.between(-1, -1, width + 1, height + 1).forEachCellOutside(world, (x, y) -> {
            if (!automaton.edges().isOpenAt(x, y, world)) {
                wall[index(x, y)] |= 1L << x;
            }
        });
    }
}
