package sandlab.experiment.sweep;

import java.util.List;
import java.util.stream.Collectors;

/** Quotes words so that a POSIX shell takes them literally. */
public final class Shell {
    private Shell() {}

    public static String line(List<String> words) {
        return words.stream().map(Shell::quote).collect(Collectors.joining(" "));
    }

    static String quote(String text) {
        return text.matches("[\\w./=:,+-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
    }
}
