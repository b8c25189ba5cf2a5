package sandlab.explain;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import sandlab.grid.Point;
import sandlab.material.Material;

/** Collects the sentences and arrows of an explanation, and keeps track of the grain that it is about. */
final class ExplanationBuilder {
    final Phrases phrases;
    final Point start;

    /** Where the grain is now. If the cell has no grain, this stays the cell that was asked about. */
    Point place;

    int material;
    boolean lost;

    private final Map<String, List<String>> sections = new LinkedHashMap<>();
    private final Set<Explanation.Arrow> arrows = new LinkedHashSet<>();
    private final List<Explanation.Applied> applied = new ArrayList<>();
    private final List<String> headlineParts = new ArrayList<>();

    ExplanationBuilder(Phrases phrases, Point start, int material) {
        this.phrases = phrases;
        this.start = start;
        this.material = material;
        place = start;
    }

    boolean hasGrain() {
        return material != Material.EMPTY;
    }

    /** Adds a sentence to a section. Each {@code %s} in the template is replaced by the next of the values. */
    @SuppressWarnings("AnnotateFormatMethod") // That annotation is in a library that sandlab does not use.
    void addSentence(String section, String template, Object... values) {
        Object[] wrapped = Stream.of(values)
                .map(value -> value instanceof Point at ? phrases.wrap(at) : value)
                .toArray();
        String sentence = Phrases.capitalised(template.formatted(wrapped));
        sections.computeIfAbsent(section, title -> new ArrayList<>()).add(sentence);
    }

    void addApplied(Explanation.Applied rule) {
        applied.add(rule);
    }

    void addArrow(Point from, Point to, boolean made) {
        arrows.add(new Explanation.Arrow(from, to, made));
    }

    /** Adds a phrase such as "falls to (3, 4)" to the headline, whose subject is the grain. */
    void addToHeadline(String whatItDoes) {
        headlineParts.add(whatItDoes);
    }

    void moveTo(Point to, String whatItDoes) {
        addArrow(place, to, true);
        addToHeadline(whatItDoes);
        place = phrases.wrap(to);
    }

    void stopFollowing(String whatItDoes) {
        addToHeadline(whatItDoes);
        material = Material.EMPTY;
        lost = true;
    }

    Explanation build(int step, int firstMaterial, String aboutValues, List<Integer> before, List<Integer> after) {
        boolean hadGrain = firstMaterial != Material.EMPTY;
        String subject = phrases.grain(firstMaterial, start);
        String verb = headlineParts.isEmpty()
                ? hadGrain ? "stays where it is" : "stays empty"
                : String.join(", and then ", headlineParts);
        String headline = Phrases.capitalised(subject) + " " + verb + "." + aboutValues;
        List<Explanation.Section> all = new ArrayList<>();
        sections.forEach((title, sentences) -> all.add(new Explanation.Section(title, sentences)));
        Optional<Point> end = hadGrain && !lost ? Optional.of(place) : Optional.empty();
        return new Explanation(
                step, start, headline, all, List.copyOf(arrows), List.copyOf(applied), end, before, after);
    }
}
