package sandlab.ui;

import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;

/**
 * Sets the size of all text. It is the size that the user chose, unless that would leave the worlds too little room.
 * The text then shrinks until they have enough. It grows again when the window, the scenario or the choice changes.
 */
final class TextFit {
    private static final double USUAL_PIXELS = 13;
    private static final double MIN_PIXELS = 11;
    private static final double PRESENTING_SCALE = 1.3;
    private static final double SHRINK_FACTOR = 0.92;

    /** The window is at least this many letters wide and high. */
    private static final double MIN_WIDTH_EMS = 50;

    private static final double MIN_HEIGHT_EMS = 32;

    private final Scene scene;
    private final WindowParts parts;
    private final BooleanSupplier isCrowded;
    private final DoubleProperty pixels = new SimpleDoubleProperty();

    /** {@code isCrowded} is asked after each layout whether the worlds need more room. */
    TextFit(Scene scene, WindowParts parts, BooleanSupplier isCrowded) {
        this.scene = scene;
        this.parts = parts;
        this.isCrowded = isCrowded;
        scene.getRoot().styleProperty().bind(pixels.map(size -> "-fx-font-size: " + size + "px"));
        Stream.<ObservableValue<?>>of(
                        scene.widthProperty(),
                        scene.heightProperty(),
                        parts.look.textPercent(),
                        parts.presenting,
                        parts.inspector.open())
                .forEach(value -> value.addListener((property, was, is) -> reset()));
        parts.session.view().plotsShown().onChange(this::reset);
        parts.session.view().large().onChange(this::reset);
        parts.session.onOpen(document -> reset());
        scene.addPostLayoutPulseListener(this::shrink);
    }

    /** The size of the text, in pixels. */
    ObservableValue<Number> pixels() {
        return pixels;
    }

    private void reset() {
        double chosen =
                USUAL_PIXELS * parts.look.textPercent().get() / 100 * (parts.presenting.get() ? PRESENTING_SCALE : 1);
        double limit = Math.min(scene.getWidth() / MIN_WIDTH_EMS, scene.getHeight() / MIN_HEIGHT_EMS);
        pixels.set(Math.max(MIN_PIXELS, Math.min(chosen, Math.floor(limit))));
    }

    /** All tries happen within one pulse, so the user sees only the last. */
    private void shrink() {
        while (pixels.get() > MIN_PIXELS && isCrowded.getAsBoolean() && isCrowdedWhenSettled()) {
            pixels.set(Math.max(MIN_PIXELS, Math.floor(pixels.get() * SHRINK_FACTOR)));
            settle();
        }
    }

    private boolean isCrowdedWhenSettled() {
        settle();
        return isCrowded.getAsBoolean();
    }

    /** Wrapped text knows its height only after a layout has given it its width, so a second layout may be due. */
    private void settle() {
        scene.getRoot().applyCss();
        scene.getRoot().layout();
        scene.getRoot().layout();
    }
}
