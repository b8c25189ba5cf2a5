package sandlab.ui.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sandlab.json.JsonSplicer;
import sandlab.text.NumberFormats;

/**
 * A scenario's text in the form that the editor shows. Each long run of data is <i>folded</i>: a short mark stands in
 * its place, because nobody can edit it and it would make the editor slow. The editor also knows only one kind of line
 * end. {@link #unfold} undoes both changes.
 */
final class FoldedText {
    private static final String STRING = "\"(?:[^\"\\\\\r\n]++|\\\\.)*+\"";

    /** The state of a checkpoint, the lines of a pattern or the data of an image, if it is long. */
    private static final Pattern DATA =
            Pattern.compile("(\"state\": \\[\\s*)(\"[\\w+/=]+\"(?:,\\s*\"[\\w+/=]+\"){40,}+)"
                    + "|(\"pattern\": \\[\\s*)(" + STRING + "(?:,\\s*" + STRING + "){100,}+)"
                    + "|\"data:image/png;base64,[\\w+/=]{4000,}+\"");

    private static final Pattern MARK = Pattern.compile("\"‹folded (\\d{1,6}): [^›\"]*›\"");
    private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

    private final List<String> folds = new ArrayList<>();
    private final String folded;
    private final String shown;

    FoldedText(String text) {
        folded = DATA.matcher(text).replaceAll(match -> {
            int list = match.group(1) != null ? 1 : match.group(3) != null ? 3 : 0;
            folds.add(match.group(list == 0 ? 0 : list + 1));
            String size = NumberFormats.count(folds.get(folds.size() - 1).length() / 1000) + " kB";
            return (list == 0 ? "" : "$" + list) + "\"‹folded " + folds.size() + ": " + size
                    + (list == 0 ? " of image" : " of cells") + "›\"";
        });
        shown = folded.indexOf('\r') < 0 ? folded : LINE_END.matcher(folded).replaceAll("\n");
    }

    String shown() {
        return shown;
    }

    /** Returns the whole text for what the editor holds now. */
    String unfold(String edited) {
        return unfold(withLineEnds(edited), UnaryOperator.identity());
    }

    private String unfold(String edited, UnaryOperator<String> change) {
        return MARK.matcher(edited).replaceAll(mark -> {
            int index = Integer.parseInt(mark.group(1)) - 1;
            boolean known = index >= 0 && index < folds.size();
            return Matcher.quoteReplacement(known ? change.apply(folds.get(index)) : mark.group());
        });
    }

    /** Unfolds each mark within its line, so that a problem's line number is that of the editor. */
    String unfoldInLine(String edited) {
        return unfold(edited, data -> data.replace('\r', ' ').replace('\n', ' '));
    }

    /** The lines before and after the edited part get their own line ends back. The others get the file's first. */
    private String withLineEnds(String edited) {
        if (folded.indexOf('\r') < 0) {
            return edited;
        }
        List<String> ends =
                LINE_END.matcher(folded).results().map(MatchResult::group).toList();
        String[] old = shown.split("\n", -1);
        String[] lines = edited.split("\n", -1);
        int same = 0;
        while (same < Math.min(old.length, lines.length) && old[same].equals(lines[same])) {
            same++;
        }
        String usual = JsonSplicer.lineEndOf(folded);
        var text = new StringBuilder();
        for (int i = 0; i < lines.length - 1; i++) {
            int was = i < same ? i : i + old.length - lines.length;
            boolean known = was >= Math.min(i, same)
                    && was < ends.size()
                    && (old.length == lines.length || old[was].equals(lines[i]));
            text.append(lines[i]).append(known ? ends.get(was) : usual);
        }
        return text.append(lines[lines.length - 1]).toString();
    }
}
