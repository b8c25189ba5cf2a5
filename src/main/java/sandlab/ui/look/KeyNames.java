package sandlab.ui.look;

import org.apache.commons.lang3.SystemUtils;

/** Names keys as the user's keyboard does. */
public final class KeyNames {
    private KeyNames() {}

    /** Changes a shortcut such as "Ctrl+M" in a text to "⌘M" on macOS. */
    public static String forThisSystem(String text) {
        return forSystem(text, SystemUtils.IS_OS_MAC);
    }

    static String forSystem(String text, boolean mac) {
        return mac ? text.replace("Ctrl+", "⌘") : text;
    }
}
