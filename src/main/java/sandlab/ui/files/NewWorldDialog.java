package sandlab.ui.files;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.stage.Window;
import sandlab.document.ScenarioDocument;
import sandlab.json.Setting;
import sandlab.scenario.WorldSize;
import sandlab.session.BlankWorld;
import sandlab.text.NumberFormats;
import sandlab.ui.look.Dialogs;
import sandlab.ui.look.EdgesForm;
import sandlab.ui.look.Widgets;

/** Asks for the name, the size and the edges of a blank world. */
final class NewWorldDialog {
    private final TextField name = new TextField("New world");
    private final TextField width = Widgets.withId("new-width", new TextField("256"));
    private final TextField height = Widgets.withId("new-height", new TextField("160"));
    private final List<Setting> edges = new ArrayList<>();

    void show(Window owner, Consumer<ScenarioDocument> onCreate) {
        var form = new GridPane();
        form.getStyleClass().addAll("help", "checked-form");
        form.addRow(0, new Label("Name"), name);
        form.addRow(1, new Label("Width"), width);
        form.addRow(2, new Label("Height"), height);
        form.add(Widgets.label("In cells, from 1 to " + NumberFormats.count(WorldSize.MAX_SIDE), "note"), 1, 3);
        form.add(new EdgesForm(edges::addAll), 0, 4, GridPane.REMAINING, 1);
        var dialog = new Dialog<ButtonType>();
        dialog.getDialogPane().setContent(form);
        dialog.getDialogPane().getButtonTypes().addAll(ButtonType.CANCEL, ButtonType.OK);
        BooleanBinding invalid = Bindings.createBooleanBinding(
                () -> !isValidSide(width) || !isValidSide(height), width.textProperty(), height.textProperty());
        dialog.getDialogPane().lookupButton(ButtonType.OK).disableProperty().bind(invalid);
        Dialogs.show(dialog, owner, "New world", answer -> {
            if (answer.equals(Optional.of(ButtonType.OK))) {
                onCreate.accept(world());
            }
        });
        Platform.runLater(name::requestFocus);
    }

    private static boolean isValidSide(TextField field) {
        String text = field.getText().strip();
        return text.matches("[1-9]\\d{0,4}") && Integer.parseInt(text) <= WorldSize.MAX_SIDE;
    }

    private ScenarioDocument world() {
        return BlankWorld.of(name.getText(), width.getText(), height.getText()).with(edges);
    }
}
