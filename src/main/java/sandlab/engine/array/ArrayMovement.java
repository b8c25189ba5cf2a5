package sandlab.engine.array;

import org.jspecify.annotations.Nullable;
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

        /** Those of them that fall into a cell that cannot move. It makes no claim of its own, so they are sure to win. */
        long sureToFall;

        /** The cells of the strip that want to make any other move. */
        long others;

        /** The cells of the strip whose intent is {@link Intent#HALT}. */
        long halting;
        /** Never read. Storing the prefetched values here stops the compiler from removing the loads. */
        int prefetched;

        private final @Nullable RowPair[] rows = new RowPair[Material.WALL];

        /** Counts the strips. It skips a number where a strip does not lie just below the last one. */
        private long visit;

        // A strip that has been read ahead: its number, and its cells that can move.
        private long nextVisit;
        private long nextMobile;

        /** Must be called before the top row of a strip column. */
        void startColumn() {
            visit++;
        }
    }

    private static final int REST = Intent.REST.ordinal();
    private static final int HALT = Intent.HALT.ordinal();

    /** Looking up one grain takes as long as reading about this many cells into a {@link RowPair}. */
    private static final int CELLS_PER_LOOK_UP = 6;

    private final CellArrays cells;
    private final Materials materials;
    private final RuleTable[] tables;
    private final MovementRule rule;
    private final MaterialSet mobile;
    private final MaterialSet fluid;
    private boolean carriesLifetimes = true;

    ArrayMovement(CellArrays cells, Automaton automaton) {
        this.cells = cells;
        materials = automaton.materials();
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
        result.visit++;
        long undecided = result.nextVisit == result.visit ? result.nextMobile : cells.select(mobile, left, right, y);
        while (undecided != 0) {
            undecided = decideOneMaterial(left, right, y, undecided, dice, claims, result);
        }
    }

    /**
     * Decides for the cells of a set that have the same material as its first cell. They have the same chances, so
     * their coins are tossed together. Returns the cells that are left.
     */
    private long decideOneMaterial(int left, int right, int y, long set, Dice dice, Claims claims, StripResult result) {
        int start = Strips.start(left);
        int origin = cells.index(start, y);
        RuleTable table = tables[cells.material(origin + Strips.first(set))];
        long stripHash = dice.stripHash(start, y);
        if (!table.hasShortcuts() || Long.bitCount(set) * CELLS_PER_LOOK_UP < right - left) {
            long own = withMaterial(table.material().id(), origin, set);
            lookUp(table, start, y, own, dice, stripHash, claims, result);
            return set ^ own;
        }
        RowPair rows = rowsOf(table.material(), result);
        rows.read(left, right, y, result.visit);
        RowPair.Row here = rows.here();
        RowPair.Row ahead = rows.ahead();
        if (table.down(cells) > 0) {
            result.nextVisit = result.visit + 1;
            result.nextMobile = ahead.mobile;
        }
        long free = here.own & ahead.open;
        if (free != 0) {
            long fall = dice.coins(stripHash, Purpose.FALL, table.material().fall());
            declareFalls(table, origin, free & fall, ahead.mobile, claims, result);
            result.restless |= free;
        }
        // The first and the last cell have a neighbour that has not been read.
        long open = here.open | ahead.open;
        long mayMove = here.own & ~free & (open << 1 | open >>> 1 | here.headed | 1L << left | 1L << (right - 1));
        if (mayMove != 0) {
            lookUp(table, start, y, mayMove, dice, stripHash, claims, result);
        }
        return set & ~here.own;
    }

    private RowPair rowsOf(Material material, StripResult result) {
        RowPair rows = result.rows[material.id()];
        if (rows == null) {
            rows = new RowPair(cells, material, materials, rule.rules());
            result.rows[material.id()] = rows;
        }
        return rows;
    }

    private void declareFalls(
            RuleTable table, int origin, long falls, long mobileAhead, Claims claims, StripResult result) {
        boolean rises = table.down(cells) < 0;
        int intent = (rises ? Intent.RISE : Intent.FALL).ordinal();
        for (long rest = falls; rest != 0; rest &= rest - 1) {
            claims.declare(origin + Strips.first(rest), intent);
        }
        if (rises) {
            result.others |= falls;
        } else {
            result.falling |= falls;
            result.sureToFall |= falls & ~mobileAhead;
        }
    }

    /** Returns the cells of a set that have one material. */
    private long withMaterial(int id, int origin, long set) {
        long found = 0;
        for (long rest = set; rest != 0; rest &= rest - 1) {
            found |= Long.lowestOneBit(rest) & ((cells.material(origin + Strips.first(rest)) ^ id) - 1) >> 31;
        }
        return found;
    }

    /** Looks up the intents of a set of cells, which all have the table's material. */
    private void lookUp(
            RuleTable table, int start, int y, long set, Dice dice, long stripHash, Claims claims, StripResult result) {
        int origin = cells.index(start, y);
        int down = table.down(cells);
        long fall = dice.coins(stripHash, Purpose.FALL, table.material().fall());
        long slide = dice.coins(stripHash, Purpose.SLIDE, table.material().slide());
        long flow = dice.coins(stripHash, Purpose.FLOW, table.material().flow());
        long side = dice.fairCoins(stripHash, Purpose.SIDE);
        long restless = 0;
        long moving = 0;
        // Looking at the slope is slow, and can only give a move to a cell that would rest. So only those cells get a
        // second round.
        for (int round = 0, rounds = table.looksAtSlope(y) ? 2 : 1; round < rounds; round++) {
            for (long rest = set & ~restless; rest != 0; rest &= rest - 1) {
                int x = Strips.first(rest);
                int facts = table.neighbourFacts(cells, origin + x, down);
                if (round > 0) {
                    facts = table.withSlope(facts, cells, origin + x, start + x, y);
                }
                int intent = table.intentFor(facts | PackedNeighbourhood.coins(x, fall, slide, flow, side));
                claims.declare(origin + x, intent);
                // Rest is the first intent, and the moves come after halt. So sign bits tell them apart, with no
                // branch.
                restless |= (long) ((REST - intent) >>> 31) << x;
                moving |= (long) ((HALT - intent) >>> 31) << x;
                if (intent == HALT) {
                    result.halting |= 1L << x;
                }
            }
        }
        result.restless |= restless;
        result.others |= moving;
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
