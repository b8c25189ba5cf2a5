package sandlab.ui.plots;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import sandlab.session.Frame;
import sandlab.session.PaneCell;
import sandlab.session.PaneFrame;
import sandlab.text.NumberFormats;
import sandlab.ui.look.Widgets;
import sandlab.ui.session.Session;

/** Lists the slowest chunks of the pane with the selected cell, or of the last pane if no cell is selected. */
final class SlowestChunks extends VBox {
    private static final int LISTED = 5;

    private final Session session;
    private final Label paneName = Widgets.label("", "note");
    private final List<Hyperlink> links = new ArrayList<>();

    SlowestChunks(Session session) {
        this.session = session;
        getStyleClass().add("slowest");
        getChildren().addAll(Widgets.label("Slowest, on average", "note"), paneName);
        for (int rank = 0; rank < LISTED; rank++) {
            var link = new Hyperlink();
            link.setId("slowest-" + rank);
            links.add(link);
        }
        getChildren().addAll(links);
        setMinHeight(0);
        session.onRefresh(this::show);
    }

    private void show(Frame frame) {
        int lastPane = frame.panes().size() - 1;
        int index = session.selection().get().map(PaneCell::pane).orElse(lastPane);
        PaneFrame pane = frame.panes().get(index);
        List<ChunkTime> slowest = ChunkTime.slowestFirst(pane).limit(LISTED).toList();
        String label = frame.setup().label(index);
        paneName.setText(slowest.isEmpty() ? "no chunk was awake" : "in " + label);
        for (int rank = 0; rank < LISTED; rank++) {
            Hyperlink link = links.get(rank);
            link.setVisible(rank < slowest.size());
            if (link.isVisible()) {
                ChunkTime time = slowest.get(rank);
                var paneCell =
                        new PaneCell(index, pane.layout().bounds(time.chunk()).centre());
                link.setText("chunk " + time.chunk() + " · " + NumberFormats.duration(time.nanos()));
                link.setOnAction(event -> session.selection().set(Optional.of(paneCell)));
            }
        }
    }
}
