package sandlab.ui.world;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import sandlab.grid.ChunkLayout;
import sandlab.scenario.Overlay;
import sandlab.session.Setup;
import sandlab.ui.look.Colors;
import sandlab.ui.look.HeatScale;
import sandlab.ui.look.Widgets;

/** Says what the marks of each overlay mean. */
final class Legends {
    private Legends() {}

    static List<Node> of(Overlay overlay, Setup setup) {
        return switch (overlay) {
            case RELIEF -> List.of();
            case HEAT -> List.of(HeatScale.of(setup).legend());
            case PASSES ->
                IntStream.range(0, ChunkLayout.PASSES)
                        .<Node>mapToObj(pass ->
                                Widgets.legendKey("pass " + (pass + 1), Colors.ofPass(pass), Colors.ofPass(pass)))
                        .toList();
            case REDRAWN -> List.of(filled("redrawn", Colors.REDRAWN));
            case DIFFERENCES -> List.of(filled("differs", Colors.DIFFERENT));
            case BORDERS -> List.of(framed("chunk", Colors.TEXT));
            case DIRTY -> List.of(framed("visited next", Colors.DIRTY));
            case INTENTS -> List.of(Widgets.label("→ wants to move  ○ waits", "note"));
            case PLUMBING -> List.of(framed("emitter", Colors.TEXT), framed("sink", Colors.FAULT));
            case COVERED -> List.of(filled("covered", Colors.COVERED));
            case COLLIDERS -> List.of(framed("solid", Colors.SOLID), framed("packed powder", Colors.PACKED));
            case PARTICLES -> List.of(framed("particle", Colors.VELOCITY));
        };
    }

    private static Node filled(String text, Color color) {
        return Widgets.legendKey(text, color, color);
    }

    private static Node framed(String text, Color color) {
        return Widgets.legendKey(text, Color.TRANSPARENT, color);
    }
}
