package sandlab.rule.stage;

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

    /**
     * Returns the rule as it was drawn, and then its copies. A copy that means the same as an earlier one is left out.
     * A rule turns around its anchor, or in a stage of blocks around the centre of the block.
     */
    public List<Variant> variantsOf(Variant drawn, Stage.Schedule schedule) {
        int twiceThePivot = schedule == Stage.Schedule.BLOCKS ? 1 : 0;
        List<Variant> unturned = this == MIRROR || this == ALL
                ? List.of(drawn, drawn.transformed("mirrored", at -> new Point(twiceThePivot - at.x(), at.y())))
                : List.of(drawn);
        Map<Set<Object>, Variant> distinct = new LinkedHashMap<>();
        for (Variant start : unturned) {
            Variant variant = start;
            for (int turns = 1; turns <= (this == ROTATE || this == ALL ? 4 : 1); turns++) {
                distinct.putIfAbsent(variant.meaning(), variant);
                String name = (start.equals(drawn) ? "" : "mirrored and ") + "turned by " + 90 * turns + "°";
                variant = variant.transformed(name, at -> new Point(twiceThePivot - at.y(), at.x()));
            }
        }
        return List.copyOf(distinct.values());
    }
}
