package sandlab.rule.stage;

import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sandlab.formula.Assignment;
import sandlab.formula.CellFormula;
import sandlab.grid.Rect;
import sandlab.material.Material;
import sandlab.material.Materials;

/**
 * A list of the user's rules that are applied together, or of formulas that give each cell new values. All of them read the grid as
 * it is when the stage begins.
 *
 * @param set the formulas. A stage that has any has no rules
 * @param area the cells that may be the anchor of a rule
 */
public record Stage(
        String name, List<PictureRule> rules, List<Assignment> set, Schedule schedule, When when, Rect area) {
    public enum Schedule {
        /** Every cell tries the rules, with itself as the anchor. */
        CELLS,
        /** Every block of 2 × 2 cells tries the rules. On odd steps the blocks are shifted by (1, 1). */
        BLOCKS,
        /** Cells are picked at random, one after another. Each sees the changes of those before it. */
        RANDOM,
        /** The cells with even x + y try the rules together, and then the odd ones. */
        CHECKERBOARD;

        /** Whether the rules are tried in {@linkplain AttemptCoins attempts}, so that their chances are true rates. */
        public boolean makesAttempts() {
            return this == RANDOM || this == CHECKERBOARD;
        }
    }

    public enum When {
        ALWAYS,
        /** Only after a step in which nothing changed or could have changed, and only at one random cell. */
        REST
    }

    public Stage withArea(Rect other) {
        return new Stage(name, rules, set, schedule, when, other);
    }

    public Stage withRules(List<PictureRule> others) {
        return new Stage(name, others, set, schedule, when, area);
    }

    /** How messages name the stage, given its position, as in {@code stage 2 (growth)}. */
    public String title(int position) {
        return "stage " + (position + 1) + (name.isEmpty() ? "" : " (" + name + ")");
    }

    /** The conditions of the rules that are active. */
    public List<CellFormula> conditions() {
        return rules.stream()
                .filter(PictureRule::isActive)
                .flatMap(rule -> rule.formulas().condition().stream())
                .toList();
    }

    /** All that the stage or its active rules can set. */
    public List<Assignment> assignments() {
        return Stream.concat(
                        set.stream(),
                        rules.stream().filter(PictureRule::isActive).flatMap(rule -> rule.formulas().set().stream()))
                .toList();
    }

    public boolean hasFormulas() {
        return !conditions().isEmpty() || !assignments().isEmpty();
    }

    /** How far from an anchor the rules read or write. It is at least 1. */
    public int reach() {
        return Stream.concat(
                        rules.stream().filter(PictureRule::isActive).flatMap(PictureRule::placesRead),
                        set.stream().flatMap(one -> one.formula().placesRead()))
                .mapToInt(place -> Math.max(Math.abs(place.x()), Math.abs(place.y())))
                .reduce(1, Math::max);
    }

    /** The materials of which the rules can make new cells. */
    public IntStream products() {
        return rules.stream()
                .flatMap(rule -> rule.variants().stream())
                .flatMap(variant -> variant.writes().stream())
                .filter(write -> !write.moves())
                .mapToInt(Variant.Write::material);
    }

    /** Whether a rule makes, moves or uses up a material. A {@code ?} that is overwritten names no material. */
    public boolean writes(Material material, Materials all) {
        Predicate<BitSet> names = set ->
                set.get(material.id()) && set.cardinality() < all.paintable().size();
        return rules.stream()
                .filter(PictureRule::isActive)
                .flatMap(rule -> rule.variants().stream())
                .anyMatch(variant -> variant.writes().stream()
                        .filter(write -> write.source() != variant.writes().indexOf(write))
                        .anyMatch(write -> names.test(variant.overwrittenBy(write))
                                || (!write.moves() && write.material() == material.id())));
    }

    /** Whether the stage picks cells of its area at random. Such an area cannot be endless. */
    public boolean picksCells() {
        return when == When.REST || schedule == Schedule.RANDOM;
    }
}
