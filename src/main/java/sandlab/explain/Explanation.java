package sandlab.explain;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sandlab.grid.Point;

/**
 * What one cell does in one step, and why.
 *
 * @param place where its grain is afterwards; none if there was no grain, or it is gone
 * @param before the materials around the cell as the step begins, row by row, like {@code after}
 */
public record Explanation(
        int step,
        Point cell,
        String headline,
        List<Section> sections,
        List<Arrow> arrows,
        Optional<Point> place,
        List<Integer> before,
        List<Integer> after) {

    /** The side of the square that {@code before} and {@code after} show. */
    public static final int SIDE = 5;

    public record Section(String title, List<String> sentences) {}

    /** A move that was wanted, and whether it was made. */
    public record Arrow(Point from, Point to, boolean made) {}

    Explanation with(Section last) {
        return new Explanation(
                step,
                cell,
                headline,
                Stream.concat(sections.stream(), Stream.of(last)).toList(),
                arrows,
                place,
                before,
                after);
    }
}
