package sandlab.ui.look;

import javafx.scene.Node;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import sandlab.text.EnumNames;
import sandlab.text.Markup;

/** Shows text with {@link Markup}. The text is never read as HTML or as a style. */
public final class MarkedText extends TextFlow {
    private String source = "";

    public MarkedText(String id) {
        setId(id);
        getStyleClass().add("marked-text");
    }

    /** Lessons say Ctrl, which is shown as ⌘ on macOS. */
    public void show(String text) {
        if (!text.equals(source)) {
            source = text;
            getChildren()
                    .setAll(Markup.spansOf(KeyNames.forThisSystem(text)).stream()
                            .map(MarkedText::nodeOf)
                            .toList());
        }
    }

    private static Node nodeOf(Markup.Span span) {
        var text = new Text(span.text());
        text.getStyleClass().addAll("span", "span-" + EnumNames.of(span.style()));
        return text;
    }
}
