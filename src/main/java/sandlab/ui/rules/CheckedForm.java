package sandlab.ui.rules;

import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import sandlab.ui.look.Dialogs;
import sandlab.ui.look.Widgets;

/** The rows of a dialog, and below them a message that says why OK cannot be pressed yet. */
final class CheckedForm extends GridPane {
    private final Label mistake = Widgets.withId("form-mistake", Widgets.wrappingLabel("", "form-mistake"));

    CheckedForm() {
        getStyleClass().addAll("help", "checked-form");
        var controls = new ColumnConstraints();
        controls.setHgrow(Priority.ALWAYS);
        getColumnConstraints().addAll(new ColumnConstraints(), controls);
    }

    void addField(String title, Node control) {
        Label label = Widgets.label(title);
        label.setLabelFor(control);
        addField(label, control);
    }

    void addField(Region title, Node control) {
        addRow(getRowCount(), Widgets.unshrinkable(title), control);
    }

    void addWide(Node node) {
        add(node, 0, getRowCount(), REMAINING, 1);
    }

    /** Says what is wrong, or "" if nothing is. */
    void setMistake(String message) {
        mistake.setText(message);
    }

    void show(Window owner, String title, Runnable onOk) {
        addWide(mistake);
        var dialog = new Dialog<ButtonType>();
        dialog.getDialogPane().setContent(this);
        dialog.getDialogPane().getButtonTypes().addAll(ButtonType.CANCEL, ButtonType.OK);
        dialog.getDialogPane()
                .lookupButton(ButtonType.OK)
                .disableProperty()
                .bind(mistake.textProperty().isNotEmpty());
        Dialogs.show(
                dialog,
                owner,
                title,
                answer -> answer.filter(ButtonType.OK::equals).ifPresent(ok -> onOk.run()));
    }
}
