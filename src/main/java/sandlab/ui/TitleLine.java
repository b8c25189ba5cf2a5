package sandlab.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import sandlab.document.Bookmark;
import sandlab.grid.Rect;
import sandlab.json.Setting;
import sandlab.json.Spelling;
import sandlab.scenario.Scenario;
import sandlab.session.Session;
import sandlab.ui.look.EditableLabel;
import sandlab.ui.look.FittingRow;
import sandlab.ui.look.Widgets;

/** The line above the panes, with the scenario's name and description. In Present it names the current bookmark. */
final class TitleLine extends StackPane {
    private static final double MIN_TEXT_EMS = 14;

    private final WindowParts parts;
    private final Label name = Widgets.withId("scenario-name", Widgets.wrappingLabel("", "scenario-name"));
    private final Label description = Widgets.wrappingLabel("", "description");
    private final Label size = Widgets.label("", "note");
    private final Node editableDescription;
    private final FittingRow row;

    TitleLine(WindowParts parts) {
        this.parts = parts;
        Session session = parts.session;
        Node editableName = editable(name, "name", () -> session.scenario().name());
        editableDescription =
                editable(description, "description", () -> session.scenario().description());
        row = new FittingRow(
                        "scenario-heading",
                        editableDescription,
                        MIN_TEXT_EMS,
                        editableName,
                        editableDescription,
                        size,
                        parts.scenes)
                .dropping(size);
        getChildren().add(row);
        setMinHeight(USE_PREF_SIZE);
        session.onRefresh(frame -> update());
        parts.presenting.addListener((property, was, is) -> update());
        parts.lesson.visibleProperty().addListener((property, was, is) -> update());
    }

    private Node editable(Label label, String key, Supplier<String> current) {
        return new EditableLabel(
                label,
                "Double-click to change the scenario's " + key,
                current,
                text -> parts.session
                        .editor()
                        .revise(List.of(new Setting("your " + key, key, Spelling.quoteWhole(text)))));
    }

    private void update() {
        Scenario scenario = parts.session.scenario();
        boolean presenting = parts.presenting.get();
        Optional<String> bookmark = presenting
                ? parts.session.stops().current().map(Bookmark::name).filter(text -> !text.isEmpty())
                : Optional.empty();
        String title = bookmark.orElse(scenario.name());
        if (!title.equals(name.getText()) || !scenario.description().equals(description.getText())) {
            row.reset();
        }
        name.setText(title);
        name.setMouseTransparent(presenting);
        description.setText(scenario.description());
        Rect world = parts.session.frame().lastPane().layout().world();
        size.setText((scenario.isEndless() ? "endless, now " : "") + world.width() + " × " + world.height());
        // A lesson's note needs the room, and says more than the description does.
        Widgets.setShown(editableDescription, !presenting && !parts.lesson.isVisible());
        Widgets.setShown(size, !presenting && !parts.lesson.isVisible());
        Widgets.setShown(this, !presenting || !parts.session.bookmarks().isEmpty() || !parts.lesson.isVisible());
    }
}
