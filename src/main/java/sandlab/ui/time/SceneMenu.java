package sandlab.ui.time;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import sandlab.document.Bookmark;
import sandlab.session.Session;
import sandlab.text.NumberFormats;
import sandlab.ui.look.Widgets;

/** Lists the bookmarks in the order of their steps, so that a speaker can jump to any scene. Its title says which one is shown. */
public final class SceneMenu extends MenuButton {
    private final Session session;

    public SceneMenu(Session session) {
        this.session = session;
        setId("scenes");
        getStyleClass().add(Styles.FLAT);
        Widgets.explain(Widgets.unshrinkable(this), "The list of scenes (S)");
        setOnShowing(event -> fill());
        session.playback().playing().onChange(this::hide);
        session.onRefresh(frame -> {
            List<Integer> order = frame.setup().bookmarksByStep();
            int place = session.stops()
                    .current()
                    .map(session.bookmarks()::indexOf)
                    .map(order::indexOf)
                    .orElse(-1);
            setText(place < 0 ? "Scenes" : place + 1 + " of " + order.size());
            Widgets.setShown(this, !order.isEmpty());
        });
    }

    public void open() {
        if (isShowing()) {
            hide();
        } else if (isVisible()) {
            show();
        } else {
            session.notice().set("This scenario has no scenes. Press M to add one");
        }
    }

    private void fill() {
        getItems().clear();
        for (int position : session.setup().get().bookmarksByStep()) {
            Bookmark mark = session.bookmarks().get(position);
            String name = mark.name().isEmpty() ? "Step " + NumberFormats.count(mark.step()) : mark.name();
            MenuItem item = Widgets.menuItem(
                    "scene-" + position,
                    getItems().size() + 1 + ". " + name,
                    () -> session.stops().goTo(position));
            session.stops()
                    .current()
                    .filter(mark::equals)
                    .ifPresent(current -> item.setGraphic(new FontIcon(Feather.CHECK)));
            getItems().add(item);
        }
    }
}
