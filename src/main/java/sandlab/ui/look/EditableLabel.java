package sandlab.ui.look;

import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;

/** A label whose text can be changed by double-clicking it. Enter or a click elsewhere confirms, and Esc cancels. */
public final class EditableLabel extends StackPane {
    /** The style class of the text field. While it has the focus, Esc belongs to it. */
    public static final String EDITOR = "inline-editor";

    private final Label label;

    /** Editing starts with the text that {@code current} gives, and {@code onEdit} is given a changed text. */
    public EditableLabel(Label label, String help, Supplier<String> current, Consumer<String> onEdit) {
        super(label);
        this.label = label;
        setAlignment(Pos.CENTER_LEFT);
        label.setMaxWidth(Double.MAX_VALUE);
        Widgets.explain(label, help);
        label.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                edit(current.get(), onEdit);
            }
        });
    }

    private void edit(String old, Consumer<String> onEdit) {
        var field = new TextField(old);
        field.getStyleClass().add(EDITOR);
        field.setPromptText(label.getText());
        field.setOnAction(event -> requestFocus());
        field.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                field.setText(old);
                requestFocus();
            } else if (event.isShortcutDown() && (event.getCode() == KeyCode.S || event.getCode() == KeyCode.Q)) {
                // Saving and quitting must see the typed text.
                requestFocus();
            }
        });
        // The focus owner is watched, because a field also loses its focus when the whole window does.
        getChildren().setAll(field);
        field.requestFocus();
        getScene().focusOwnerProperty().addListener(new ChangeListener<Node>() {
            @Override
            public void changed(ObservableValue<? extends Node> property, Node was, Node is) {
                property.removeListener(this);
                Platform.runLater(() -> getChildren().setAll(label));
                if (!field.getText().strip().equals(old)) {
                    onEdit.accept(field.getText().strip());
                }
            }
        });
    }
}
