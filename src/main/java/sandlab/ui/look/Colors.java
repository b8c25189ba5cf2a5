package sandlab.ui.look;

import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import sandlab.material.Material;

/** The colours that are drawn on canvases, where the style sheet does not reach. */
public final class Colors {
    public static final Color BACKDROP = Color.web("#090c10");
    public static final Color TEXT = Color.web("#9da7b3");
    public static final Color CHUNK_BORDER = Color.web("#8b949e", 0.35);
    public static final Color DIRTY = Color.web("#3fdb6b", 0.85);
    public static final Color REDRAWN = Color.web("#ff6ec7", 0.3);
    public static final Color SELECTION = Color.WHITE;
    public static final Color FAULT = Color.web("#ff5c5c");

    private static final List<Color> SERIES = Stream.of("#ff9f43", "#4cc9f0", "#c792ea", "#e9e96b")
            .map(Color::web)
            .toList();

    private Colors() {}

    public static Color ofPane(int pane) {
        return SERIES.get(pane);
    }

    public static Color ofPass(int pass) {
        return SERIES.get(pass).deriveColor(0, 1, 1, 0.3);
    }

    public static Color of(Material material) {
        return Color.rgb(material.color() >> 16, material.color() >> 8 & 0xff, material.color() & 0xff);
    }

    public static int argb(Color color) {
        return 0xff000000 | channel(color.getRed()) << 16 | channel(color.getGreen()) << 8 | channel(color.getBlue());
    }

    public static String css(Color color) {
        return "#" + HexFormat.of().toHexDigits(argb(color)).substring(2);
    }

    private static int channel(double value) {
        return (int) Math.round(value * 255);
    }
}
