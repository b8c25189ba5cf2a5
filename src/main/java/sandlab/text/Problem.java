package sandlab.text;

import org.apache.commons.lang3.StringUtils;

/**
 * A mistake in the user's input. The message says what is wrong and how to fix it. It is cut to a max length, and its
 * control characters are replaced, so that quoted input cannot add lines or control a terminal.
 */
public record Problem(Location location, String message) {
    private static final int MAX_LENGTH = 1500;

    public Problem {
        message = printable(message);
    }

    @Override
    public String toString() {
        return printable(location.toString()) + ": " + message;
    }

    private static String printable(String text) {
        return StringUtils.abbreviateMiddle(text, " ... ", MAX_LENGTH).replaceAll("\\p{Cc}", " ");
    }
}
