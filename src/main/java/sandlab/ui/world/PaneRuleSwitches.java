package sandlab.ui.world;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import sandlab.rule.stage.PictureRule;
import sandlab.rule.stage.Stage;
import sandlab.ui.look.Rows;
import sandlab.ui.look.Widgets;

/** The part of a pane's settings that switches single rules of the stages on and off. */
final class PaneRuleSwitches extends ScrollPane {
    private static final int MAX_HEIGHT = 170;

    private final BiConsumer<String, String> onChange;
    private final VBox rows = Widgets.column("rule-switches");

    /** {@code onChange} is given the path and the value of an override. */
    PaneRuleSwitches(BiConsumer<String, String> onChange) {
        this.onChange = onChange;
        setContent(rows);
        setFitToWidth(true);
        setMaxHeight(MAX_HEIGHT);
        // Long names are cut short, so that they do not widen the popup.
        setPrefViewportWidth(1);
    }

    void show(List<Stage> stages) {
        List<Node> nodes = new ArrayList<>();
        for (int number = 0; number < stages.size(); number++) {
            Stage stage = stages.get(number);
            String name = stage.name().isEmpty() ? "" : ": " + stage.name();
            nodes.add(Widgets.label("Stage " + (number + 1) + name, "form-heading"));
            for (int position = 0; position < stage.rules().size(); position++) {
                nodes.add(switchFor(stage.rules().get(position), number, position));
            }
        }
        Rows.replace(rows, nodes);
        Widgets.setShown(this, !stages.isEmpty());
    }

    private Node switchFor(PictureRule rule, int stage, int position) {
        String path = "stages." + stage + ".rules." + position + ".enabled";
        var box = new CheckBox(StringUtils.capitalize(rule.title(position)));
        box.setId(path.replace('.', '-'));
        box.setMnemonicParsing(false);
        box.setSelected(rule.enabled());
        box.setOnAction(event -> onChange.accept(path, String.valueOf(box.isSelected())));
        return box;
    }
}
