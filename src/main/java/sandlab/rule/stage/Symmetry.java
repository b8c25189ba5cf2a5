package sandlab.rule.stage;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sandlab.grid.Point;

/** Which mirrored and turned copies of a rule apply too. */
public enum Symmetry {
    NONE,
    /** Also the rule with left and right swapped. */
    MIRROR,
    /** The rule in its four rotations. */
    ROTATE,
    /** The four rotations of the rule, and of its mirror image. */
    ALL;

    private static final int TURNS = 4;

    /**
     * Returns the rule as it was drawn, and then its copies. A copy that means the same as an earlier one is left out.
     * A rule turns around its anchor, or in a stage of blocks around the centre of the block.
     */
    public List<Variant> variantsOf(Variant drawn, Stage.Schedule schedule) {
        int twiceThePivot = schedule == Stage.Schedule.BLOCKS ? 1 : 0;
        Map<Set<Object>, Variant> distinct = new LinkedHashMap<>();
        for (int orientation = 0; orientation < Variant.ORIENTATIONS; orientation++) {
            boolean mirrors = (this == MIRROR || this == ALL) && orientation >= TURNS;
            int turns = this == ROTATE || this == ALL ? orientation % TURNS : 0;
            Variant variant =
                    mirrors ? drawn.transformed("mirrored", at -> new Point(twiceThePivot - at.x(), at.y())) : drawn;
            for (int turn = 1; turn <= turns; turn++) {
                String name = (mirrors ? "mirrored and " : "") + "turned by " + 90 * turn + "°";
                variant = variant.transformed(name, at -> new Point(twiceThePivot - at.y(), at.x()));
            }
            distinct.merge(
                    variant.meaning(),
                    variant.usedIn(1 << orientation),
                    (first, same) -> first.usedIn(first.orientations() | same.orientations()));
        }
        return List.copyOf(distinct.values());
    }

    /** Returns a picture and its copies, each with its first test at (0, 0). So a copy that is only shifted counts as the same picture. */
    public List<List<Variant.Test>> picturesOf(List<Variant.Test> tests) {
        return variantsOf(new Variant(tests, List.of(), List.of(), RuleFormulas.NONE), Stage.Schedule.CELLS).stream()
                .map(variant -> {
                    List<Variant.Test> sorted = variant.tests().stream()
                            .sorted(Comparator.comparingInt(Variant.Test::dy).thenComparingInt(Variant.Test::dx))
                            .toList();
                    Variant.Test first = sorted.get(0);
                    return sorted.stream()
                            .map(test ->
                                    new Variant.Test(test.dx() - first.dx(), test.dy() - first.dy(), test.materials()))
                            .toList();
                })
                .distinct()
                .toList();
    }
}
