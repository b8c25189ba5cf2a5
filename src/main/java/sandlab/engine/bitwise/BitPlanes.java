package sandlab.engine.bitwise;

import java.util.Arrays;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.Stream;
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
 *   plane[column][row]:    guard   x 0-63   x 64-127   guard
 *                            .        .         .        .      two guard rows
 *                          west      own       east      .
 *                            .        .         .        .      Each column is one array, so
 *                            .        .         .        .      a loop runs down the world.
 * </pre>
 *
 * Guards hold empty; a plane of their own says which are walls. Cell x is bit {@code x & 63}, so shifting a long
 * <em>up</em> by one brings each cell its <em>left</em> neighbour. A world without fluids has no heading planes, and
 * one without timers none for lifetimes.
 */
public final class BitPlanes implements CellStore {
    private static final int GUARD_ROWS = 2;

    final long[][] wall;

    /** Masks of no cell and of every cell. */
    final long[] none;

    final long[] all;

    private final int width;
    private final int height;
    private final Automaton automaton;
    private final Map<MaterialSet, int[]> thresholds = new WeakHashMap<>();
    private final Selection selection;
    private final Span selected = new Span();

    private Ranks ranks;
    private long[][][] planes;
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
        rankPlanes = ranks.bits();
        firstLifetimePlane = rankPlanes
                + (ranks.any(material -> material.canMove() && material.kind().isFluid()) ? 2 : 0);
        planes = Stream.generate(this::newPlane)
                .limit(firstLifetimePlane + (long) ranks.lifetimeBits())
                .toArray(long[][][]::new);
        wall = newPlane();
        none = newMask();
        all = newMask();
        Arrays.fill(all, -1L);
        selection = new Selection(this);
        buildWalls();
        copyFrom(source);
    }

    static int column(int x) {
        return (x >> 6) + 1;
    }

    static int row(int y) {
        return y + GUARD_ROWS;
    }

    long[] newMask() {
        return new long[height + 2 * GUARD_ROWS];
    }

    long[][] newPlane() {
        return new long[Strips.count(width) + 2][height + 2 * GUARD_ROWS];
    }

    /** Whether any of a column's strips in the span's rows reaches outside the world. */
    boolean touchesEdge(int column, Span span) {
        return column == column(-1) || column >= column(width) || span.from < row(0) || span.until > row(height);
    }

    /** Another object whenever a new material has made the planes be laid out anew. */
    Ranks ranks() {
        return ranks;
    }

    long[][][] planes() {
        return planes;
    }

    public int planeCount() {
        return planes.length;
    }

    int rankPlanes() {
        return rankPlanes;
    }

    boolean hasHeadings() {
        return firstLifetimePlane > rankPlanes;
    }

    long[][] headingPlane(Heading heading) {
        return planes[rankPlanes + heading.ordinal() - 1];
    }

    int lifetimePlanes() {
        return planes.length - firstLifetimePlane;
    }

    long[][] lifetimePlane(int bit) {
        return planes[firstLifetimePlane + bit];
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
        long code = encode(cell);
        for (int plane = 0; plane < planes.length; plane++) {
            long[] strips = planes[plane][column(x)];
            strips[row(y)] = (strips[row(y)] & ~(1L << x)) | (code >> plane & 1) << x;
        }
    }

    @Override
    public void readRow(int x, int y, int count, int[] into) {
        Arrays.fill(into, 0, count, 0);
        for (int start = Strips.start(x); start < x + count; start += Strips.LENGTH) {
            long wanted = Strips.span(start, x, x + count);
            for (int plane = 0; plane < planes.length; plane++) {
                for (long rest = planes[plane][column(start)][row(y)] & wanted; rest != 0; rest &= rest - 1) {
                    into[start - x + Strips.first(rest)] |= 1 << plane;
                }
            }
        }
        for (int i = 0; i < count; i++) {
            into[i] = decode(into[i]);
        }
    }

    @Override
    public void select(MaterialSet wanted, int column, int top, int bottom, BitGrid into) {
        int[] set = thresholds.get(wanted);
        if (set == null) {
            set = ranks.thresholds(material -> wanted.contains(material.id()));
            thresholds.put(wanted, set);
        }
        int start = column * Strips.LENGTH;
        long inWorld = Strips.span(start, 0, width);
        long[] found = selection.selectOwn(set, selected.set(start, top, bottom));
        for (int y = top; y < bottom; y++) {
            into.setStrip(column, y, found[row(y)] & inWorld);
        }
    }

    /** A cell's code has a bit for each plane. */
    private int gather(int planeCount, int x, int y) {
        int code = 0;
        for (int plane = 0; plane < planeCount; plane++) {
            code |= Strips.bit(planes[plane][column(x)][row(y)], x) << plane;
        }
        return code;
    }

    private int encode(int cell) {
        return ranks.rankOf(Cell.material(cell))
                | Cell.heading(cell).ordinal() << rankPlanes
                | Cell.lifetime(cell) << firstLifetimePlane;
    }

    private int decode(int code) {
        int state = code & ((1 << firstLifetimePlane) - 1);
        int material = ranks.idOf(state & ((1 << rankPlanes) - 1));
        return Cell.withLifetime(Cell.of(material, Heading.of(state >> rankPlanes)), code >>> firstLifetimePlane);
    }

    private void admit(int material) {
        Ranks old = ranks;
        var wider = new BitPlanes(
                this, automaton, new Ranks(automaton, id -> id == material || old.rankOf(id) != Ranks.UNKNOWN));
        ranks = wider.ranks;
        planes = wider.planes;
        rankPlanes = wider.rankPlanes;
        firstLifetimePlane = wider.firstLifetimePlane;
        thresholds.clear();
    }

    private void copyFrom(CellStore source) {
        int[] cells = new int[width];
        for (int y = 0; y < height; y++) {
            source.readRow(0, y, width, cells);
            for (int x = 0; x < width; x++) {
                for (int rest = encode(cells[x]); rest != 0; rest &= rest - 1) {
                    planes[Integer.numberOfTrailingZeros(rest)][column(x)][row(y)] |= 1L << x;
                }
            }
        }
    }

    private void buildWalls() {
        Rect world = bounds();
        Rect.between(-1, -1, width + 1, height + 1).forEachCellOutside(world, (x, y) -> {
            if (!automaton.edges().isOpenAt(x, y, world)) {
                wall[column(x)][row(y)] |= 1L << x;
            }
        });
    }
}
