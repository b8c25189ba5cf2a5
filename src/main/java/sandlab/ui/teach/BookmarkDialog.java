package sandlab.ui.teach;

import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.stage.Window;
import sandlab.document.Bookmark;
import sandlab.document.View;
import sandlab.document.Viewpoint;
import sandlab.session.Session;
import sandlab.session.StopNavigator;
import sandlab.text.NumberFormats;
import sandlab.ui.look.CheckedForm;
import sandlab.ui.look.Dialogs;
import sandlab.ui.look.Widgets;
import sandlab.workspace.Setup;

/** Adds a bookmark at the current step, or replaces or removes one that is there. */
public final class BookmarkDialog {
    private static final ButtonType ADD = new ButtonType("Add another", ButtonBar.ButtonData.OTHER);
    private static final ButtonType REPLACE = new ButtonType("Replace", ButtonBar.ButtonData.OK_DONE);
    private static final ButtonType REMOVE = new ButtonType("Remove", ButtonBar.ButtonData.LEFT);

    private BookmarkDialog() {}

    public static void show(Window owner, Session session) {
        StopNavigator stops = session.stops();
        Setup setup = session.setup().get();
        boolean race = session.frame().isRace();
        // A new race has no step of its own, so it becomes the last scene.
        int step = race && setup.scene().isEmpty()
                ? setup.bookmarks().stream().mapToInt(Bookmark::step).max().orElse(0)
                : stops.now();
        Optional<Bookmark> current = stops.current();
        Optional<Bookmark> old = Stream.concat(current.stream(), setup.bookmarks().stream())
                .filter(mark -> mark.step() == step && (!race || setup.scene().isPresent()))
                .findFirst();
        TextField name = Widgets.withId(
                "bookmark-name", new TextField(old.map(Bookmark::name).orElse("Step " + step)));
        var withScene =
                Widgets.withId("bookmark-scene", new CheckBox("Keep the panes, overlays, camera, speed and plots"));
        withScene.setSelected(old.map(Bookmark::hasScene).orElse(true));
        Viewpoint now = session.view().viewpoint().get();
        View scene = View.NONE
                .from(
                        now.withCamera(session.view().areaOrWorld()),
                        !session.scenario().automaton().values().isEmpty())
                .withPanes(setup.preparedPanes(), setup.layout())
                .withPlot(session.view().plot().get());
        Supplier<Bookmark> typed =
                () -> new Bookmark(step, name.getText().strip(), withScene.isSelected() ? scene : View.NONE);
        Runnable add = () -> {
            Bookmark mark = typed.get();
            session.editor().changeSetup(latest -> latest.withBookmark(mark));
        };
        Consumer<Optional<Bookmark>> replace = mark -> session.editor()
                .changeSetup(
                        latest -> latest.withBookmarkReplaced(setup.bookmarks().indexOf(old.orElseThrow()), mark));
        var form = new CheckedForm();
        form.addField("Name", name);
        form.addWide(withScene);
        form.addWide(Widgets.wrappingLabel(
                "In Present, Page Down shows what a bookmark keeps, and plays to its step.", "note"));
        Map<ButtonType, Runnable> answers = old.isEmpty()
                ? Map.of(ButtonType.OK, add, ButtonType.CANCEL, () -> {})
                : Map.of(
                        ADD,
                        add,
                        REPLACE,
                        () -> replace.accept(Optional.of(typed.get())),
                        REMOVE,
                        () -> replace.accept(Optional.empty()),
                        ButtonType.CANCEL,
                        () -> {});
        Dialogs.ask(owner, "Bookmark at step " + NumberFormats.count(step), form, answers);
        name.requestFocus();
    }
}
