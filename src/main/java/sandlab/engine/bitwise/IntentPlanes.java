package sandlab.engine.bitwise;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sandlab.engine.kernel.Chunk;
import sandlab.engine.kernel.ChunkMap;
import sandlab.grid.BoundingBox;
import sandlab.grid.Ledger;
import sandlab.grid.Topology;
import sandlab.rule.MovementRule;
import sandlab.rule.Rules;

/**
 * Stores what each cell wants to do in this step, with one plane for each kind of move. The planes have the layout of
 * {@link BitPlanes}.
 *
 * <p>For example, a grain at (5, 9) wants to slide to (4, 10). It sets the bit at (5, 10) in {@link Plane#SLIDE_LEFT}.
 * In general, the bit of a move has the x of the cell that moves, but it is in the <em>row of the target</em>. So all
 * the claims on one row can be compared without looking at other rows.
 *
 * <p>Each tile notes which planes it has used. Most tiles have no gas, for example, and nobody then reads their rises.
 */
final class IntentPlanes {
    /** The planes of the intents. A gas rises where other grains fall, and climbs where they slide. */
    enum Plane {
        FALL(1),
        SLIDE_LEFT(1),
        SLIDE_RIGHT(1),
        /** The slides to the left whose coin would win against a slide to the right with the same target. */
        SLIDE_WINS_TIE(1),
        RISE(-1),
        CLIMB_LEFT(-1),
        CLIMB_RIGHT(-1),
        CLIMB_WINS_TIE(-1),
        /** The fluids that flow to the left, and the powders that roll to the left. */
        FLOW_LEFT(0),
        FLOW_RIGHT(0),
        FLOW_WINS_TIE(0),
        /** The cells that want to move, and so refuse all claims. It may leave out the cells that nothing can claim. */
        REFUSES(0),
        /** The cells that get a heading if their move wins. */
        GETS_HEADING(0),
        /** Which cells of {@link #GETS_HEADING} get the heading "left". The others get "right". */
        HEADS_LEFT(0);

        static final List<Plane> ALL = List.of(values());

        /** How many rows below its cell this plane stores a bit. It is negative for the upward moves. */
        final int dy;

        Plane(int dy) {
            this.dy = dy;
        }

        /** The plane's bit in a set of planes. */
        int bit() {
            return 1 << ordinal();
        }
    }

    /**
     * How many cells beyond a wrapped edge the intents are copied. Two cells that claim the same target are at most
     * this far apart.
     */
    static final int GHOST_MARGIN = 2 * MovementRule.REACH;

    private final BitPlanes cells;
    private final Rules rules;
    private final Ledger ledger;
    private final int tileColumns;
    private final boolean wraps;

    /** The strips, by plane, strip column and row. They take memory only once the world has had a material that moves. */
    private long[][][] planes = {};

    // For each tile, the rows whose cells have stored intents, and the set of the planes that they have used.
    private final Span[] usedRows;
    private final int[] usedPlanes;

    private final List<Movers.Group> groups = new ArrayList<>();
    private Movers movers;
    private int traits;
    private int presenceVersion = -1;

    IntentPlanes(BitPlanes cells, Rules rules, Ledger ledger, ChunkMap tiles) {
        this.cells = cells;
        this.rules = rules;
        this.ledger = ledger;
        tileColumns = tiles.layout().columns();
        wraps = tiles.topology().edges().wraps();

        usedRows = Stream.generate(Span::new).limit(tiles.layout().count()).toArray(Span[]::new);
        usedPlanes = new int[usedRows.length];
        movers = new Movers(cells.ranks(), rules);
    }

    /**
     * Updates {@link #groups()} and {@link #movers()} to the materials that are in the world now. No worker thread may
     * be running.
     */
    void updateMaterials() {
        if (!movers.ranks.equals(cells.ranks())) {
            movers = new Movers(cells.ranks(), rules);
        } else if (presenceVersion == ledger.presenceVersion()) {
            return;
        }
        presenceVersion = ledger.presenceVersion();
        groups.clear();
        traits = 0;
        for (Movers.Group group : movers.groups) {
            if (group.isPresent(ledger)) {
                groups.add(group);
                traits |= group.traits();
            }
        }
        if (planes.length == 0 && !groups.isEmpty()) {
            planes = Stream.generate(cells::newPlane).limit(Plane.ALL.size()).toArray(long[][][]::new);
        }
    }

    boolean hasPlanes() {
        return planes.length > 0;
    }

    Movers movers() {
        return movers;
    }

    /** The groups of materials that are in the world now. */
    List<Movers.Group> groups() {
        return groups;
    }

    /** Whether a powder may be the target of a move. That needs a liquid in the world. */
    boolean canPowdersBeClaimed() {
        return Trait.LIQUID.isIn(traits);
    }

    long[] of(Plane plane, int column) {
        return planes[plane.ordinal()][column];
    }

    /** Returns a strip column of a plane, or {@link Span#NONE} if the plane is not in a set of used planes. */
    long[] of(Plane plane, int column, int used) {
        return (used & plane.bit()) == 0 ? Span.NONE : of(plane, column);
    }

    /** Returns the planes in which a stack has stored intents, as a set of {@link Plane#bit}s. */
    int usedBy(TileStack stack) {
        int used = 0;
        for (int i = 0; i < stack.tiles.size(); i++) {
            used |= usedPlanes[stack.tiles.get(i).number];
        }
        return used;
    }

    /**
     * Returns the planes that may hold intents near a stack, as a set of {@link Plane#bit}s. It looks in the strip
     * column on the stack's left, its own, or the one on its right, for a {@code dx} of -1, 0 or 1. The tiles just
     * above and below count too. In a wrapped world, it returns all planes.
     */
    int usedNear(TileStack stack, int dx) {
        int first = stack.tiles.get(0).number;
        int column = first % tileColumns + dx;
        if (wraps) {
            return -1;
        } else if (column < 0 || column >= tileColumns) {
            return 0;
        }
        int used = 0;
        for (int row = -1; row <= stack.tiles.size(); row++) {
            int number = first + row * tileColumns + dx;
            used |= number >= 0 && number < usedPlanes.length ? usedPlanes[number] : 0;
        }
        return used;
    }

    /**
     * Notes in which rows and planes a tile has stored intents in this step. It clears the tile's older intents in the
     * other rows and planes.
     */
    void replace(Chunk tile, Span rows, int used) {
        Span old = usedRows[tile.number];
        boolean coversOld = rows.from <= old.from && rows.until >= old.until;
        for (int rest = usedPlanes[tile.number] & (coversOld ? ~used : -1); rest != 0; rest &= rest - 1) {
            Plane plane = Plane.ALL.get(Integer.numberOfTrailingZeros(rest));
            long[] mask = of(plane, old.column);
            boolean isUsed = (used & plane.bit()) != 0;
            Span.clearRows(mask, old.from + plane.dy, Math.min(old.until, isUsed ? rows.from : old.until) + plane.dy);
            Span.clearRows(mask, Math.max(old.from, isUsed ? rows.until : old.until) + plane.dy, old.until + plane.dy);
        }
        old.set(rows, 0, 0);
        usedPlanes[tile.number] = used;
    }

    /** Copies the intents of the real cells to the ghost cells in an area, so that claims meet across a wrapped edge. */
    void updateGhostCells(Topology topology, BoundingBox area) {
        for (Plane plane : Plane.ALL.subList(0, Plane.GETS_HEADING.ordinal())) {
            GhostBits.update(column -> of(plane, column), plane.dy, topology, area, GHOST_MARGIN);
        }
    }
}
