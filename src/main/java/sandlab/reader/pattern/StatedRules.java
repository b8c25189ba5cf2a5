package sandlab.reader.pattern;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import sandlab.json.Spelling;
import sandlab.text.Location;
import sandlab.text.Problem;

/**
 * Collects all that a pattern file says about its rule. A rule can stand in the header, or in a comment such as {@code Rule: B36/S23}. A
 * comment may also mention a rule in passing. Only a file that has none of these runs as Life.
 */
public final class StatedRules {
    /** Matches a comment that is about the rule, as "Rule: 23/36" and "Rule HighLife" are, but not "Rule 30 is another one". */
    private static final Pattern STATEMENT = Pattern.compile(
            "(?i)\\s*+(?:the\\s++)?rule(?:s|string)?+\\s*+(?:(?:[:=]|(?:is\\s++)?(?=[bs]?\\d*+/))\\s*+(\\S.*+)|(\\S++)\\s*+$)");

    /** Matches B36/S23 and the like anywhere, and 23/36 only after the word "rule", because it could be a date or a speed. */
    private static final Pattern NOTATION = Pattern.compile(
            "(?i)(?:^|[^\\w/])((?:b[-\\w]*+/s|s\\d*+/b)[-\\w/]*+(?::\\w[\\d,]*\\d)?)|rule(?:\\s++is)?[\\s:=]*+(\\d*+/\\d[\\w/]*+(?::\\w[\\d,]*\\d)?)");

    private Optional<RuleText> inHeader = Optional.empty();
    private final List<RuleText> stated = new ArrayList<>();
    private final List<RuleText> mentioned = new ArrayList<>();

    /** Adds a rule from the place that the format has for it. Throws if the file has named another one there. */
    void declare(RuleText rule) {
        inHeader = Optional.of(rule.after(inHeader));
    }

    /** Looks for rules in a line of comment. Its text begins at {@code from}, after the mark that starts a comment. */
    void readComment(String line, int from, Location start) {
        // Real comments are short, and a regular expression could be slow on a very long one.
        String text = StringUtils.mid(line, from, 2000);
        BiFunction<Matcher, Integer, RuleText> ruleAt = (found, group) -> new RuleText(
                found.group(group),
                new Location(start.source(), start.line(), start.column() + from + found.start(group)));
        List<RuleText> notations = new ArrayList<>();
        for (Matcher found = NOTATION.matcher(text); found.find(); ) {
            RuleText rule = ruleAt.apply(found, found.group(1) == null ? 2 : 1);
            if (StringUtils.containsAny(rule.text(), "0123456789")) {
                notations.add(rule);
            }
        }
        Matcher statement = STATEMENT.matcher(text);
        if (!statement.matches()) {
            mentioned.addAll(notations);
        } else {
            stated.add(
                    notations.isEmpty()
                            ? ruleAt.apply(statement, statement.group(1) == null ? 2 : 1)
                            : notations.get(0));
        }
    }

    /** Returns the rule that the header names, or else the first that a comment states. It does not check the others. */
    public Optional<RuleText> first() {
        return inHeader.or(() -> stated.stream().findFirst());
    }

    /** Returns the rule to run, or empty for Life. Throws if the file leaves a doubt. */
    public Optional<RuleText> toRun() {
        if (inHeader.isPresent()) {
            return inHeader;
        }
        stated.forEach(rule -> rule.after(first()));
        Optional<RuleText> doubtful = mentioned.stream()
                .filter(rule -> !LifeRule.tryParse(rule).equals(Optional.of(LifeRule.LIFE)))
                .findFirst();
        if (stated.isEmpty() && doubtful.isPresent()) {
            throw doubtful.get()
                    .error(
                            "is mentioned here, but the file does not say which rule it is for; add a comment such as \"Rule: "
                                    + doubtful.get().text() + "\" or \"Rule: B3/S23\"");
        }
        return first();
    }

    /** Returns a warning for each comment that states another rule than the header does. */
    List<Problem> warnings() {
        return stated.stream()
                .filter(rule -> inHeader.filter(own -> LifeRule.tryParse(rule).isPresent() && !own.isSameRuleAs(rule))
                        .isPresent())
                .map(rule -> new Problem(
                        rule.location(),
                        "this comment names the rule " + Spelling.quote(rule.text())
                                + ", but the header's rule is used"))
                .toList();
    }
}
