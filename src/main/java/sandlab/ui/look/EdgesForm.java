package sandlab.ui.look;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import org.apache.commons.lang3.StringUtils;
import sandlab.grid.Edges;
import sandlab.json.Setting;

/** A choice for each edge of a world: wall, open or wrap. Opposite edges start and stop wrapping together. */
public final class EdgesForm extends GridPane {
    /** In pairs of opposite edges. */
    private static final List<String> EDGES = List.of("left", "right", "top", "bottom");

    private static final String WALL = "wall";
    private static final String OPEN = "open";
    private static final String WRAP = "wrap";

    private final List<ChoiceBox<String>> choices = new ArrayList<>();
    private boolean updating;

    /** {@code onChange} is given the overrides for each choice of the user. */
    public EdgesForm(Consumer<List<Setting>> onChange) {
        getStyleClass().add("edges");
        for (String edge : EDGES) {
            int index = choices.size();
            var choice = new ChoiceBox<>(FXCollections.observableArrayList(WALL, OPEN, WRAP));
            choice.setId("edge-" + edge);
            choice.setValue(WALL);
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
        String help = "Grains leave through an open edge. Through a wrapped edge, they come back on the opposite side.";
        add(Widgets.wrappingLabel(help, "note"), 0, 2, REMAINING, 1);
    }

    public void show(Edges edges) {
        List<Boolean> open = List.of(edges.left(), edges.right(), edges.top(), edges.bottom());
        for (int i = 0; i < EDGES.size(); i++) {
            boolean wraps = i < 2 ? edges.wrapsX() : edges.wrapsY();
            showQuietly(i, wraps ? WRAP : open.get(i) ? OPEN : WALL);
        }
    }

    private List<Setting> choose(int index, String kind, boolean withOpposite) {
        List<Integer> changed = withOpposite ? List.of(index & ~1, index | 1) : List.of(index);
        changed.forEach(i -> showQuietly(i, kind));
        return changed.stream()
                .map(i -> new Setting("Edges", "world.edges." + EDGES.get(i), kind))
                .toList();
    }

    private void showQuietly(int index, String kind) {
        updating = true;
        choices.get(index).setValue(kind);
        updating = false;
    }
}
