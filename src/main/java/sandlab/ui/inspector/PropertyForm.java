package sandlab.ui.inspector;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import sandlab.session.Session;
import sandlab.ui.look.Rows;
import sandlab.ui.look.Widgets;
import sandlab.ui.rules.MovementPicture;

/** Rows that each show one value of the scenario, and let the user change it. */
final class PropertyForm extends VBox {
    private final Session session;
    private List<Row> rows = List.of();

    /** A value, and the picture that stands before it, if it has one. */
    record Row(PropertyItem item, Optional<MovementPicture> picture) {}

    PropertyForm(Session session) {
        this.session = session;
        getStyleClass().add("property-form");
        // If a value was rejected, its control must show the old value again.
        session.problems().onChange(() -> {
            if (!session.problems().get().isEmpty()) {
                rebuild();
            }
        });
    }

    void show(List<PropertyItem> items) {
        showRows(items.stream().map(item -> new Row(item, Optional.empty())).toList());
    }

    void showRows(List<Row> next) {
        boolean looksSame = next.size() == rows.size()
                && IntStream.range(0, next.size())
                        .allMatch(i -> next.get(i).item.looksLike(rows.get(i).item)
                                && next.get(i).picture.equals(rows.get(i).picture));
        rows = next;
        if (!looksSame) {
            rebuild();
        }
    }

    private void rebuild() {
        Rows.replace(this, rows.stream().map(this::view).toList());
    }

    private Node view(Row row) {
        PropertyItem item = row.item();
        Control control = item.control(value -> rows.stream()
                .map(Row::item)
                .filter(now -> now.path().equals(item.path()))
                .findFirst()
                .ifPresent(now -> session.editor().revise(now.writer().apply(value))));
        Label name = Widgets.unshrinkable(Widgets.label(row.picture().isPresent() ? "Chance" : item.name()));
        name.setLabelFor(control);
        name.setTooltip(new Tooltip(item.help()));
        control.setTooltip(name.getTooltip());
        Widgets.unshrinkable(control);
        return row.picture()
                .map(picture -> Widgets.row("move", picture.view(), name, control))
                .orElseGet(() -> Widgets.row("property", name, control));
    }
}
