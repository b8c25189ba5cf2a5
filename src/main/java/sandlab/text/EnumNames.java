package sandlab.text;

import java.util.Locale;

/** The words for choices, in files and on screen. */
public final class EnumNames {
    private EnumNames() {}

    /** {@code LEFT_TO_RIGHT} is left-to-right. */
    public static String of(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
