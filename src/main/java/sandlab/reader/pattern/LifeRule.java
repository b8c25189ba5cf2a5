package sandlab.reader.pattern;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/**
 * A rule in which a cell's next state depends only on its own state and on how many of its neighbours are alive. With
 * two states it is called <i>Life-like</i>. With more it is called <i>Generations</i>: a live cell that does not survive
 * passes through each of the higher states, one in each step, and then it is dead.
 *
 * @param birth the numbers of live neighbours with which a dead cell comes alive
 * @param survival the numbers of live neighbours with which a live cell stays alive
 * @param neighbours 8, or 4 for only the cells that share a side
 */
record LifeRule(List<Integer> birth, List<Integer> survival, int states, int neighbours) {
    static final LifeRule LIFE = new LifeRule(List.of(3), List.of(2, 3), 2, 8);

    /** Each state needs one rule, and a stage may have this many rules. */
    static final int MAX_STATES = 100;

    private static final Set<String> NAMES_OF_LIFE = Set.of("life", "conway", "conway'slife", "conwayslife");

    /** Matches B3/S23, S23/B3, b3s23 and 23/3, and with a number of states B2/S/C3, B2/S/3, /2/3 and g3b2s. */
    private static final Pattern NOTATION = Pattern.compile("(?:g(?<statesFirst>\\d{1,9}+)/?(?=[bs]))?"
            + "(?<label1>[bs]?)(?<digits1>\\d*+)(?<slash>[/_]?)(?<label2>[bs]?)(?<digits2>\\d*+)"
            + "(?:/[cg]?(?<statesLast>\\d{1,9}))?(?<four>v?)");

    /** A family of rules that sandlab cannot run, and the look of its notation. */
    private record Family(String notation, String description) {}

    private static final List<Family> OTHER_FAMILIES = List.of(
            new Family(
                    "r\\d+,.*|\\d+,\\d+,\\d+,\\d+,\\d+", "a Larger than Life rule, which looks at more distant cells"),
            new Family("map[a-z\\d+/=]{6,}", "a MAP rule, which is non-totalistic: it lists every neighbourhood"),
            new Family("w\\d+", "a one-dimensional Wolfram rule"),
            new Family("[bs]?[\\d/][-\\d/_bscgomp]*h", "a rule for a hexagonal grid"),
            new Family("[bs]?[\\d/][\\d/_bscgxyz]*l[a-z]?", "a rule for a triangular grid"),
            new Family(
                    "(?=.*\\d-?[cekainyqjrtwz])[bs/]*\\d[-\\d/_bsgcekainyqjrtwz]*",
                    "non-totalistic: it asks where the live neighbours are, and not only how many there are"),
            new Family("(?![bs]\\d)[a-z][^/]*", "the name of a rule table, or a nickname"));

    /** Reads a rule, or throws an error that says why sandlab cannot run it. */
    static LifeRule parse(RuleText text) {
        LifeRule rule = tryParse(text).orElseThrow(() -> text.error(whyUnreadable(text.body())));
        for (List<Integer> counts : List.of(rule.birth, rule.survival)) {
            if (counts.stream().anyMatch(count -> count > rule.neighbours)) {
                throw text.error("counts " + counts.get(counts.size() - 1) + " neighbours, but a cell has only "
                        + rule.neighbours);
            }
        }
        if (rule.birth.contains(0) && !(rule.flashes() && text.suffix().matches("t0*[1-9]\\d*(,0*[1-9]\\d*)?"))) {
            throw text.error(
                    "has B0: every dead cell far from the pattern comes alive. "
                            + (rule.flashes()
                                    ? "That needs a world with no outside, so give it a torus, as in " + rule.notation()
                                            + ":T64,64"
                                    : "Golly runs another rule in its place, so sandlab would not give the same cells; write it as \"stages\" in a scenario"));
        }
        if (rule.states < 2 || rule.states > MAX_STATES) {
            throw text.error("has " + rule.states + " as its number of states, but sandlab can run 2 to " + MAX_STATES);
        }
        return rule;
    }

    /** Reads the notation, and does not check the numbers. Returns empty for any other kind of rule. */
    static Optional<LifeRule> tryParse(RuleText text) {
        if (NAMES_OF_LIFE.contains(text.body())) {
            return Optional.of(LIFE);
        }
        Matcher parts = NOTATION.matcher(text.body());
        if (!parts.matches()) {
            return Optional.empty();
        }
        String first = parts.group("label1");
        String second = parts.group("label2");
        boolean unclear = first.equals(second)
                && (!first.isEmpty() || !parts.group("slash").equals("/"));
        if (unclear || (parts.group("statesFirst") != null && parts.group("statesLast") != null)) {
            return Optional.empty();
        }
        // Without letters, survival comes first.
        boolean birthFirst = first.equals("b") || second.equals("s");
        String states = Objects.requireNonNullElse(
                parts.group("statesFirst"), Objects.requireNonNullElse(parts.group("statesLast"), "2"));
        return Optional.of(new LifeRule(
                counts(parts.group(birthFirst ? "digits1" : "digits2")),
                counts(parts.group(birthFirst ? "digits2" : "digits1")),
                Integer.parseInt(states),
                parts.group("four").isEmpty() ? 8 : 4));
    }

    /** Whether an empty world is full after one step, and empty again after the next. Golly has the true cells of such a rule at every even step. */
    boolean flashes() {
        return states == 2 && birth.contains(0) && !survival.contains(neighbours);
    }

    /** The rule in B/S notation, such as {@code B3/S23} or {@code B2/S/C3}. */
    String notation() {
        return "B" + digits(birth) + "/S" + digits(survival) + (states > 2 ? "/C" + states : "")
                + (neighbours == 4 ? "V" : "");
    }

    /** The rule as Golly writes it. For more than two states, it puts survival first, and has no letters. */
    String notationOfGolly() {
        return states == 2
                ? notation()
                : digits(survival) + "/" + digits(birth) + "/" + states + (neighbours == 4 ? "V" : "");
    }

    private static String whyUnreadable(String body) {
        // The start of a rule shows its family, and a regular expression could be slow on a very long text.
        String start = StringUtils.left(body, 200);
        return OTHER_FAMILIES.stream()
                .filter(family -> start.matches(family.notation))
                .map(family -> "is " + family.description
                        + ". sandlab opens Life-like rules, such as B3/S23, and Generations rules, such as B2/S/C3."
                        + " To use only the cells, paint the pattern in a scenario")
                .findFirst()
                .orElse("is not understood; write it like B3/S23, or with a number of states like B2/S/C3");
    }

    private static List<Integer> counts(String digits) {
        return digits.chars()
                .map(digit -> digit - '0')
                .distinct()
                .sorted()
                .boxed()
                .toList();
    }

    private static String digits(List<Integer> counts) {
        return counts.stream().map(String::valueOf).collect(Collectors.joining());
    }
}
