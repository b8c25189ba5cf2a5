package sandlab.ui.look;

import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import sandlab.material.Material;

/** The colours for drawing on canvases, which the style sheet cannot style. */
public final class Colors {

    public static final Color TEXT = Color.web("#7d8896");
    public static final Color ACCENT = Color.web("#2f81f7");
    public static final Color BOOKMARK = Color.web("#d98a00");
    public static final Color EDIT = Color.web("#c06fd0");
    public static final Color CHUNK_BORDER = Color.web("#8b949e", 0.35);

    public static final Color REDRAWN = Color.web("#ff6ec7", 0.3);

    public static final Color FAULT = Color.web("#ff5c5c");

    public static final Color DIFFERENT = Color.web("#ff4dff");
    public static final Color TRAIL = Color.web("#4dd8ff");
    public static final Color RIGHT = Color.web("#2da44e");
    public static final Color COVERED = Color.web("#b48cff", 0.75);
    public static final Color SOLID = Color.web("#4dd8ff");
    public static final Color PACKED = Color.web("#ff4dff");
    public static final Color VELOCITY = Color.web("#ff9d7a", 0.8);

    /** Based on the colour-blind-safe palette of Okabe and Ito, in mid tones that are visible in both themes. */
    private static final List<Color> SERIES = Stream.of("#e69500", "#3aa5e8", "#cc79a7", "#12a87e")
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
        return of(material.color());
    }

    public static Color of(int rgb) {
        return Color.rgb(rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff);
    }

    /** Returns a colour with another opacity, from 0 to 1. */
    public static Color faded(Color color, double opacity) {
        return new Color(color.getRed(), color.getGreen(), color.getBlue(), opacity);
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
