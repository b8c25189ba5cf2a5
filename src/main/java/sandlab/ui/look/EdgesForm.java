package sandlab.ui.look;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import org.apache.commons.lang3.StringUtils;
import sandlab.grid.Edge;
import sandlab.grid.Edges;
import sandlab.json.Setting;
import sandlab.text.EnumNames;

/** A choice of the kind of each edge of a world. Opposite edges start and stop wrapping together. */
public final class EdgesForm extends GridPane {
    private static final List<String> KINDS =
            Stream.of(Edge.values()).map(EnumNames::of).toList();
    private static final String WRAP = EnumNames.of(Edge.WRAP);

    private final List<ChoiceBox<String>> choices = new ArrayList<>();
    private boolean updating;

    /** {@code onChange} is given the overrides for each choice of the user. */
    public EdgesForm(Consumer<List<Setting>> onChange) {
        getStyleClass().add("edges");
        for (String edge : Edges.NAMES) {
            int index = choices.size();
            var choice = new ChoiceBox<>(FXCollections.observableArrayList(KINDS));
            choice.setId("edge-" + edge);
            choice.setValue(EnumNames.of(Edge.WALL));
            choice.valueProperty().addListener((property, was, is) -> {
                if (!updating) {
                    onChange.accept(choose(index, is, was.equals(WRAP) || is.equals(WRAP)));
                }
            });
            choices.add(choice);
            Label label = Widgets.unshrinkable(Widgets.label(StringUtils.capitalize(edge) + " edge"));
            label.setLabelFor(choice);
            addRow(index / 2, label, choice);
        }
        String help =
                "Grains leave through an open edge. Through a wrapped edge, they come back on the opposite side. Beyond an endless edge, the world goes on.";
        add(Widgets.wrappingLabel(help, "note"), 0, 2, REMAINING, 1);
    }

    public void show(Edges edges) {
        for (int i = 0; i < choices.size(); i++) {
            showQuietly(i, EnumNames.of(edges.all().get(i)));
        }
    }

    private List<Setting> choose(int index, String kind, boolean withOpposite) {
        List<Integer> changed = withOpposite ? List.of(index & ~1, index | 1) : List.of(index);
        changed.forEach(i -> showQuietly(i, kind));
        return changed.stream()
                .map(i -> new Setting("Edges", "world.edges." + Edges.NAMES.get(i), kind))
                .toList();
    }

    private void showQuietly(int index, String kind) {
        updating = true;
        choices.get(index).setValue(kind);
        updating = false;
    }
}
