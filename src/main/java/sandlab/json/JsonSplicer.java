package sandlab.json;

import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sandlab.json.JsonPairing.Pair;
import sandlab.json.JsonText.Brackets;
import sandlab.json.JsonText.Entry;

/**
 * Writes a changed tree into the text that it came from. Whatever has not changed is copied, with its comments, spaces
 * and line ends. The comments of a value that is replaced or removed stay where that value was.
 */
public final class JsonSplicer {
    private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

    private final JsonText source;
    private final String lineEnd;
    private final StringBuilder out = new StringBuilder();
    private int lineStart;

    /** Whether the output ends in a comment with two slashes, which would swallow more text on its line. */
    private boolean inLineComment;

    private JsonSplicer(String text) {
        source = new JsonText(text);
        lineEnd = lineEndOf(text);
    }

    /** Returns a text that parses to {@code changed}. {@code old} must be the tree that {@code text} parses to. */
    public static String splice(String text, Json old, Json changed) {
        var splicer = new JsonSplicer(text);
        int start = splicer.source.endOfGap(0);
        int end = splicer.source.endOfValue(start);
        splicer.write(text.substring(0, start));
        splicer.writeValue(start, end, old, changed);
        splicer.write(text.substring(end));
        return splicer.out.toString();
    }

    /** Returns the first line end of a text, which is the one to use for new lines. */
    public static String lineEndOf(String text) {
        return LINE_END.matcher(text)
                .results()
                .map(MatchResult::group)
                .findFirst()
                .orElse("\n");
    }

    /** Returns the comments of a text that is valid JSON. */
    public static List<String> commentsOf(String text) {
        return new JsonText(text).comments();
    }

    private void writeValue(int start, int end, Json old, Json changed) {
        List<Pair> pairs = old.isSameAs(changed) ? List.of() : JsonPairing.of(old, changed);
        if (!pairs.isEmpty() && !JsonPairing.valuesIn(old).isEmpty()) {
            writeBrackets(source.bracketsAt(start), JsonPairing.valuesIn(old), pairs);
            return;
        }
        String written = source.text().substring(start, end);
        if (old.isSameAs(changed)) {
            write(written);
            return;
        }
        for (String comment : commentsOf(written)) {
            writeGap(comment);
            write(inLineComment ? "" : " ");
        }
        writeNew(changed);
    }

    private void writeBrackets(Brackets old, List<Json> oldValues, List<Pair> pairs) {
        List<Entry> entries = old.entries();
        write(String.valueOf(old.open()));
        String newLine = leadOfNewLines(entries);
        boolean hasLines = entries.stream().anyMatch(entry -> hasLineEnd(entry.lead()));
        boolean endsInComma = entries.get(entries.size() - 1).hasComma();
        writeGap(old.remark());
        Set<Integer> kept = pairs.stream().map(Pair::oldIndex).collect(Collectors.toSet());
        int next = 0;
        for (int i = 0; i < pairs.size(); i++) {
            Pair pair = pairs.get(i);
            String comma = i < pairs.size() - 1 || endsInComma ? "," : "";
            String space = i == 0 ? "" : " ";
            if (pair.oldIndex() == JsonPairing.ADDED) {
                int width = out.length() - lineStart + pair.key().length();
                boolean fits = width + pair.value().source().length() <= JsonLayout.WIDTH;
                write((hasLines || !fits ? newLine : space) + pair.key());
                writeNew(pair.value());
                write(comma);
                continue;
            }
            for (; next <= pair.oldIndex(); next++) {
                if (!kept.contains(next)) {
                    writeCommentsOf(entries.get(next));
                }
            }
            Entry entry = entries.get(pair.oldIndex());
            // In a single line, only the first entry has no space before it.
            boolean firstHasChanged = (i == 0) != (pair.oldIndex() == 0);
            write((firstHasChanged && entry.lead().matches(" ?") ? space : entry.lead()) + entry.key());
            writeValue(entry.valueStart(), entry.valueEnd(), oldValues.get(pair.oldIndex()), pair.value());
            write(entry.beforeComma() + comma);
            writeGap(entry.remark());
        }
        entries.subList(next, entries.size()).forEach(this::writeCommentsOf);
        write(old.lastGap() + old.close());
    }

    /** Returns the line end and the indentation for an added entry: those of the last entry that starts a line. */
    private String leadOfNewLines(List<Entry> entries) {
        for (int i = entries.size() - 1; i >= 0; i--) {
            if (hasLineEnd(entries.get(i).lead())) {
                return lineEnd + indentationAtEndOf(entries.get(i).lead());
            }
        }
        return lineEnd + indentation() + JsonLayout.INDENT;
    }

    /** Writes the comments in and around a removed entry. They get their own lines if the entry had one. */
    private void writeCommentsOf(Entry removed) {
        String value = source.text().substring(removed.valueStart(), removed.valueEnd());
        String whole = removed.lead() + removed.key() + value + removed.beforeComma() + removed.remark();
        String lead = hasLineEnd(removed.lead()) ? lineEnd + indentationAtEndOf(removed.lead()) : " ";
        commentsOf(whole).forEach(comment -> writeGap(lead + comment));
    }

    private void writeNew(Json value) {
        write(JsonLayout.of(value, indentation()).replace("\n", lineEnd));
    }

    private void writeGap(String gap) {
        write(gap);
        List<String> comments = commentsOf(gap);
        if (!comments.isEmpty()) {
            inLineComment = comments.get(comments.size() - 1).startsWith("//");
        }
    }

    private void write(String text) {
        if (text.isEmpty()) {
            return;
        }
        boolean needsLineEnd = inLineComment && !JsonText.isLineEnd(text.charAt(0));
        String added = needsLineEnd ? lineEnd + indentation() + text : text;
        inLineComment = false;
        int lastLine = startOfLastLine(added);
        lineStart = lastLine > 0 ? out.length() + lastLine : lineStart;
        out.append(added);
    }

    /** Returns the indentation of the line that is being written. */
    private String indentation() {
        return indentationAt(out, lineStart);
    }

    private static String indentationAtEndOf(String gap) {
        return indentationAt(gap, startOfLastLine(gap));
    }

    /** The indentation is cut at the width of a line, so that repeating it cannot multiply the size of a file. */
    private static String indentationAt(CharSequence text, int start) {
        int end = start;
        while (end < Math.min(text.length(), start + JsonLayout.WIDTH) && " \t".indexOf(text.charAt(end)) >= 0) {
            end++;
        }
        return text.subSequence(start, end).toString();
    }

    private static boolean hasLineEnd(String text) {
        return startOfLastLine(text) > 0;
    }

    private static int startOfLastLine(String text) {
        return Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
    }
}
