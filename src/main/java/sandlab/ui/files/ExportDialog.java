package sandlab.ui.files;

import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.stage.Window;
import sandlab.drawing.Backdrop;
import sandlab.text.EnumNames;
import sandlab.ui.look.CheckedForm;
import sandlab.ui.look.Widgets;

/** Asks for the size and the background of a picture, and for the steps of an animation. */
final class ExportDialog {
    private static final int MIN_SIDE = 100;
    private static final int MAX_SIDE = 8192;

    /** {@code withText} says whether the picture shows the names of the panes and the step. */
    record Choices(int width, int height, Backdrop backdrop, boolean withText, int firstStep, int lastStep) {}

    private final CheckedForm form = new CheckedForm();
    private final TextField width;
    private final TextField height;
    private final TextField from;
    private final TextField to;
    private final ChoiceBox<String> background = Widgets.withId("export-background", new ChoiceBox<>());
    private final CheckBox withText =
            Widgets.withId("export-text", new CheckBox("Show the names of the panes, and the step"));
    private final int earliest;

    /** The first step of {@code start} is also the earliest that can be chosen. */
    ExportDialog(Choices start, boolean animated) {
        earliest = start.firstStep;
        width = Widgets.field("export-width", Math.max(MIN_SIDE, Math.min(MAX_SIDE, start.width)));
        height = Widgets.field("export-height", Math.max(MIN_SIDE, Math.min(MAX_SIDE, start.height)));
        from = Widgets.field("export-from", start.firstStep);
        to = Widgets.field("export-to", start.lastStep);
        Stream.of(Backdrop.values()).map(EnumNames::of).forEach(background.getItems()::add);
        background.setValue(EnumNames.of(start.backdrop));
        withText.setSelected(start.withText);
        form.addField("Size", Widgets.row("export-size", width, new Label("×"), height, new Label("pixels")));
        form.addField("Background", background);
        if (animated) {
            form.addField("Steps", Widgets.row("export-steps", from, new Label("to"), to));
        }
        form.addWide(withText);
        form.checkWith(
                this::mistake, width.textProperty(), height.textProperty(), from.textProperty(), to.textProperty());
    }

    void show(Window owner, String title, Consumer<Choices> onOk) {
        form.show(
                owner,
                title,
                () -> onOk.accept(new Choices(
                        side(width).orElseThrow(),
                        side(height).orElseThrow(),
                        Backdrop.values()[background.getSelectionModel().getSelectedIndex()],
                        withText.isSelected(),
                        step(from).orElseThrow(),
                        step(to).orElseThrow())));
    }

    private String mistake() {
        if (side(width).isEmpty() || side(height).isEmpty()) {
            return "The width and the height must be whole numbers from " + MIN_SIDE + " to " + MAX_SIDE + ".";
        } else if (step(from).isEmpty() || step(to).isEmpty()) {
            return "The steps must be whole numbers, and at least " + earliest + ".";
        }
        return step(from).getAsInt() > step(to).getAsInt() ? "The first step must not come after the last." : "";
    }

    private static OptionalInt side(TextField field) {
        return Widgets.wholeNumberIn(field, MIN_SIDE, MAX_SIDE);
    }

    private OptionalInt step(TextField field) {
        return Widgets.wholeNumberIn(field, earliest, Integer.MAX_VALUE);
    }
}
