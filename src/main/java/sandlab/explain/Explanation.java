package sandlab.explain;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sandlab.grid.Point;

/**
 * What one cell does in one step, and why.
 *
 * @param place where the cell's grain is after the step. Empty if there was no grain, or if it is gone
 * @param before the materials around the cell before the step, row by row. {@code after} has them after the step
 */
public record Explanation(
        int step,
        Point cell,
        String headline,
        List<Section> sections,
        List<Arrow> arrows,
        List<Applied> applied,
        Optional<Point> place,
        List<Integer> before,
        List<Integer> after) {

    /** The side of the square that {@code before} and {@code after} show. */
    public static final int SIDE = 5;

    public record Section(String title, List<String> sentences) {
        /** Whether it explains how the engine saves work, and not what the cell does. */
        public boolean isAboutEngine() {
            return title.equals(Explainer.CHUNK);
        }
    }

    /** One of the user's rules that has changed the cell. The stage and the rule count from 0. */
    public record Applied(int stage, int rule, String title) {}

    /** A move that was wanted, and whether it was made. */
    public record Arrow(Point from, Point to, boolean made) {}

    /** Returns each section after an empty line, with its title and then one line for each sentence. */
    public String sectionsAsText() {
        return sections.stream()
                .map(section -> "\n\n" + section.title() + "\n  " + String.join("\n  ", section.sentences()))
                .collect(Collectors.joining());
    }

    Explanation with(Section last) {
        List<Section> all = Stream.concat(sections.stream(), Stream.of(last)).toList();
        return new Explanation(step, cell, headline, all, arrows, applied, place, before, after);
    }
}
