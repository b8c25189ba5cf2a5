package sandlab.engine.bitwise;

import java.util.Arrays;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import sandlab.grid.BitGrid;
import sandlab.grid.BoundingBox;
import sandlab.grid.Cell;
import sandlab.grid.CellStore;
import sandlab.grid.Heading;
import sandlab.grid.Ledger;
import sandlab.grid.Rect;
import sandlab.grid.Strips;
import sandlab.grid.Topology;
import sandlab.material.Material;
import sandlab.material.MaterialSet;
import sandlab.rule.Automaton;

/**
 * Stores each bit of a cell in a separate grid, called a <em>plane</em>. For example, a world of empty, sand and stone
 * needs two bits for each cell, so it has two planes. A material is stored as its <em>rank</em>, a small number from
 * {@link MaterialRanks}. A plane has one long for each {@link Strips strip}, and a margin of <em>guards</em>.
 *
 * <pre>
 *   planes:  | rank, lowest bit first | heading left, heading right | lifetime, lowest bit first |
 *
 *   plane[column][row]:    guard   x 0-63   x 64-127   guard
 *                            .        .         .        .      guard rows
 *                          west      own       east      .
 *                            .        .         .        .      Each column is one array, so
 *                            .        .         .        .      a loop runs down the world.
 * </pre>
 *
 * The guards hold empty cells or ghost cells, and the plane {@code wall} says which of them are walls. Cell x is bit
 * {@code x & 63}, so {@code strip << 1} moves every cell to the right. {@link CellCode} says which planes a world needs.
 */
final class BitPlanes implements CellStore {
    private static final int GUARD_ROWS = MAX_REACH;

    final long[][] wall;

    /** The mask that contains no cell. */
    final long[] none;

    /** The mask that contains every cell. */
    final long[] all;

    private final int width;
    private final int height;
    private final Automaton automaton;
    private final Topology topology;
    private final Map<MaterialSet, int[]> thresholds = new WeakHashMap<>();
    private final MaterialMasks selection;
    private final Span selected = new Span();

    private CellCode code;
    private long[][][] planes;

    BitPlanes(CellStore source, Automaton automaton, Ledger ledger) {
        this(source.width(), source.height(), automaton, new CellCode(new MaterialRanks(automaton, ledger::isPresent)));
        encodeAll(source);
    }

    private BitPlanes(int width, int height, Automaton automaton, CellCode code) {
        this.width = width;
        this.height = height;
        this.automaton = automaton;
        topology = topology(automaton.edges());
        this.code = code;
        planes = Stream.generate(this::newPlane).limit(code.bits).toArray(long[][][]::new);
        wall = newPlane();
        none = newMask();
        all = newMask();
        Arrays.fill(all, -1L);
        selection = new MaterialMasks(this);
        buildWalls();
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

    /** The current ranks. They are replaced when an edit brings a material that has no rank yet. */
    MaterialRanks ranks() {
        return code.ranks;
    }

    long[][][] planes() {
        return planes;
    }

    /** The bits of a cell, one for each plane. Its material must have a rank. */
    int encode(int cell) {
        return code.encode(cell);
    }

    int planeCount() {
        return planes.length;
    }

    int rankPlanes() {
        return code.rankBits;
    }

    boolean hasHeadings() {
        return code.firstLifetimeBit > code.rankBits;
    }

    long[][] headingPlane(Heading heading) {
        return planes[code.rankBits + heading.ordinal() - 1];
    }

    int lifetimePlanes() {
        return planes.length - code.firstLifetimeBit;
    }

    long[][] lifetimePlane(int bit) {
        return planes[code.firstLifetimeBit + bit];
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
        return isWall(x, y) ? Material.WALL : code.ranks.idOf(gather(code.rankBits, x, y));
    }

    @Override
    public int get(int x, int y) {
        return isWall(x, y) ? Material.WALL : code.decode(gather(planes.length, x, y));
    }

    @Override
    public void set(int x, int y, int cell) {
        MaterialRanks old = code.ranks;
        if (old.rankOf(Cell.material(cell)) == MaterialRanks.UNKNOWN) {
            IntPredicate needsRank = id -> id == Cell.material(cell) || old.rankOf(id) != MaterialRanks.UNKNOWN;
            recode(new CellCode(new MaterialRanks(automaton, needsRank)), this);
        }
        long bits = code.encode(cell);
        for (int plane = 0; plane < planes.length; plane++) {
            long[] strips = planes[plane][column(x)];
            strips[row(y)] = (strips[row(y)] & ~(1L << x)) | (bits >> plane & 1) << x;
        }
    }

    @Override
    public void readRow(int x, int y, int count, int[] into) {
        Arrays.fill(into, 0, count, 0);
        for (int start = Strips.start(x); start < x + count; start += Strips.LENGTH) {
            int end = Math.min(start + Strips.LENGTH, x + count);
            for (int plane = 0; plane < planes.length; plane++) {
                long strip = planes[plane][column(start)][row(y)];
                for (int cell = strip == 0 ? end : Math.max(start, x); cell < end; cell++) {
                    into[cell - x] |= Strips.bit(strip, cell) << plane;
                }
            }
        }
        for (int i = 0; i < count; i++) {
            into[i] = code.decode(into[i]);
        }
    }

    @Override
    public CellStore newBlank() {
        return new BitPlanes(width, height, automaton, code);
    }

    @Override
    public void copyFrom(CellStore source, Rect area) {
        if (!(source instanceof BitPlanes other)) {
            area.intersection(bounds()).forEachCell((x, y) -> set(x, y, source.get(x, y)));
        } else if (!other.code.equals(code)) {
            recode(other.code, other);
        } else {
            int from = row(area.y());
            for (int plane = 0; plane < planes.length; plane++) {
                for (int column = column(area.x()); column <= column(area.right() - 1); column++) {
                    System.arraycopy(other.planes[plane][column], from, planes[plane][column], from, area.height());
                }
            }
        }
    }

    @Override
    public void select(MaterialSet wanted, int column, int top, int bottom, BitGrid into) {
        int[] set = thresholds.get(wanted);
        if (set == null) {
            set = code.ranks.thresholds(material -> wanted.contains(material.id()));
            thresholds.put(wanted, set);
        }
        int start = column * Strips.LENGTH;
        long inWorld = Strips.span(start, 0, width);
        long[] found = selection.selectOwn(set, selected.set(start, top, bottom));
        for (int y = top; y < bottom; y++) {
            into.setStrip(column, y, found[row(y)] & inWorld);
        }
    }

    /** Copies the ranks of the real cells to the {@link Topology ghost cells} in an area. */
    void updateGhostCells(BoundingBox area, int margin) {
        for (int plane = 0; plane < code.rankBits; plane++) {
            GhostBits.update(planes[plane], topology, area, margin);
        }
    }

    /** The cells of a span's strips that lie in the world. The last strip of a row may hold guards too. */
    long inWorld(Span span) {
        return Strips.span(span.x(), 0, width);
    }

    boolean hasGhostsIn(Span span) {
        return topology.edges().wrapsX() && inWorld(span) != -1L;
    }

    private boolean isWall(int x, int y) {
        return (x < 0 || x >= width || y < 0 || y >= height) && Strips.bit(wall[column(x)][row(y)], x) == 1;
    }

    private int gather(int planeCount, int x, int y) {
        int bits = 0;
        for (int plane = 0; plane < planeCount; plane++) {
            bits |= Strips.bit(planes[plane][column(x)][row(y)], x) << plane;
        }
        return bits;
    }

    /** Creates new planes for another code, and copies the source's cells into them. */
    private void recode(CellCode newCode, CellStore source) {
        var fresh = new BitPlanes(width, height, automaton, newCode);
        fresh.encodeAll(source);
        code = newCode;
        planes = fresh.planes;
        thresholds.clear();
        if (topology.edges().wraps()) {
            updateGhostCells(BoundingBox.of(bounds().grown(MAX_REACH)), MAX_REACH);
        }
    }

    private void encodeAll(CellStore source) {
        int[] cells = new int[width];
        for (int y = 0; y < height; y++) {
            source.readRow(0, y, width, cells);
            for (int x = 0; x < width; x++) {
                for (int rest = code.encode(cells[x]); rest != 0; rest &= rest - 1) {
                    planes[Integer.numberOfTrailingZeros(rest)][column(x)][row(y)] |= 1L << x;
                }
            }
        }
    }

    private void buildWalls() {
        Rect world = bounds();
        world.grown(MAX_REACH).forEachCellOutside(world, (x, y) -> {
            if (!automaton.edges().isOpenAt(x, y, world)) {
                wall[column(x)][row(y)] |= 1L << x;
            }
        });
    }
}
