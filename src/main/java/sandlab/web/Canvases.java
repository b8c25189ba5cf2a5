package sandlab.web;

import sandlab.drawing.Surface;

/** The canvases of the page, by name. */
@FunctionalInterface
public interface Canvases {
    /** Returns a surface that has the given size in device pixels. The page shows it once the frame is complete. */
    Surface open(String name, int width, int height);
}
