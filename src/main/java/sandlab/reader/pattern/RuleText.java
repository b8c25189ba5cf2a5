package sandlab.reader.pattern;

import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import sandlab.json.Spelling;
import sandlab.text.InputException;
import sandlab.text.Location;

/** A rule as a pattern file writes it, such as {@code B3/S23:T64,64}. The part after the colon describes the world. */
public record RuleText(String text, Location location) {
    /** The part before the colon, in lower case and without spaces. */
    String body() {
        return StringUtils.substringBefore(plain(), ':');
    }

    /** The part after the colon, in lower case and without spaces. It is "" if there is no colon. */
    String suffix() {
        return StringUtils.substringAfter(plain(), ':');
    }

    /** Returns this rule, or throws if the file has already named another. Versions of Golly disagree about which counts. */
    RuleText after(Optional<RuleText> earlier) {
        if (earlier.isPresent() && !agreesWith(earlier.get())) {
            throw error("differs from " + Spelling.quote(earlier.get().text) + " in line "
                    + earlier.get().location.line() + "; remove one of them");
        }
        return this;
    }

    /** Whether two texts name the same rule and world, such as {@code 23/3} and {@code B3/S23}. */
    private boolean agreesWith(RuleText other) {
        return suffix().equals(other.suffix()) && isSameRuleAs(other);
    }

    boolean isSameRuleAs(RuleText other) {
        return body().equals(other.body())
                || (LifeRule.tryParse(this).isPresent()
                        && LifeRule.tryParse(this).equals(LifeRule.tryParse(other)));
    }

    /** Returns an error whose message starts with the rule's name. */
    InputException error(String rest) {
        return new InputException(location, "the rule " + Spelling.quote(text) + " " + rest);
    }

    private String plain() {
        return StringUtils.deleteWhitespace(text).toLowerCase(Locale.ROOT);
    }
}
