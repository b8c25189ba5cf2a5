package sandlab.text;

import org.apache.commons.lang3.StringUtils;

/**
 * A mistake in the input. The message says what is wrong, and what would be right. Whatever it quotes, it is one line
 * of bounded length that cannot steer a terminal.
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
