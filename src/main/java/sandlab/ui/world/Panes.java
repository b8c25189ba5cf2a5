package sandlab.ui.world;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.RowConstraints;
import javafx.scene.layout.VBox;
import sandlab.ui.session.Session;
import sandlab.ui.session.Setup;

/** The panes side by side, with their shared camera and overlays, above the verdict. */
public final class Panes extends VBox {
    private final Camera camera = new Camera();
    private final ObservableSet<Overlay> overlays =
            FXCollections.observableSet(EnumSet.of(Overlay.BORDERS, Overlay.DIRTY));
    private final GridPane grid = new GridPane();
    private final List<PaneView> views;

    public Panes(Session session) {
        views = IntStream.range(0, Setup.MAX_COMPARED)
                .mapToObj(index -> new PaneView(session, index, camera, overlays))
                .toList();
        grid.getStyleClass().add("panes");
        grid.setMinSize(0, 0);
        setVgrow(grid, Priority.ALWAYS);
        getChildren().addAll(grid, new VerdictBar(session, camera, overlays));
        session.setup().subscribe(this::arrange);
        session.setup().addListener((property, was, is) -> {
            if (!was.document().equals(is.document())) {
                camera.fit();
            }
        });
    }

    public ObservableSet<Overlay> overlays() {
        return overlays;
    }

    public void fit() {
        camera.fit();
    }

    public void zoom(double factor) {
        WorldView first = views.get(0).world();
        first.zoom(factor, first.getWidth() / 2, first.getHeight() / 2);
    }

    /** One row, unless there are four panes. */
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
