package sandlab.drawing;

import org.jspecify.annotations.Nullable;
import sandlab.grid.Rect;
import sandlab.grid.Vec;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.palette.Relief;
import sandlab.session.Viewport;
import sandlab.workspace.PaneFrame;

/** Draws the relief overlay, which shows cells as cubes, into one image the size of the view. */
final class ReliefImage {
    private static final double MIN_ZOOM = 3;

    private @Nullable Bitmap image;
    private Relief relief = new Relief(0, 0);

    /** Draws the relief if the cells are large enough to show as cubes, and returns whether it did. */
    boolean draw(WorldPen pen, PaneFrame pane, Materials colored) {
        if (pen.zoom() < MIN_ZOOM) {
            return false;
        }
        Viewport view = pen.view();
        int width = (int) view.width();
        int height = (int) view.height();
        if (image == null || image.width() != width || image.height() != height) {
            image = new Bitmap(width, height);
            relief = new Relief(width, height);
        }
        Rect area = view.visibleCells().grown(1).intersection(pen.world());
        int[] pixels = relief.draw(
                pane.cells(), colored, area, new Vec(view.left(), view.top()), view.scale(), System.nanoTime() / 1e9);
        System.arraycopy(pixels, 0, image.pixels(), 0, pixels.length);
        pen.fill(pen.visibleCells(), Rgba.of(colored.get(Material.EMPTY)));
        pen.cover(image);
        return true;
    }
}
