package sandlab.rule.stage;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import sandlab.formula.Assignment;
import sandlab.formula.CellFormula;
import sandlab.grid.Point;

/**
 * The formulas of one variant of a rule. They are computed at its anchor, and the neighbours that they read turn with its pictures.
 *
 * @param condition the rule matches only where this is true
 * @param set the values that the rule changes
 */
public record RuleFormulas(Optional<CellFormula> condition, List<Assignment> set) {
    public static final RuleFormulas NONE = new RuleFormulas(Optional.empty(), List.of());

    /** A condition is true unless it is 0, or has no result. */
    public static boolean isTrue(float result) {
        return result != 0 && !Float.isNaN(result);
    }

    public Stream<CellFormula> all() {
        return Stream.concat(condition.stream(), set.stream().map(Assignment::formula));
    }

    /** Whether a condition that is false may become true while no cell changes. The anchor must then stay awake. */
    public boolean conditionChangesByItself() {
        return condition.isPresent() && condition.get().changesByItself();
    }

    RuleFormulas transformed(UnaryOperator<Point> transform) {
        return new RuleFormulas(
                condition.map(formula -> formula.transformed(transform)),
                set.stream()
                        .map(one -> new Assignment(one.value(), one.formula().transformed(transform)))
                        .toList());
    }
}
