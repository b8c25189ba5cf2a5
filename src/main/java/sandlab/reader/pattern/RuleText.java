package sandlab.reader.pattern;

import java.util.Locale;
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

    /** Whether two texts name the same rule and world, such as {@code 23/3} and {@code B3/S23}. */
    boolean agreesWith(RuleText other) {
        return suffix().equals(other.suffix())
                && (body().equals(other.body())
                        || (LifeRule.tryParse(this).isPresent()
                                && LifeRule.tryParse(this).equals(LifeRule.tryParse(other))));
    }

    /** Returns an error whose message starts with the rule's name. */
    InputException error(String rest) {
        return new InputException(location, "the rule " + Spelling.quote(text) + " " + rest);
    }

    private String plain() {
        return StringUtils.deleteWhitespace(text).toLowerCase(Locale.ROOT);
    }
}
