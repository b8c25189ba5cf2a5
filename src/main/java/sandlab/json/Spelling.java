package sandlab.json;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;
import tools.jackson.core.io.JsonStringEncoder;

/** Quotes the user's text in error messages, and suggests corrections for typos. */
public final class Spelling {
    private static final int MAX_QUOTE_LENGTH = 60;

    private Spelling() {}

    /** Quotes and shortens text. Control characters are escaped, so they cannot end a line or control a terminal. */
    public static String quote(String text) {
        return quoteWhole(text.length() > MAX_QUOTE_LENGTH ? text.substring(0, MAX_QUOTE_LENGTH) + "..." : text);
    }

    public static String quoteWhole(String text) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsCharArray(text)) + '"';
    }

    public static String nearest(String word, Collection<String> known) {
        return known.stream()
                .min(Comparator.comparingInt(candidate -> distance(word, candidate)))
                .orElse("");
    }

    /** Returns advice for an unknown word: the known word that was probably meant, or else all the known words. */
    public static String suggest(String word, Collection<String> known) {
        return correction(word, known)
                .map(meant -> "did you mean " + quote(meant) + "?")
                .orElseGet(() -> "the choices are " + String.join(", ", known));
    }

    /** Returns the known word that {@code word} is probably a typo of: the nearest one, if two edits or fewer away. */
    static Optional<String> correction(String word, Collection<String> known) {
        return Optional.of(nearest(word, known)).filter(nearest -> distance(word, nearest) <= 2);
    }

    private static int distance(String one, String other) {
        return LevenshteinDistance.getDefaultInstance().apply(normalised(one), normalised(other));
    }

    /** Returns the start of a word in lower case. The edit distance of two long words would be slow to compute. */
    private static String normalised(String word) {
        return StringUtils.left(word, MAX_QUOTE_LENGTH).toLowerCase(Locale.ROOT);
    }
}
