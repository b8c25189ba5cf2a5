package sandlab.ui.look;

import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.stage.Window;

/** The rows of a dialog, and below them a message that says why OK cannot be pressed yet. */
public final class CheckedForm extends GridPane {
    private final Label mistake = Widgets.withId("form-mistake", Widgets.wrappingLabel("", "form-mistake"));

    /** The grid's own count leaves out hidden rows, so a later row would be put on top of one. */
    private int rows;

    public CheckedForm() {
        getStyleClass().addAll("help", "checked-form");
        // Some Linux window managers give a new dialog only its minimum size.
        setMinHeight(USE_PREF_SIZE);
        var controls = new ColumnConstraints();
        controls.setHgrow(Priority.ALWAYS);
        getColumnConstraints().addAll(new ColumnConstraints(), controls);
    }

    public void addField(String title, Node control) {
        Label label = Widgets.label(title);
        label.setLabelFor(control);
        addField(label, control);
    }

    public void addField(Region title, Node control) {
        addRow(rows++, Widgets.unshrinkable(title), control);
    }

    public void addWide(Node node) {
        add(node, 0, rows++, REMAINING, 1);
    }

    /** Says what is wrong, or "" if nothing is. */
    public void setMistake(String message) {
        mistake.setText(message);
    }

    /** Gives the dialog the size that the form needs. Call this after showing or hiding rows. */
    public void fitWindow() {
        if (getScene() != null) {
            getScene().getWindow().sizeToScene();
        }
    }

    /** Runs a check now and whenever one of the values changes. The check returns what is wrong, or "". */
    public void checkWith(Supplier<String> check, ObservableValue<?>... values) {
        Stream.of(values).forEach(value -> value.addListener((property, was, is) -> setMistake(check.get())));
        setMistake(check.get());
    }

    public void show(Window owner, String title, Runnable onOk) {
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
