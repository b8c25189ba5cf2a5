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
 * Stores each bit of a cell in a separate grid, called a <em>plane</em>. For example, a world of empty, sand and stone
 * needs two bits for each cell, so it has two planes. A material is stored as its <em>rank</em>, a small number from
 * {@link MaterialRanks}. A plane has one long for each {@link Strips strip}, and a margin of <em>guards</em>.
 *
 * <pre>
 *   planes:  | rank, lowest bit first, solid last | heading left, heading right | lifetime, lowest bit first |
 *
 *   one plane:             guard   x 0-63   x 64-127   guard
 *                            .        .         .        .      guard rows
 *                          west      own       east      .
 *                            .        .         .        .      Each column is one array, so
 *                            .        .         .        .      a loop runs down the world.
 * </pre>
 *
 * The guards hold walls, empty cells or ghost cells. Cell x is bit
 * {@code x & 63}, so {@code strip << 1} moves every cell to the right. {@link CellCode} says which planes a world needs.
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

    static int column(int x) {
        return (x >> 6) + 1;
    }

    static int row(int y) {
        return y + GUARD_ROWS;
    }

    /** The length of a mask, in a world of this height. */
    static int rowCount(int height) {
        return height + 2 * GUARD_ROWS;
    }

    long[] newMask() {
        return new long[rowCount(height)];
    }

    /** A new mask for each strip column. */
    long[][] newPlane() {
        return new long[columns.length][rowCount(height)];
    }

    /** The current ranks. They are replaced when an edit brings a material that has no rank yet. */
    MaterialRanks ranks() {
        return code.ranks;
    }

    /** The masks of one strip column, one for each plane. */
    long[][] planesOf(int column) {
        return columns[column];
    }

    /** The current code. Like the ranks, it can be replaced. */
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

    /** The ranks that some rows of a column may hold, as a set of {@link Presence}. */
    long ranksIn(int column, Span span) {
        boolean touchesEdge =
                column == column(-1) || column >= column(width) || span.from < row(0) || span.until > row(height);
        return touchesEdge ? presence.in(column) : presence.in(column) & ~code.wallOnly;
    }

    /** How many planes a column uses. Without fluids it has no headings, and if nothing decays it has no lifetimes. */
    int planesIn(int column) {
        return code.planesFor(presence.in(column));
    }

    /** Whether a column or one of its two neighbours may hold a solid. */
    boolean hasSolidsAround(int column) {
        return (presence.around(column) & code.solids) != 0;
    }

    /** The solid cells and the walls. */
    long[] solid(int column) {
        return columns[column][code.rankBits - 1];
    }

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

    /** Prepares the strip column of x for holding a material. */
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

    /** The cells of a span's strips that lie in the world. The last strip of a row may hold guards too. */
    long inWorld(Span span) {
        return Strips.span(span.x(), 0, width);
    }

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
