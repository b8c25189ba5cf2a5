package sandlab.text;

import java.util.Locale;

/** Converts enum constants to the words that are used in files and on screen. */
public final class EnumNames {
    private EnumNames() {}

    /** Returns a constant's name in lower case with hyphens: {@code LEFT_TO_RIGHT} becomes "left-to-right". */
    public static String of(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
