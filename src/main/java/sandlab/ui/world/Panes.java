package sandlab.ui.world;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.RowConstraints;
import javafx.scene.layout.VBox;
import sandlab.grid.Rect;
import sandlab.scenario.Overlay;
import sandlab.session.Setup;
import sandlab.ui.look.Look;
import sandlab.ui.paint.GestureFactory;
import sandlab.ui.session.Session;

/** The grid of panes, with their shared camera and overlays, and the {@link VerdictBar} below them. */
public final class Panes extends VBox {
    private final Camera camera = new Camera();
    private final ObservableSet<Overlay> overlays = FXCollections.observableSet(EnumSet.copyOf(Overlay.DEFAULTS));
    private final Session session;
    private final GridPane grid = new GridPane();
    private final List<PaneView> views;

    private int current;
    private boolean overlaysAreFromScenario;

    public Panes(Session session, Look look, GestureFactory gestures) {
        this.session = session;
        var context = new PaneContext(session, camera, overlays, look, gestures);
        views = IntStream.range(0, Setup.MAX_COMPARED)
                .mapToObj(index -> new PaneView(context, index))
                .toList();
        views.forEach(view -> view.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> current = views.indexOf(view)));
        grid.getStyleClass().add("panes");
        grid.setMinSize(0, 0);
        setVgrow(grid, Priority.ALWAYS);
        getChildren().addAll(grid, new VerdictBar(session, overlays, this::goToDifference));
        session.setup().subscribe(this::arrange);
        session.onView(view -> {
            camera.fit(view.camera());
            // Overlays set by a scenario are reset when the next one opens. Otherwise the user's choice is kept.
            boolean hasOverlays = view.overlays().isPresent();
            if (hasOverlays || overlaysAreFromScenario) {
                showOnly(view.overlays().orElse(Overlay.DEFAULTS));
            }
            overlaysAreFromScenario = hasOverlays;
        });
    }

    public void showOnly(Set<Overlay> wanted) {
        overlays.retainAll(wanted);
        overlays.addAll(wanted);
    }

    public void show(Rect area) {
        camera.fit(Optional.of(area));
    }

    /** Calls the listener when the user or a scenario moves the camera, but not when the window changes its size. */
    public void onCameraMoved(Runnable listener) {
        camera.onChange(listener);
    }

    /** Returns the cells on screen, or empty if the whole world is fitted to the view. */
    public Optional<Rect> shownArea() {
        return camera.shownArea(views.get(0).world().viewport());
    }

    /** Returns the index of the pane that was last clicked. */
    public int currentIndex() {
        return Math.min(current, session.frame().panes().size() - 1);
    }

    public Node current() {
        return views.get(currentIndex());
    }

    public void moveCursor(int dx, int dy) {
        views.get(currentIndex()).world().pointerHandler().moveCursor(dx, dy);
    }

    public void toggleAtCursor() {
        views.get(currentIndex()).world().requestFocus();
        views.get(currentIndex()).world().pointerHandler().toggleAtCursor();
    }

    public void goToDifference() {
        session.frame()
                .notableDifference()
                .ifPresentOrElse(
                        difference -> {
                            session.playback().pauseAt(difference.step());
                            camera.closeUp(difference.cell());
                            overlays.add(Overlay.DIFFERENCES);
                        },
                        () -> session.notice().set("No cell has differed up to this step"));
    }

    public ObservableSet<Overlay> overlays() {
        return overlays;
    }

    public void fit() {
        camera.fit(Optional.empty());
    }

    public void zoom(double factor) {
        WorldView first = views.get(0).world();
        first.zoom(factor, first.getWidth() / 2, first.getHeight() / 2);
    }

    /** Arranges the panes in one row, or in a 2 × 2 grid if there are four. */
    private void arrange(Setup setup) {
        int count = setup.panes().size();
        if (count == grid.getChildren().size()) {
            return;
        }
        int columns = count == Setup.MAX_COMPARED ? 2 : count;
        int rows = count / columns;
        var column = new ColumnConstraints();
        column.setPercentWidth(100.0 / columns);
        var row = new RowConstraints();
        row.setPercentHeight(100.0 / rows);
        grid.getColumnConstraints().setAll(Collections.nCopies(columns, column));
        grid.getRowConstraints().setAll(Collections.nCopies(rows, row));
        grid.getChildren().clear();
        for (int index = 0; index < count; index++) {
            grid.add(views.get(index), index % columns, index / columns);
        }
    }
}
