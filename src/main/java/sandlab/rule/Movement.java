package sandlab.rule;

import sandlab.grid.Cell;
import sandlab.grid.CellArrays;
import sandlab.grid.Dice;
import sandlab.grid.Heading;
import sandlab.grid.Purpose;
import sandlab.grid.Strips;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Materials;

/** Applies {@link MovementRule} to the cells of one world. */
public final class Movement {
    /** What the cells of a strip decided, besides their claims. Reused from strip to strip. */
    public static final class Outcome {
        long restless;
        long halting;

        /** The cells with any intent but rest. */
        public long restless() {
            return restless;
        }

        public long halting() {
            return halting;
        }
    }

    private static final int HALT = Intent.HALT.ordinal();

    private final CellArrays cells;
    private final RuleTable[] tables;
    private final byte[] canMove = new byte[Cell.STATES];

    private final boolean[] isFluid = new boolean[Cell.STATES];

    public Movement(CellArrays cells, Materials materials) {
        this.cells = cells;
        tables = materials.all().stream()
                .map(material -> new RuleTable(material, materials))
                .toArray(RuleTable[]::new);
        for (Material material : materials.all()) {
            for (Heading heading : Heading.values()) {
                canMove[Cell.of(material.id(), heading)] = (byte) (material.canMove() ? 1 : 0);
                isFluid[Cell.of(material.id(), heading)] = material.kind().isFluid();
            }
        }
    }

    /** What one cell wants. */
    public Intent intentAt(int x, int y, Dice dice) {
        int index = cells.index(x, y);
        RuleTable table = tables[cells.material(index)];
        Material material = table.material();
        if (!material.canMove()) {
            return Intent.REST;
        }
        long strip = dice.strip(x, y);
        int coins = Facts.coins(
                x,
                Dice.coins(strip, Purpose.FALL, material.fall()),
                Dice.coins(strip, Purpose.SLIDE, material.slide()),
                Dice.coins(strip, Purpose.FLOW, material.flow()),
                Dice.fairCoins(strip, Purpose.SIDE));
        return Intent.of(table.answer(table.survey(cells, index, down(material)) | coins));
    }

    /** The same as {@link #intentAt} for each cell from left up to right, which must lie in one {@link Strips strip}. */
    public void decide(int left, int right, int y, Dice dice, Claims claims, Outcome outcome) {
        outcome.restless = 0;
        outcome.halting = 0;
        long undecided = movable(cells.index(left, y), right - left) << left;
        while (undecided != 0) {
            undecided = decideOneMaterial(Strips.start(left), y, undecided, dice, claims, outcome);
        }
    }

    private long movable(int index, int count) {
        long set = 0;
        for (int i = count - 1; i >= 0; i--) {
            set = set << 1 | canMove[cells.get(index + i)];
        }
        return set;
    }

    /** Decides for the cells that are of the first one's material, since they share their coins. Returns the others. */
    private long decideOneMaterial(int start, int y, long set, Dice dice, Claims claims, Outcome outcome) {
        int origin = cells.index(start, y);
        RuleTable table = tables[cells.material(origin + Strips.first(set))];
        Material material = table.material();
        int id = material.id();
        int down = down(material);
        long strip = dice.strip(start, y);
        long fall = Dice.coins(strip, Purpose.FALL, material.fall());
        long slide = Dice.coins(strip, Purpose.SLIDE, material.slide());
        long flow = Dice.coins(strip, Purpose.FLOW, material.flow());
        long side = Dice.fairCoins(strip, Purpose.SIDE);
        long others = 0;
        long restless = 0;
        for (long rest = set; rest != 0; rest &= rest - 1) {
            int x = Strips.first(rest);
            if (cells.material(origin + x) != id) {
                others |= 1L << x;
                continue;
            }
            int intent = table.answer(table.survey(cells, origin + x, down) | Facts.coins(x, fall, slide, flow, side));
            claims.declare(origin + x, intent);
            // Rest is intent 0, so the sign bit tells it from all others without a branch.
            restless |= (long) (-intent >>> 31) << x;
            if (intent == HALT) {
                outcome.halting |= 1L << x;
            }
        }
        outcome.restless |= restless;
        return others;
    }

    public boolean remembersHeading(int cell) {
        return isFluid[cell];
    }

    private int down(Material material) {
        return material.kind() == Kind.GAS ? -cells.stride() : cells.stride();
    }
}
