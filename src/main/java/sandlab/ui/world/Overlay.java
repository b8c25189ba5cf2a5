package sandlab.ui.world;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import sandlab.grid.ChunkLayout;
import sandlab.ui.look.Colors;
import sandlab.ui.look.HeatScale;
import sandlab.ui.look.Widgets;
import sandlab.ui.session.Setup;

/** What can be drawn over the cells, bottom layer first. */
public enum Overlay {
    HEAT("Time per chunk"),
    PASSES("Checkerboard passes"),
    REDRAWN("Chunks redrawn"),
    BORDERS("Chunk borders"),
    DIRTY("Dirty rectangles"),
    INTENTS("Intents (when zoomed in)");

    private final String title;

    Overlay(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** What the overlay's marks mean. */
    List<Node> legend(Setup setup) {
        return switch (this) {
            case HEAT -> List.of(HeatScale.of(setup).legend());
            case PASSES ->
                IntStream.range(0, ChunkLayout.PASSES)
                        .<Node>mapToObj(
                                pass -> Widgets.key("pass " + (pass + 1), Colors.ofPass(pass), Colors.ofPass(pass)))
                        .toList();
            case REDRAWN -> List.of(Widgets.key("redrawn", Colors.REDRAWN, Colors.REDRAWN));
            case BORDERS -> List.of(Widgets.key("chunk", Color.TRANSPARENT, Colors.TEXT));
            case DIRTY -> List.of(Widgets.key("visited next", Color.TRANSPARENT, Colors.DIRTY));
            case INTENTS -> List.of(Widgets.label("→ wants to move  ○ waits", "note"));
        };
    }
}
