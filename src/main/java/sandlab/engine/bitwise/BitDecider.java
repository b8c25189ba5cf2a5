package sandlab.engine.bitwise;

import java.util.Arrays;
import sandlab.grid.Box;
import sandlab.grid.Dice;
import sandlab.grid.Heading;
import sandlab.grid.Ledger;
import sandlab.grid.Purpose;
import sandlab.material.Chance;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.rule.Rules;
import static sandlab.engine.bitwise.BitPlanes.left;
import static sandlab.engine.bitwise.BitPlanes.right;
import static sandlab.engine.bitwise.Window.FIRST;
import static sandlab.engine.bitwise.Window.PITCH;

/**
 * {@link MovementRule} for 64 cells at once, one material after another. Where the rule says "else", a mask is what the
 * earlier clauses left over. Each thread has a decider of its own.
 */
public final class BitDecider {
    private final BitPlanes cells;
    private final IntentPlanes intents;
    private final Rules rules;
    private final Ledger ledger;
    private final Window window;

    private final long[] itself = Window.newMask();
    private final long[] notOpen = Window.newMask();
    private final long[] solid = Window.newMask();
    private final long[] notEmpty = Window.newMask();
    private final long[] ofItsKind = Window.newMask();

    // By row of the span.
    private final long[] stuck = new long[Window.MAX_ROWS];
    private final long[] restless = new long[Window.MAX_ROWS];

    public BitDecider(BitPlanes cells, IntentPlanes intents, Rules rules, Ledger ledger) {
        this.cells = cells;
        this.intents = intents;
        this.rules = rules;
        this.ledger = ledger;
        window = new Window(cells);
    }

    /**
     * Decides for some rows of the column that starts at x, and grows the box round the cells that do not rest.
     *
     * @param timePasses false only looks: blocked fluids then keep their headings
     */
    public void decide(int x, int top, int rows, Dice dice, Box restlessCells, boolean timePasses) {
        Mover.Cast cast = intents.cast();
        window.load(x, top, rows);
        window.selectAround(cast.solid(), solid);
        if (cast.hasFluids()) {
            window.selectWithWalls(cast.notEmpty(), notEmpty);
        }
        intents.clear(cells.index(x, top), cells.index(x, top + rows));
        Arrays.fill(restless, 0, rows, 0);
        for (int i = 0; i < cast.movers().size(); i++) {
            Mover mover = cast.movers().get(i);
            Material material = mover.material();
            if (!ledger.isPresent(material.id()) || !select(mover, rows)) {
                continue;
            }
            window.selectWithWalls(mover.notOpen(), notOpen);
            fallOrSlide(material, x, top, rows, dice);
            if (material.kind().isFluid()) {
                window.selectOwn(mover.ofItsKind(), ofItsKind);
                flow(material, x, top, rows, dice, timePasses);
            }
        }
        if (cast.hasFluids()) {
            markMoving(cells.index(x, top), rows);
        }
        restlessCells.includeStrips(x, top, restless, rows);
    }

    /** Says whether there is any of the material here. */
    private boolean select(Mover mover, int rows) {
        window.selectOwn(mover.itself(), itself);
        for (int row = 0; row < rows; row++) {
            if (itself[FIRST + row] != 0) {
                return true;
            }
        }
        return false;
    }

    private void fallOrSlide(Material material, int x, int top, int rows, Dice dice) {
        IntentPlanes.Moves moves = movesOf(material);
        int below = moves.dy();
        int first = cells.index(x, top);
        long mayFall = maskOf(material.fall() != Chance.NEVER);
        long maySlide = maskOf(material.slide() != Chance.NEVER);
        long leftFirst = maskOf(rules.slide() == Rules.Slide.LEFT_FIRST);
        for (int row = 0; row < rows; row++) {
            int at = FIRST + row;
            long openBelow = itself[at] & ~notOpen[at + below];
            long standing = itself[at] & ~openBelow;
            long canSlideLeft = standing & maySlide & ~(left(notOpen, at + below, PITCH) | left(solid, at, PITCH));
            long canSlideRight = standing & maySlide & ~(right(notOpen, at + below, PITCH) | right(solid, at, PITCH));
            long canSlide = canSlideLeft | canSlideRight;
            long canMove = (openBelow & mayFall) | canSlide;
            stuck[row] = standing & ~canSlide;
            if (canMove == 0) {
                continue;
            }
            long strip = dice.strip(x, top + row);
            long slides = canSlide & Dice.coins(strip, Purpose.SLIDE, material.slide());
            long goesLeft = choose(canSlideLeft, canSlideRight, leftFirst | Dice.fairCoins(strip, Purpose.SIDE));
            moves.straight()[first + row] |= openBelow & Dice.coins(strip, Purpose.FALL, material.fall());
            moves.left()[first + row] |= slides & goesLeft;
            moves.right()[first + row] |= slides & ~goesLeft;
            restless[row] |= canMove;
        }
    }

    /** The last clause, for the fluid that could neither fall nor slide; and the headings that all its moves lead to. */
    private void flow(Material material, int x, int top, int rows, Dice dice, boolean timePasses) {
        IntentPlanes.Moves moves = movesOf(material);
        int first = cells.index(x, top);
        long[] headsLeft = cells.headingPlane(Heading.LEFT);
        long[] headsRight = cells.headingPlane(Heading.RIGHT);
        long mayFlow = maskOf(material.flow() != Chance.NEVER);
        long leftFirst = maskOf(rules.slide() == Rules.Slide.LEFT_FIRST);
        long remembers = maskOf(rules.memory());
        long settles = maskOf(rules.fluidsSettle());
        // A fluid that settles turns only when pressed, and only to an empty side.
        long[] noRoom = rules.fluidsSettle() ? notEmpty : notOpen;
        for (int row = 0; row < rows; row++) {
            int at = FIRST + row;
            int index = first + row;
            long carriesOnLeft = stuck[row] & headsLeft[index] & ~left(notOpen, at, PITCH);
            long carriesOn = carriesOnLeft | (stuck[row] & headsRight[index] & ~right(notOpen, at, PITCH));
            long mayTurn = stuck[row] & ~carriesOn & (ofItsKind[at - moves.dy()] | ~settles);
            long canTurnLeft = mayTurn & ~left(noRoom, at, PITCH);
            long canTurnRight = mayTurn & ~right(noRoom, at, PITCH);
            long hasWay = carriesOn | canTurnLeft | canTurnRight;
            long halts = stuck[row] & ~hasWay & (headsLeft[index] | headsRight[index]) & settles;
            restless[row] |= (hasWay & mayFlow) | halts;
            if ((restless[row] & itself[at]) == 0) {
                continue;
            }
            long strip = dice.strip(x, top + row);
            long sideCoin = Dice.fairCoins(strip, Purpose.SIDE);
            long flows = hasWay & Dice.coins(strip, Purpose.FLOW, material.flow());
            long goesLeft = carriesOnLeft | choose(canTurnLeft, canTurnRight, leftFirst | sideCoin);
            intents.level.left()[index] |= flows & goesLeft;
            intents.level.right()[index] |= flows & ~goesLeft;

            long falls = moves.straight()[index] & settles;
            long learns = itself[at] & remembers;
            intents.willHeadLeft[index] |= learns & ((flows & goesLeft) | moves.left()[index] | (falls & sideCoin));
            intents.willHeadRight[index] |= learns & ((flows & ~goesLeft) | moves.right()[index] | (falls & ~sideCoin));
            if (timePasses) {
                headsLeft[index] &= ~halts;
                headsRight[index] &= ~halts;
            }
        }
    }

    private void markMoving(int first, int rows) {
        addToMoving(intents.down, first, first + rows);
        addToMoving(intents.level, first, first + rows);
        if (intents.cast().hasGases()) {
            addToMoving(intents.up, first, first + rows);
        }
    }

    private void addToMoving(IntentPlanes.Moves moves, int from, int until) {
        for (int i = from; i < until; i++) {
            intents.moving[i] |= moves.straight()[i] | moves.left()[i] | moves.right()[i];
        }
    }

    /** Which cells go left. */
    private static long choose(long left, long right, long coin) {
        return left & (~right | coin);
    }

    private IntentPlanes.Moves movesOf(Material material) {
        return material.kind() == Kind.GAS ? intents.up : intents.down;
    }

    private static long maskOf(boolean all) {
        return all ? -1L : 0;
    }
}
