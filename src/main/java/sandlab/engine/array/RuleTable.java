package sandlab.engine.array;

import java.util.stream.IntStream;
import sandlab.grid.Cell;
import sandlab.grid.CellArrays;
import sandlab.grid.Dice;
import sandlab.grid.Heading;
import sandlab.grid.Purpose;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.material.Repose;
import sandlab.rule.Intent;
import sandlab.rule.MovementRule;
import sandlab.rule.Neighbourhood;

/**
 * Caches the answers of {@link MovementRule} for one material, by {@link PackedNeighbourhood}. In falling sand, the
 * rule's {@code if} statements go either way at random. The processor cannot predict them, which is slow. Looking up a
 * table avoids them.
 *
 * <p>Threads share the table without a lock. If two write the same entry at once, they write the same byte.
 */
final class RuleTable {
    private static final int NOT_ASKED_YET = 0;

    private final MovementRule rule;
    private final Material material;
    private final char[] factsByNeighbour = new char[Cell.STATES];
    private final byte[] intents;

    private final boolean hasShortcuts;

    RuleTable(MovementRule rule, Material material, Materials all) {
        this.rule = rule;
        this.material = material;
        intents = new byte[material.canMove() ? 1 << PackedNeighbourhood.BITS : 0];
        factsByNeighbour[Material.WALL] = PackedNeighbourhood.WALL_FACTS;
        for (Material other : all.all()) {
            for (Heading heading : Heading.values()) {
                factsByNeighbour[Cell.of(other.id(), heading)] =
                        (char) PackedNeighbourhood.factsFrom(rule.rules(), material, other);
            }
        }
        hasShortcuts =
                material.canMove() && isDecidedByFallCoin(true) && isDecidedByFallCoin(false) && restsIfBoxedIn();
    }

    private boolean restsIfBoxedIn() {
        int others = PackedNeighbourhood.WALL_FACTS | PackedNeighbourhood.PRESSED;
        return IntStream.rangeClosed(0, others).allMatch(facts -> intentFor(facts & others) == Intent.REST.ordinal());
    }

    private boolean isDecidedByFallCoin(boolean coin) {
        var cell = new PackedNeighbourhood(
                material, PackedNeighbourhood.OPEN_BELOW | (coin ? PackedNeighbourhood.FALL_COIN : 0));
        Intent intent = rule.decide(cell);
        return (cell.asked() & ~(PackedNeighbourhood.OPEN_BELOW | PackedNeighbourhood.FALL_COIN)) == 0
                && (coin
                        ? intent.dx() == 0 && intent.dy() == (material.kind() == Kind.GAS ? -1 : 1)
                        : intent == Intent.WAIT);
    }

    /**
     * Whether the rule gives two simple answers, which hold for most cells and need no look-up. A cell with an open cell below it falls or
     * waits, as its coin says. A cell with no heading rests if no cell beside it or below it is open.
     */
    boolean hasShortcuts() {
        return hasShortcuts;
    }

    /** 1 if the cell at an index is open to this material, and 0 if not. */
    private long openBit(CellArrays cells, int index) {
        return factsByNeighbour[cells.state(index)] & PackedNeighbourhood.OPEN_BELOW;
    }

    Material material() {
        return material;
    }

    /** Whether the rule asks this material about the slope, so that {@link #withSlope} has work to do in row y. */
    boolean looksAtSlope(int y) {
        return material.repose().isSteep() || material.repose().lookAhead(y) > 1;
    }

    /** Adds the answers of {@link Neighbourhood#isTooSteep} to the facts of the cell at (x, y) in the world. */
    int withSlope(int facts, CellArrays cells, int index, int x, int y) {
        int ways = PackedNeighbourhood.OPEN_LEFT
                | PackedNeighbourhood.OPEN_RIGHT
                | PackedNeighbourhood.OPEN_BELOW_LEFT
                | PackedNeighbourhood.OPEN_BELOW_RIGHT;
        if ((facts & PackedNeighbourhood.OPEN_BELOW) != 0 || (facts & ways) == 0) {
            return facts;
        }
        Repose repose = material.repose();
        if (repose.isSteep()) {
            return facts
                    | slopeFacts(
                            hasDrop(cells, index - 1, repose.dropNeeded(x, -1)),
                            hasDrop(cells, index + 1, repose.dropNeeded(x, 1)));
        }
        // The neighbours of falling grains are random, so this uses bits and not branches. The left side has the low
        // bit.
        int clear = 0b11;
        int found = 0;
        for (int distance = 1, farthest = repose.lookAhead(y); distance <= farthest; distance++) {
            clear &= openOnBothSides(cells, index, distance);
            int drops = clear & openOnBothSides(cells, index + cells.stride(), distance);
            found |= drops & (found - 1) >> 31;
        }
        return facts | found * PackedNeighbourhood.TOO_STEEP_LEFT;
    }

    private int openOnBothSides(CellArrays cells, int index, int distance) {
        return (int) (openBit(cells, index - distance) | openBit(cells, index + distance) << 1);
    }

    private static int slopeFacts(boolean left, boolean right) {
        return (left ? PackedNeighbourhood.TOO_STEEP_LEFT : 0) | (right ? PackedNeighbourhood.TOO_STEEP_RIGHT : 0);
    }

    /** Whether the first {@code depth} cells below an index are all open. */
    private boolean hasDrop(CellArrays cells, int index, int depth) {
        boolean open = true;
        for (int rows = 1; rows <= depth; rows++) {
            open &= isOpen(cells, index + rows * cells.stride());
        }
        return open;
    }

    private boolean isOpen(CellArrays cells, int index) {
        return openBit(cells, index) == 1;
    }

    /** The facts about a cell of this material and its eight neighbours, without its coins. */
    int neighbourFacts(CellArrays cells, int index, int down) {
        char[] facts = factsByNeighbour;
        return (cells.state(index) & PackedNeighbourhood.HEADING)
                | (facts[cells.state(index - down)] & PackedNeighbourhood.PRESSED)
                | (facts[cells.state(index - 1)] & PackedNeighbourhood.LEFT_FACTS)
                | (facts[cells.state(index + 1)] & PackedNeighbourhood.RIGHT_FACTS)
                | (facts[cells.state(index + down - 1)] & PackedNeighbourhood.OPEN_BELOW_LEFT)
                | (facts[cells.state(index + down)] & PackedNeighbourhood.OPEN_BELOW)
                | (facts[cells.state(index + down + 1)] & PackedNeighbourhood.OPEN_BELOW_RIGHT);
    }

    /**
     * All facts about a cell, with its coins. {@code index} is its place in {@code cells}, which may be a small copy.
     * (x, y) is its place in the world, which decides the coins.
     */
    int factsAt(CellArrays cells, int index, int x, int y, Dice dice) {
        long stripHash = dice.stripHash(x, y);
        int coins = PackedNeighbourhood.coins(
                x,
                dice.coins(stripHash, Purpose.FALL, material.fall()),
                dice.coins(stripHash, Purpose.SLIDE, material.slide()),
                dice.coins(stripHash, Purpose.FLOW, material.flow()),
                dice.fairCoins(stripHash, Purpose.SIDE));
        return factsWithoutCoins(cells, index, x, y) | coins;
    }

    int factsWithoutCoins(CellArrays cells, int index, int x, int y) {
        int facts = neighbourFacts(cells, index, down(cells));
        return looksAtSlope(y) ? withSlope(facts, cells, index, x, y) : facts;
    }

    /** The number to add to an index to go one cell down, or for a gas one cell up. */
    int down(CellArrays cells) {
        return material.kind() == Kind.GAS ? -cells.stride() : cells.stride();
    }

    /** The ordinal of the {@link Intent} that the rule chooses for these facts. */
    int intentFor(int facts) {
        int stored = intents[entryOf(facts)];
        return stored == NOT_ASKED_YET ? askRule(facts) : stored - 1;
    }

    /** Puts the coins in the lowest bits. The entries that differ only in their coins then share a line of the processor's cache. */
    private static int entryOf(int facts) {
        return (char) (facts << (PackedNeighbourhood.BITS - PackedNeighbourhood.FIRST_COIN)
                | facts >>> PackedNeighbourhood.FIRST_COIN);
    }

    private int askRule(int facts) {
        int intent = rule.decide(new PackedNeighbourhood(material, facts)).ordinal();
        intents[entryOf(facts)] = (byte) (intent + 1);
        return intent;
    }
}
