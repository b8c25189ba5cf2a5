package sandlab.engine.bitwise;

import java.util.Map;
import java.util.WeakHashMap;
import sandlab.grid.BitGrid;
import sandlab.grid.BoundingBox;
import sandlab.grid.Cell;
import sandlab.grid.CellStore;
import sandlab.grid.Heading;
import sandlab.grid.Ledger;
import sandlab.grid.Rect;
import sandlab.grid.Strips;
import sandlab.grid.Topology;
import sandlab.grid.ValueGrid;
import sandlab.material.MaterialSet;
import sandlab.rule.Automaton;

/**
 * Stores the cells of the world, with each bit of a cell in a separate grid, called a <em>plane</em>. A material is
 * stored as its <em>rank</em>, a small number from {@link MaterialRanks}. For example, a world of empty, sand and stone
 * needs two bits for each cell, so it has two planes:
 *
 * <pre>
 *   cell       empty  sand  sand  stone
 *   rank         0     1     1     3
 *   plane 0      0     1     1     1
 *   plane 1      0     0     0     1
 * </pre>
 *
 * <p>A plane has one long for each {@link Strips strip} of 64 cells. Around the world it has a margin of
 * <em>guards</em>, so that every cell has neighbours to read. The guards hold walls, empty cells, or copies of the
 * cells across a wrapped edge.
 *
 * <pre>
 *   planes:  | rank, lowest bit first, solid last | heading left, heading right | lifetime, lowest bit first |
 *
 *   one plane:             guard   x 0-63   x 64-127   guard
 *                            .        .         .        .      guard rows
 *                          west      own       east      .
 *                            .        .         .        .      Each column is one array, so
 *                            .        .         .        .      a loop goes down the world.
 * </pre>
 *
 * Cell x is bit {@code x & 63}, so {@code strip << 1} moves every cell to the right. {@link CellCode} says which planes
 * a world needs.
 */
final class BitPlanes implements CellStore {
    private static final int GUARD_ROWS = MAX_REACH;

    private final int width;
    private final int height;
    private final Automaton automaton;
    private final Topology topology;
    private final Map<MaterialSet, NumberSet> rankSets = new WeakHashMap<>();
    private final MaterialMasks selection;
    private final Span selected = new Span();

    private CellCode code;
    private ValueGrid values = ValueGrid.NONE;
    /** The strips, by strip column, plane and row. */
    private long[][][] columns;

    private Presence presence;

    BitPlanes(CellStore source, Rect world, Automaton automaton, Ledger ledger) {
        this(world.width(), world.height(), automaton, new CellCode(new MaterialRanks(automaton, ledger::isPresent)));
        var encoder = new PlaneEncoder(this);
        encoder.addWalls(automaton.edges());
        encoder.addCells(source);
    }

    private BitPlanes(int width, int height, Automaton automaton, CellCode code) {
        this.width = width;
        this.height = height;
        this.automaton = automaton;
        topology = topology(automaton.edges());
        this.code = code;
        columns = new long[Strips.count(width) + 2][code.bits][rowCount(height)];
        presence = new Presence(columns.length);
        selection = new MaterialMasks(this);
    }

    /** Returns the index of the strip column that holds x. Index 0 is the guard on the left. */
    static int column(int x) {
        return (x >> 6) + 1;
    }

    /** Returns the index of row y in a mask. The guard rows above the world come first. */
    static int row(int y) {
        return y + GUARD_ROWS;
    }

    /** Returns the length of a mask in a world of this height, with the guard rows. */
    static int rowCount(int height) {
        return height + 2 * GUARD_ROWS;
    }

    long[] newMask() {
        return new long[rowCount(height)];
    }

    /** Creates an empty plane, which has one mask for each strip column. */
    long[][] newPlane() {
        return new long[columns.length][rowCount(height)];
    }

    /**
     * Returns the current ranks of the materials. They are replaced when an edit brings a material that has no rank
     * yet.
     */
    MaterialRanks ranks() {
        return code.ranks;
    }

    /** The masks of one strip column, one for each plane. */
    long[][] planesOf(int column) {
        return columns[column];
    }

    /** Returns the {@link CellCode}, which says what each plane means. It is replaced whenever the ranks are. */
    CellCode code() {
        return code;
    }

    /** The number of strip columns, with the two guards. */
    int columnCount() {
        return columns.length;
    }

    int planeCount() {
        return code.bits;
    }

    int rankPlanes() {
        return code.rankBits;
    }

    Presence presence() {
        return presence;
    }

    /** Returns the ranks that a strip column may hold in the rows of a span, as a {@link Presence} set. */
    long ranksIn(int column, Span span) {
        boolean touchesEdge =
                column == column(-1) || column >= column(width) || span.from < row(0) || span.until > row(height);
        return touchesEdge ? presence.in(column) : presence.in(column) & ~code.wallOnly;
    }

    /**
     * Returns how many planes, counted from the first, a strip column uses. Its later planes hold only 0 bits. For
     * example, a column in which nothing decays does not use the planes for lifetimes.
     */
    int planesIn(int column) {
        return code.planesFor(presence.in(column));
    }

    /** Whether a column or one of its two neighbours may hold a solid. */
    boolean hasSolidsAround(int column) {
        return (presence.around(column) & code.solids) != 0;
    }

    /** Returns the mask of the solid cells and the walls in a strip column. */
    long[] solid(int column) {
        return columns[column][code.rankBits - 1];
    }

    /** Returns the mask of the cells in a strip column that have this heading, which must be left or right. */
    long[] heading(Heading heading, int column) {
        return columns[column][code.rankBits + heading.ordinal() - 1];
    }

    int lifetimePlanes() {
        return code.bits - code.firstLifetimeBit;
    }

    long[] lifetimeBit(int bit, int column) {
        return columns[column][code.firstLifetimeBit + bit];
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
        return code.ranks.idOf(code.rankAt(columns[column(x)], row(y), x));
    }

    @Override
    public int materialsAround(int x, int y) {
        if ((x + 1 & 63) < 2) {
            return CellStore.super.materialsAround(x, y);
        }
        return code.materialsAround(columns[column(x)], row(y), x);
    }

    @Override
    public int get(int x, int y) {
        return code.read(columns[column(x)], row(y), x);
    }

    @Override
    public void set(int x, int y, int cell) {
        admit(x, Cell.material(cell));
        code.write(columns[column(x)], row(y), x, cell);
    }

    @Override
    public void setAll(int start, int y, long set, int cell) {
        admit(start, Cell.material(cell));
        long encoded = code.encode(cell);
        long[][] planes = columns[column(start)];
        for (int plane = planesIn(column(start)); --plane >= 0; ) {
            planes[plane][row(y)] = (planes[plane][row(y)] & ~set) | (-(encoded >> plane & 1) & set);
        }
    }

    /**
     * Prepares the strip column of x to hold a material: the material gets a rank if it has none, and is added to the
     * column's {@link Presence}.
     */
    private void admit(int x, int material) {
        if (code.ranks.rankOf(material) == MaterialRanks.UNKNOWN) {
            addRankFor(material);
        }
        presence.add(column(x), Presence.of(code.ranks.rankOf(material)));
    }

    @Override
    public long withoutHeading(int start, int y, long set) {
        return code.rankBits == code.firstLifetimeBit
                ? set
                : set & ~(heading(Heading.LEFT, column(start))[row(y)] | heading(Heading.RIGHT, column(start))[row(y)]);
    }

    /** Lets two cells change places. */
    void swap(int x, int y, int otherX, int otherY) {
        long[][] planes = columns[column(x)];
        long[][] otherPlanes = columns[column(otherX)];
        if (presence.in(column(x)) != presence.in(column(otherX))) {
            presence.add(column(otherX), Presence.of(code.rankAt(planes, row(y), x)));
            presence.add(column(x), Presence.of(code.rankAt(otherPlanes, row(otherY), otherX)));
        }
        int used = Math.max(planesIn(column(x)), planesIn(column(otherX)));
        for (int plane = 0; plane < used; plane++) {
            long differs = (planes[plane][row(y)] >>> x ^ otherPlanes[plane][row(otherY)] >>> otherX) & 1;
            planes[plane][row(y)] ^= differs << x;
            otherPlanes[plane][row(otherY)] ^= differs << otherX;
        }
    }

    @Override
    public void readRow(int x, int y, int count, int[] into) {
        for (int at = x; at < x + count; at = Strips.start(at) + Strips.LENGTH) {
            code.readCells(columns[column(at)], row(y), at, cellsInStrip(at, x + count), into, at - x);
        }
    }

    @Override
    public void readMaterials(int x, int y, int count, byte[] into) {
        for (int at = x; at < x + count; at = Strips.start(at) + Strips.LENGTH) {
            code.readMaterials(columns[column(at)], row(y), at, cellsInStrip(at, x + count), into, at - x);
        }
    }

    private static int cellsInStrip(int from, int until) {
        return Math.min(Strips.start(from) + Strips.LENGTH, until) - from;
    }

    @Override
    public CellStore newBlank() {
        var blank = new BitPlanes(width, height, automaton, code);
        new PlaneEncoder(blank).addWalls(automaton.edges());
        blank.values = values.newBlank();
        return blank;
    }

    @Override
    public ValueGrid values() {
        return values;
    }

    void setValues(ValueGrid others) {
        values = others;
    }

    @Override
    public void copyFrom(CellStore source, Rect area) {
        values.copyFrom(source.values(), area);
        if (!(source instanceof BitPlanes other)) {
            area.intersection(bounds()).forEachCell((x, y) -> set(x, y, source.get(x, y)));
        } else if (!other.code.equals(code)) {
            recode(other.code, other);
        } else {
            int from = row(area.y());
            for (int column = column(area.x()); column <= column(area.right() - 1); column++) {
                presence.add(column, other.presence.in(column));
                for (int plane = 0; plane < code.bits; plane++) {
                    System.arraycopy(other.columns[column][plane], from, columns[column][plane], from, area.height());
                }
            }
        }
    }

    @Override
    public void select(MaterialSet wanted, int column, int top, int bottom, BitGrid into) {
        NumberSet set = rankSets.get(wanted);
        if (set == null) {
            set = code.ranks.setOf(material -> wanted.contains(material.id()));
            rankSets.put(wanted, set);
        }
        selected.set(column * Strips.LENGTH, top, bottom);
        long[] found = inWorld(selected) == -1L
                ? selection.selectOwn(set, selected)
                : selection.selectOwn(set, selected, inWorld(selected));
        into.setStrips(column, top, bottom, found, row(top));
    }

    /** Copies the ranks of the real cells to the {@link Topology ghost cells} in an area. */
    void updateGhostCells(BoundingBox area, int margin) {
        for (int plane = 0; plane < code.rankBits; plane++) {
            int bit = plane;
            GhostBits.update(column -> columns[column][bit], 0, topology, area, margin);
        }
        presence.add(column(-1), Presence.ANY);
        presence.add(column(width), Presence.ANY);
        presence.add(columns.length - 1, Presence.ANY);
    }

    /**
     * Returns which of the 64 cells in each strip of a span lie inside the world. In the last strip column, the other
     * cells are guards.
     */
    long inWorld(Span span) {
        return Strips.span(span.x(), 0, width);
    }

    /** Whether the strips of a span hold ghost cells beside their real cells. */
    boolean hasGhostsIn(Span span) {
        return topology.edges().wrapsX() && inWorld(span) != -1L;
    }

    private void addRankFor(int material) {
        MaterialRanks old = code.ranks;
        recode(
                new CellCode(
                        new MaterialRanks(automaton, id -> id == material || old.rankOf(id) != MaterialRanks.UNKNOWN)),
                this);
    }

    /** Creates new planes for another code, and copies the source's cells into them. */
    private void recode(CellCode newCode, BitPlanes source) {
        var fresh = new BitPlanes(width, height, automaton, newCode);
        new PlaneEncoder(fresh).addPlanes(source);
        code = newCode;
        columns = fresh.columns;
        presence = fresh.presence;
        rankSets.clear();
    }
}
