package sandlab.drawing;

import java.util.List;

/** The colours that mean the same on a light and on a dark {@link Backdrop}. */
public final class Inks {
    public static final Rgba TEXT = Rgba.of(0x7d8896);
    public static final Rgba ACCENT = Rgba.of(0x2f81f7);
    public static final Rgba EDIT = Rgba.of(0xc06fd0);
    public static final Rgba BOOKMARK = Rgba.of(0xd98a00);
    public static final Rgba CHUNK_BORDER = Rgba.of(0x8b949e).faded(0.35);
    public static final Rgba FAULT = Rgba.of(0xff5c5c);
    public static final Rgba DIFFERENT = Rgba.of(0xff4dff);
    public static final Rgba TRAIL = Rgba.of(0x4dd8ff);
    public static final Rgba COVERED = Rgba.of(0xb48cff).faded(0.75);
    public static final Rgba REDRAWN = Rgba.of(0xff6ec7).faded(0.3);
    public static final Rgba SOLID = Rgba.of(0x4dd8ff);
    public static final Rgba PACKED = Rgba.of(0xff4dff);
    public static final Rgba VELOCITY = Rgba.of(0xff9d7a).faded(0.8);
    static final Rgba FLASH = Rgba.of(0xffa62b);
    static final Rgba RIGHT = Rgba.of(0x2da44e);
    static final Rgba EMITTER = Rgba.of(0xb3c2d6);

    /** Based on the colour-blind-safe palette of Okabe and Ito, in mid tones that are visible in both themes. */
    private static final List<Integer> SERIES = List.of(0xe69500, 0x3aa5e8, 0xcc79a7, 0x12a87e);

    private Inks() {}

    public static Rgba ofPane(int pane) {
        return Rgba.of(SERIES.get(pane));
    }

    /** Returns the colour of a line in a plot. The first ones are those of the panes, and later ones are mixtures of them. */
    public static Rgba ofLine(int line) {
        int round = line / SERIES.size();
        return ofPane(line % SERIES.size()).mixedWith(ofPane((line + 1) % SERIES.size()), 0.38 * round % 1);
    }

    public static Rgba ofPass(int pass) {
        return Rgba.of(SERIES.get(pass)).faded(0.3);
    }
}
