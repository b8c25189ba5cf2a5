package sandlab.rule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import sandlab.grid.CellStore;
import sandlab.grid.Dice;
import sandlab.grid.Ledger;
import sandlab.grid.Point;
import sandlab.grid.Purpose;
import sandlab.grid.Rect;
import sandlab.grid.Topology;
import sandlab.material.Material;
import sandlab.material.MaterialSet;
import sandlab.material.Materials;
import sandlab.material.Reaction;

/** Decides what one cell wants to turn into. It changes no cell, so several threads can use it at once. */
public final class ReactionRule {
    /** A reaction that a cell can try. If the reaction is two-sided, {@code partner} is the neighbour that changes. */
    public record Attempt(Reaction reaction, boolean passedChance, Point partner) {}

    /** Receives the changes that cells ask for. They are applied only after every cell has been asked. */
    public interface Proposals {
        /** A two-sided reaction with the neighbour on one side. If pairs share a cell, {@code priority} picks the winner. */
        void addPair(int x, int y, int side, int reaction, long priority);

        /** A one-sided reaction, or {@link #DECAY}, of a cell whose material is {@code from}. */
        void addSingle(int x, int y, int from, int reaction);
    }

    /** A reaction looks at the cells that touch its own. */
    public static final int REACH = 1;

    /** In place of the number of a reaction: the cell's lifetime is over. */
    public static final int DECAY = -1;

    private static final int SIDES = 4;

    private final Topology topology;
    private final Reaction[] reactions;

    /** For each material, the numbers of its reactions whose two ingredients are both in the world. */
    private final int[][] possible;

    /** The random stream that each reaction draws from. */
    private final int[] streams;

    /** For each material, on how many sides its possible reactions look: 0, 1 (below) or 4. */
    private final int[] sidesNeeded;

    private final MaterialSet changeable;
    private final boolean anyChangeable;
    private final boolean anyLifetime;

    /** Builds the rule for the materials that are in the world now. It is valid until one appears or disappears. */
    public ReactionRule(Automaton automaton, Rect world, Ledger ledger) {
        topology = new Topology(world, automaton.edges());
        Materials materials = automaton.materials();
        reactions = automaton.reactions().toArray(Reaction[]::new);
        streams = randomStreams(automaton);
        possible = new int[materials.count()][];
        Arrays.setAll(possible, id -> ledger.isPresent(id) ? reactionsOf(id, ledger) : new int[0]);
        Predicate<Material> decaying = material -> material.decays() && ledger.isPresent(material.id());
        Predicate<Material> mayChange = decaying.or(material -> possible[material.id()].length > 0);
        sidesNeeded = new int[possible.length];
        Arrays.setAll(
                sidesNeeded,
                id -> IntStream.of(possible[id])
                        .map(number -> sidesOf(reactions[number]))
                        .max()
                        .orElse(0));
        changeable = new MaterialSet(materials, mayChange);
        anyChangeable = materials.all().stream().anyMatch(mayChange);
        anyLifetime = materials.all().stream().anyMatch(decaying);
    }

    /**
     * Makes each reaction's stream from the names of its two ingredients, so that adding other reactions changes no
     * coin. Reactions with the same ingredients get different streams. If they shared one, they would get the same
     * random number, and the second could happen only if its chance were larger than the first's.
     */
    private static int[] randomStreams(Automaton automaton) {
        Map<List<Integer>, Integer> seen = new HashMap<>();
        int[] streams = new int[automaton.reactions().size()];
        for (int i = 0; i < streams.length; i++) {
            Reaction reaction = automaton.reactions().get(i);
            List<Integer> ingredients = List.of(
                    automaton.materials().get(reaction.cell()).nameHash(),
                    automaton.materials().get(reaction.meets()).nameHash());
            int earlier = seen.merge(ingredients, 1, Integer::sum) - 1;
            streams[i] = earlier == 0 ? ingredients.hashCode() : (int) Dice.mix(ingredients.hashCode(), earlier);
        }
        return streams;
    }

    private int[] reactionsOf(int material, Ledger ledger) {
        return IntStream.range(0, reactions.length)
                .filter(i -> reactions[i].cell() == material
                        && reactions[i].hasEffect()
                        && ledger.isPresent(reactions[i].meets()))
                .toArray();
    }

    /** The x offset of a side. The sides 0 to 3 are below, left, right and above. */
    public static int dx(int side) {
        return side == 1 ? -1 : side == 2 ? 1 : 0;
    }

    public static int dy(int side) {
        return side == 0 ? 1 : side == 3 ? -1 : 0;
    }

    /** The materials that can react or decay now. Cells of other materials need not be examined. */
    public MaterialSet changeable() {
        return changeable;
    }

    public boolean nothingCanChange() {
        return !anyChangeable;
    }

    public boolean hasLifetimes() {
        return anyLifetime;
    }

    /**
     * Proposes up to two changes for a cell: the first two-sided reaction whose coin says yes, and the first one-sided
     * reaction whose coin says yes. If there is no such one-sided reaction and the cell's lifetime is over, it proposes
     * decay.
     *
     * @param isLastStep whether the cell's lifetime is 1
     * @return whether the cell meets anything that it can react with, whatever the coins said
     */
    public boolean examine(CellStore cells, int x, int y, boolean isLastStep, Dice dice, Proposals proposals) {
        int material = cells.materialAt(x, y);
        int neighbours = neighbours(cells, x, y, sidesNeeded[material]);
        boolean meetsAny = false;
        boolean paired = false;
        boolean changed = false;
        for (int number : possible[material]) {
            Reaction reaction = reactions[number];
            int sides = sidesMeeting(neighbours, reaction);
            meetsAny |= sides != 0;
            boolean wanted = sides != 0 && !(reaction.isTwoSided() ? paired : changed);
            if (!wanted || !passesChance(number, x, y, dice)) {
                continue;
            }
            if (reaction.isTwoSided()) {
                long roll = dice.roll(Purpose.PARTNER, 0, x, y);
                proposals.addPair(x, y, pickSide(sides, roll), number, roll);
                paired = true;
            } else {
                proposals.addSingle(x, y, material, number);
                changed = true;
            }
        }
        if (!changed && isLastStep) {
            proposals.addSingle(x, y, material, DECAY);
        }
        return meetsAny;
    }

    /** Lists the reactions that {@link #examine} tries, so that an explanation can show them. */
    public List<Attempt> attempts(CellStore cells, Point cell, Dice dice) {
        List<Attempt> attempts = new ArrayList<>();
        for (int number : possible[cells.materialAt(cell.x(), cell.y())]) {
            int sides = sidesMeeting(neighbours(cells, cell.x(), cell.y(), SIDES), reactions[number]);
            boolean twoSided = reactions[number].isTwoSided();
            if (sides != 0
                    && attempts.stream()
                            .noneMatch(earlier -> earlier.passedChance && earlier.reaction.isTwoSided() == twoSided)) {
                int side = pickSide(sides, dice.roll(Purpose.PARTNER, 0, cell.x(), cell.y()));
                Point partner = topology.wrap(new Point(cell.x() + dx(side), cell.y() + dy(side)));
                attempts.add(new Attempt(reactions[number], passesChance(number, cell.x(), cell.y(), dice), partner));
            }
        }
        return attempts;
    }

    private boolean passesChance(int number, int x, int y, Dice dice) {
        return dice.happens(Purpose.REACT, reactions[number].chance(), streams[number], x, y);
    }

    private static int sidesOf(Reaction reaction) {
        return reaction.where() == Reaction.Where.TOUCHING ? SIDES : reaction.where() == Reaction.Where.BELOW ? 1 : 0;
    }

    /** The materials on the first few sides of a cell, one byte for each side. */
    private int neighbours(CellStore cells, int x, int y, int sides) {
        if (sides == SIDES && x > 0 && y > 0 && x + 1 < cells.width() && y + 1 < cells.height()) {
            return cells.materialsAround(x, y);
        }
        int below = sides > 0 ? neighbour(cells, x, y, x, topology.y(y + 1)) : 0;
        if (sides < SIDES) {
            return below;
        }
        return below
                | neighbour(cells, x, y, topology.x(x - 1), y) << 8
                | neighbour(cells, x, y, topology.x(x + 1), y) << 16
                | neighbour(cells, x, y, x, topology.y(y - 1)) << 24;
    }

    /** A cell meets nothing beyond an edge, unless the edge wraps. It never meets itself. */
    private int neighbour(CellStore cells, int x, int y, int otherX, int otherY) {
        boolean isAnotherCell = topology.world().contains(otherX, otherY) && (otherX != x || otherY != y);
        return isAnotherCell ? cells.materialAt(otherX, otherY) : Material.WALL;
    }

    /**
     * One bit for each side on which the cell meets the other ingredient. A reaction that needs no neighbour counts as
     * meeting on the first side.
     */
    private static int sidesMeeting(int neighbours, Reaction reaction) {
        if (reaction.where() == Reaction.Where.NOWHERE) {
            return 1;
        }
        int sides = 0;
        for (int side = 0; side < SIDES; side++) {
            // Subtracting 1 gives a negative number only if the two materials are the same. This needs no branch.
            sides |= (((neighbours >>> (8 * side) & 0xff) ^ reaction.meets()) - 1) >>> 31 << side;
        }
        return reaction.where() == Reaction.Where.BELOW ? sides & 1 : sides;
    }

    private static int pickSide(int sides, long roll) {
        int rest = sides;
        for (int skipped = (int) (roll >>> 33) % Integer.bitCount(sides); skipped > 0; skipped--) {
            rest &= rest - 1;
        }
        return Integer.numberOfTrailingZeros(rest);
    }
}
