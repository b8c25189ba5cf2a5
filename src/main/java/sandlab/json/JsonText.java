package sandlab.json;

import java.util.ArrayList;
import java.util.List;

/**
 * Finds the values, comments and spaces in a text that {@link JsonTreeParser} has accepted. A <i>gap</i> is a run of
 * spaces, line ends and comments. Every position is an index into the text.
 */
record JsonText(String text) {
    /**
     * A member of an object or an item of a list, cut into the pieces in which it was written.
     *
     * @param lead the gap before the entry
     * @param key the key, the colon and the gaps around the colon. It is empty for an item of a list
     * @param beforeComma the gap between the value and its comma. It is empty if there is no comma
     * @param remark the comments after the entry, if nothing else follows on their line
     */
    record Entry(
            String lead,
            String key,
            int valueStart,
            int valueEnd,
            String beforeComma,
            boolean hasComma,
            String remark) {}

    /**
     * An object or a list, cut into the pieces in which it was written.
     *
     * @param remark the comments after the opening bracket, if nothing else follows on their line
     * @param lastGap the gap before the closing bracket
     */
    record Brackets(char open, String remark, List<Entry> entries, String lastGap, char close) {}

    Brackets bracketsAt(int start) {
        List<Entry> entries = new ArrayList<>();
        int at = endOfRemark(start + 1);
        String firstRemark = text.substring(start + 1, at);
        int next = endOfGap(at);
        for (; !isClosingBracket(next); next = endOfGap(at)) {
            int valueStart = text.charAt(start) == '{' ? endOfGap(endOfGap(endOfToken(next)) + 1) : next;
            int valueEnd = endOfValue(valueStart);
            int comma = endOfGap(valueEnd);
            boolean hasComma = text.charAt(comma) == ',';
            int remark = hasComma ? comma + 1 : valueEnd;
            int end = endOfRemark(remark);
            entries.add(new Entry(
                    text.substring(at, next),
                    text.substring(next, valueStart),
                    valueStart,
                    valueEnd,
                    hasComma ? text.substring(valueEnd, comma) : "",
                    hasComma,
                    text.substring(remark, end)));
            at = end;
        }
        return new Brackets(text.charAt(start), firstRemark, entries, text.substring(at, next), text.charAt(next));
    }

    /** Returns the comments of the text. A comment that starts with two slashes does not include its line end. */
    List<String> comments() {
        List<String> comments = new ArrayList<>();
        for (int at = 0; at < text.length(); ) {
            int end = endOfToken(at);
            if (text.charAt(at) == '/') {
                comments.add(text.substring(at, end));
            }
            at = end;
        }
        return comments;
    }

    int endOfGap(int start) {
        int at = start;
        while (at < text.length() && " \t\r\n/".indexOf(text.charAt(at)) >= 0) {
            at = endOfToken(at);
        }
        return at;
    }

    int endOfValue(int start) {
        int at = start;
        int depth = 0;
        do {
            depth += "[{".indexOf(text.charAt(at)) >= 0 ? 1 : isClosingBracket(at) ? -1 : 0;
            at = endOfToken(at);
        } while (depth > 0);
        return at;
    }

    static boolean isLineEnd(char character) {
        return character == '\n' || character == '\r';
    }

    private boolean isClosingBracket(int at) {
        return text.charAt(at) == ']' || text.charAt(at) == '}';
    }

    /** Returns the end of the line if it has only a gap after {@code start}, and otherwise returns {@code start}. */
    private int endOfRemark(int start) {
        int at = start;
        while (" \t/".indexOf(text.charAt(at)) >= 0) {
            at = endOfToken(at);
        }
        return isLineEnd(text.charAt(at)) ? at : start;
    }

    /** A token is a string, a comment, a number, a word such as {@code true}, or any other single character. */
    private int endOfToken(int start) {
        int at = start + 1;
        if (text.charAt(start) == '"') {
            while (text.charAt(at) != '"') {
                at += text.charAt(at) == '\\' ? 2 : 1;
            }
            return at + 1;
        }
        if (text.startsWith("/*", start)) {
            return text.indexOf("*/", start + 2) + 2;
        }
        boolean comment = text.charAt(start) == '/';
        while (at < text.length() && (comment ? !isLineEnd(text.charAt(at)) : isInWord(start) && isInWord(at))) {
            at++;
        }
        return at;
    }

    private boolean isInWord(int at) {
        return Character.isLetterOrDigit(text.charAt(at)) || "+-.".indexOf(text.charAt(at)) >= 0;
    }
}
