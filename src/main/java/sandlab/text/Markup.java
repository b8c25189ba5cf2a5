package sandlab.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a note's text into plain text, <code>**bold**</code> and <code>`code`</code>. Nothing else is markup. */
public final class Markup {
    /** As in Markdown, stars next to a space are only stars, so "2 ** 3 ** 4" stays as it is. */
    private static final Pattern MARKED = Pattern.compile("`([^`\\n]+)`|\\*\\*(?=[^\\s*])([^*\\n]+)(?<=\\S)\\*\\*");

    public enum Style {
        PLAIN,
        BOLD,
        CODE
    }

    public record Span(String text, Style style) {}

    private Markup() {}

    public static List<Span> spansOf(String text) {
        List<Span> spans = new ArrayList<>();
        Matcher marked = MARKED.matcher(text);
        int done = 0;
        while (marked.find()) {
            spans.add(new Span(text.substring(done, marked.start()), Style.PLAIN));
            spans.add(
                    marked.group(1) != null
                            ? new Span(marked.group(1), Style.CODE)
                            : new Span(marked.group(2), Style.BOLD));
            done = marked.end();
        }
        spans.add(new Span(text.substring(done), Style.PLAIN));
        return spans.stream().filter(span -> !span.text.isEmpty()).toList();
    }
}
