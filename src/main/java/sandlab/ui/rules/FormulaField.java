package sandlab.ui.rules;

import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import sandlab.session.Session;
import sandlab.session.rules.ValueEdits;
import sandlab.ui.look.Widgets;

/** A box for one formula about a cell. It marks a mistake while the user types, and reports a correct formula on Enter, or when it loses the focus. */
final class FormulaField extends VBox {
    /** About so many characters fit in one line of the box. */
    private static final int LINE_LENGTH = 34;

    private final TextArea text = new TextArea();
    private final Label mistake = Widgets.wrappingLabel("", "formula-mistake");
    private final Session session;
    private final Consumer<String> onCommit;
    private String shown = "";

    /** {@code tools} are put at the right end of the caption's line. */
    FormulaField(String id, String caption, String prompt, Session session, Consumer<String> onCommit, Node... tools) {
        this.session = session;
        this.onCommit = onCommit;
        text.setId(id);
        text.setPromptText(prompt);
        text.setWrapText(true);
        text.setPrefColumnCount(2);
        text.setAccessibleText(caption);
        mistake.setId(id + "-mistake");
        text.textProperty().subscribe(typed -> check());
        text.focusedProperty().subscribe(this::commit);
        text.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.TAB) {
                event.consume();
                requestFocus();
            }
        });
        HBox head = Widgets.row("formula-head", Widgets.label(caption, "formula-caption"), Widgets.spacer());
        head.getChildren().addAll(tools);
        getChildren().addAll(head, text, mistake);
        getStyleClass().add("formula");
    }

    /** Shows a formula. Text that the user is typing stays, unless the formula has changed. */
    void show(String formula) {
        if (!formula.equals(shown)) {
            shown = formula;
            text.setText(formula);
        }
        check();
    }

    private void check() {
        String found = ValueEdits.mistakeIn(session.document(), text.getText());
        Controls.say(mistake, StringUtils.capitalize(found));
        Widgets.setPseudoClass(text, "danger", !found.isEmpty());
        text.setPrefRowCount(1 + text.getLength() / LINE_LENGTH);
    }

    private void commit() {
        String typed = text.getText().strip();
        if (!typed.equals(shown) && mistake.getText().isEmpty() && getScene() != null) {
            shown = typed;
            onCommit.accept(typed);
        }
    }
}
