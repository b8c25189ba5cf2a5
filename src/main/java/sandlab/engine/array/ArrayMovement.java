package sandlab.engine.array;

import sandlab.engine.kernel.Chunk;
import sandlab.grid.Cell;
import sandlab.grid.CellArrays;
import sandlab.grid.Dice;
import sandlab.grid.Heading;
import sandlab.grid.Purpose;
import sandlab.grid.Strips;
import sandlab.material.Material;
import sandlab.material.MaterialSet;
import sandlab.material.Materials;
import sandlab.rule.Automaton;
import sandlab.rule.Intent;
import sandlab.rule.MovementRule;

/** Asks {@link MovementRule} what the cells of a world want to do, and moves them. Both schemes use it. */
final class ArrayMovement {
    /** Scratch space of one thread, which is reused from strip to strip. */
    static final class StripResult {
        /** The cells of the strip that do not rest. */
        long restless;

        /** The cells of the strip that want to fall. No claim is stronger. */
        long falling;

        /** Those of them that fall into an empty cell. It makes no move of its own, so they are sure to win. */
        long sureToFall;

        /** The cells of the strip that want to make any other move. */
        long others;

        /** The cells of the strip whose intent is {@link Intent#HALT}. */
        long halting;
        /** Never read. Storing the prefetched values here stops the compiler from removing the loads. */
        int prefetched;
    }

    private static final int REST = Intent.REST.ordinal();
    private static final int HALT = Intent.HALT.ordinal();

    private final CellArrays cells;
    private final RuleTable[] tables;
    private final MovementRule rule;
    private final MaterialSet mobile;
    private final MaterialSet fluid;
    private boolean carriesLifetimes = true;

    ArrayMovement(CellArrays cells, Automaton automaton) {
        this.cells = cells;
        Materials materials = automaton.materials();
        rule = new MovementRule(automaton.rules());
        tables = materials.all().stream()
                .map(material -> new RuleTable(rule, material, materials))
                .toArray(RuleTable[]::new);
        mobile = new MaterialSet(materials, Material::canMove);
        fluid = new MaterialSet(materials, material -> material.kind().isFluid());
    }

    /** Sets whether moves must swap lifetimes too. Leaving them out is faster, and right if no cell has a lifetime. */
    void carryLifetimes(boolean needed) {
        carriesLifetimes = needed;
    }

    boolean anyCanMove(int left, int right, int y) {
        for (int x = left; x < right; x++) {
            if (mobile.contains(cells.material(cells.index(x, y)))) {
                return true;
            }
        }
        return false;
    }

    /** Adds the chunk's cells that do not rest to its restless box. No coin is needed to find them. */
    void markRestlessCells(Chunk chunk) {
        chunk.bounds.forEachCell((x, y) -> {
            if (!rests(x, y)) {
                chunk.restless.include(x, y);
            }
        });
    }

    private boolean rests(int x, int y) {
        int index = cells.index(x, y);
        RuleTable table = tables[cells.material(index)];
        return !table.material().canMove()
                || Intent.of(table.intentFor(table.factsWithoutCoins(cells, index, x, y))) == Intent.REST;
    }

    /** The intent of one cell. */
    Intent intentAt(int x, int y, Dice dice) {
        int index = cells.index(x, y);
        RuleTable table = tables[cells.material(index)];
        return table.material().canMove()
                ? Intent.of(table.intentFor(table.factsAt(cells, index, x, y, dice)))
                : Intent.REST;
    }

    /** Decides for the cells from {@code left} to {@code right - 1}, all in one strip, and records their claims. */
    void decide(int left, int right, int y, Dice dice, Claims claims, StripResult result) {
        result.restless = 0;
        result.halting = 0;
        result.others = 0;
        result.falling = 0;
        result.sureToFall = 0;
        long undecided = cells.select(mobile, left, right, y);
        while (undecided != 0) {
            undecided = decideOneMaterial(Strips.start(left), y, undecided, dice, claims, result);
        }
    }

    /**
     * Decides for the cells of a set that have the same material as its first cell. They have the same chances, so
     * their coins are tossed together. Returns the cells that are left.
     */
    private long decideOneMaterial(int start, int y, long set, Dice dice, Claims claims, StripResult result) {
        int origin = cells.index(start, y);
        RuleTable table = tables[cells.material(origin + Strips.first(set))];
        long stripHash = dice.stripHash(start, y);
        long fall = dice.coins(stripHash, Purpose.FALL, table.material().fall());
        long others = set;
        if (table.fallsFreely() && !looksLikeHeap(table, origin, set)) {
            others &= ~decideFreeFalls(table, origin, set, fall, claims, result);
        }
        return others == 0 ? 0 : lookUp(table, start, y, others, dice, stripHash, fall, claims, result);
    }

    /** A row of cells without a gap, whose first cell cannot fall, rarely has any cell that can. */
    private boolean looksLikeHeap(RuleTable table, int origin, long set) {
        boolean hasGap = ((set + Long.lowestOneBit(set)) & set) != 0;
        return !hasGap && table.openBit(cells, origin + Strips.first(set) + table.down(cells)) == 0;
    }

    /** A shortcut for the cells of the table's material that have an open cell below them. Returns those cells. */
    private long decideFreeFalls(RuleTable table, int origin, long set, long fall, Claims claims, StripResult result) {
        int id = table.material().id();
        int down = table.down(cells);
        int straight = (down > 0 ? Intent.FALL : Intent.RISE).ordinal();
        long free = 0;
        long overEmpty = 0;
        for (long rest = set; rest != 0; rest &= rest - 1) {
            int x = Strips.first(rest);
            long isFree = table.openBit(cells, origin + x + down) & oneIfEqual(cells.material(origin + x), id);
            free |= isFree << x;
            overEmpty |= oneIfEqual(cells.material(origin + x + down), Material.EMPTY) << x;
            claims.declare(origin + x, straight * (int) (isFree & (fall >>> x)));
        }
        result.restless |= free;
        if (down > 0) {
            result.falling |= free & fall;
            result.sureToFall |= free & fall & overEmpty;
        } else {
            result.others |= free & fall;
        }
        return free;
    }

    /** Compares two materials without a branch. Subtracting 1 gives a negative number only if they are the same. */
    private static long oneIfEqual(int material, int other) {
        return ((material ^ other) - 1L) >>> 63;
    }

    /** Looks up the intents of the set's cells that have the table's material. Returns the other cells. */
    private long lookUp(
            RuleTable table,
            int start,
            int y,
            long set,
            Dice dice,
            long stripHash,
            long fall,
            Claims claims,
            StripResult result) {
        int origin = cells.index(start, y);
        int down = table.down(cells);
        boolean looksAtSlope = table.looksAtSlope(y);
        long slide = dice.coins(stripHash, Purpose.SLIDE, table.material().slide());
        long flow = dice.coins(stripHash, Purpose.FLOW, table.material().flow());
        long side = dice.fairCoins(stripHash, Purpose.SIDE);
        long restless = 0;
        long moving = 0;
        long otherMaterials = 0;
        int id = table.material().id();
        for (long rest = set; rest != 0; rest &= rest - 1) {
            int x = Strips.first(rest);
            if (cells.material(origin + x) != id) {
                otherMaterials |= 1L << x;
                continue;
            }
            int facts = table.neighbourFacts(cells, origin + x, down);
            if (looksAtSlope) {
                facts = table.withSlope(facts, cells, origin + x, start + x, y);
            }
            if (table.intentFor(facts) == REST) {
                // Whether a cell rests never depends on a coin.
                continue;
            }
            int intent = table.intentFor(facts | PackedNeighbourhood.coins(x, fall, slide, flow, side));
            claims.declare(origin + x, intent);
            restless |= 1L << x;
            // The moves come after halt. So a sign bit tells them from the other intents, with no branch.
            moving |= (long) ((HALT - intent) >>> 31) << x;
            if (intent == HALT) {
                result.halting |= 1L << x;
            }
        }
        result.restless |= restless;
        result.others |= moving;
        return otherMaterials;
    }

    /** Swaps the cell at (x, y), whose index is {@code from}, with its target. */
    void move(int from, int to, Intent move, int x, int y, Dice dice) {
        int mover = cells.state(from);
        if (fluid.contains(Cell.material(mover))) {
            mover = Cell.withHeading(mover, rule.headingAfter(move, dice.fairCoin(Purpose.SIDE, x, y)));
        }
        cells.setState(from, cells.state(to));
        cells.setState(to, mover);
        if (carriesLifetimes) {
            cells.swapLifetimes(from, to);
        }
    }

    void halt(int index) {
        cells.setState(index, Cell.withHeading(cells.state(index), Heading.NONE));
    }
}
