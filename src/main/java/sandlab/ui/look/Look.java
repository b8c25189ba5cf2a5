package sandlab.ui.look;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import sandlab.drawing.Backdrop;
import sandlab.io.UserFolder;
import sandlab.material.Materials;
import sandlab.text.InputException;

/** The user's theme, colour palette and text size, which are stored in the user's folder. */
public final class Look {
    private static final List<Integer> TEXT_PERCENTS = List.of(85, 100, 115, 130, 150, 175);

    private final BooleanProperty light = new SimpleBooleanProperty();
    private final BooleanProperty safeColors = new SimpleBooleanProperty();
    private final IntegerProperty textPercent = new SimpleIntegerProperty(100);

    /** Loads the stored choices. {@code onFailure} is called if a later choice cannot be stored. */
    public Look(UserFolder folder, Consumer<Throwable> onFailure) {
        light.set(isLightIn(folder));
        safeColors.set(Boolean.parseBoolean(folder.setting("safeColors", "false")));
        TEXT_PERCENTS.stream()
                .filter(percent -> percent.toString().equals(folder.setting("textPercent", "")))
                .forEach(textPercent::set);
        Map.<String, ObservableValue<?>>of("lightTheme", light, "safeColors", safeColors, "textPercent", textPercent)
                .forEach((key, choice) -> choice.addListener((property, was, is) -> {
                    try {
                        folder.saveSetting(key, is.toString());
                    } catch (InputException e) {
                        onFailure.accept(e);
                    }
                }));
    }

    public static boolean isLightIn(UserFolder folder) {
        return Boolean.parseBoolean(folder.setting("lightTheme", "false"));
    }

    public BooleanProperty light() {
        return light;
    }

    public BooleanProperty safeColors() {
        return safeColors;
    }

    public ReadOnlyIntegerProperty textPercent() {
        return textPercent;
    }

    /** Makes the text larger by the given number of sizes, or smaller if the number is negative. */
    public void resizeText(int sizes) {
        int index = TEXT_PERCENTS.indexOf(textPercent.get()) + sizes;
        textPercent.set(TEXT_PERCENTS.get(Math.max(0, Math.min(TEXT_PERCENTS.size() - 1, index))));
    }

    public Backdrop backdrop() {
        return light.get() ? Backdrop.LIGHT : Backdrop.DARK;
    }

    /** Calls the listener whenever the theme or the palette changes. */
    public void onColorsChanged(Runnable listener) {
        light.addListener((property, was, is) -> listener.run());
        safeColors.addListener((property, was, is) -> listener.run());
    }

    /** Returns the materials with their display colours, which follow the theme and the palette. */
    public Materials colored(Materials materials) {
        return backdrop().colored(materials, safeColors.get());
    }
}
