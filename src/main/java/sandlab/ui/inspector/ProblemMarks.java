package sandlab.ui.inspector;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.fxmisc.richtext.CodeArea;
import sandlab.text.Location;
import sandlab.text.Problem;
import sandlab.ui.look.Widgets;

/** Underlines the mistakes in an editor, and lists the first few. A click on one moves the caret to it. */
final class ProblemMarks extends VBox {
    private static final int MAX_LISTED = 3;
    private static final Pattern TOKEN = Pattern.compile("\"(\\\\.|[^\"\\\\]){0,200}\"|[\\w.+-]+|\\S");

    private final CodeArea editor;

    ProblemMarks(CodeArea editor) {
        this.editor = editor;
        setId("text-problems");
    }

    void show(List<Problem> found) {
        if (!getChildren().isEmpty()) {
            editor.clearStyle(0, editor.getLength());
            getChildren().clear();
        }
        for (Problem problem : found) {
            Location at = problem.location();
            int line = Math.max(0, Math.min(editor.getParagraphs().size(), at.line()) - 1);
            int column = Math.max(0, Math.min(editor.getParagraphLength(line), at.column()) - 1);
            Matcher token = TOKEN.matcher(editor.getText(line));
            if (token.find(column)) {
                editor.setStyle(line, token.start(), token.end(), List.of("mistake"));
            }
            if (getChildren().size() < MAX_LISTED) {
                Label label = Widgets.wrappingLabel("Line " + (line + 1) + ": " + problem.message(), "text-problem");
                label.setOnMouseClicked(event -> {
                    editor.moveTo(line, column);
                    editor.requestFollowCaret();
                    editor.requestFocus();
                });
                getChildren().add(label);
            }
        }
    }
}
