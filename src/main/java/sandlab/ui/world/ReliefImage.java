package sandlab.ui.world;

import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;
import sandlab.grid.Rect;
import sandlab.grid.Vec;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.render.Relief;
import sandlab.session.PaneFrame;
import sandlab.ui.look.Colors;
import sandlab.ui.look.Images;

/** Draws the relief overlay, which shows cells as cubes, into one image the size of the canvas. */
final class ReliefImage {
    private static final double MIN_SCALE = 3;

    private @Nullable WritableImage image;
    private Relief relief = new Relief(0, 0);

    /** Draws the relief if the cells are large enough to show as cubes, and returns whether it did. */
    boolean draw(WorldPen pen, PaneFrame pane, Materials colored) {
        Viewport view = pen.view();
        if (view.scale() < MIN_SCALE) {
            return false;
        }
        int width = (int) Math.ceil(view.width());
        int height = (int) Math.ceil(view.height());
        if (image == null || image.getWidth() != width || image.getHeight() != height) {
            image = new WritableImage(width, height);
            relief = new Relief(width, height);
        }
        Rect area = view.visibleCells().grown(1).intersection(pane.layout().world());
        int[] pixels = relief.draw(
                pane.cells(), colored, area, new Vec(view.left(), view.top()), view.scale(), System.nanoTime() / 1e9);
        Images.overwrite(image, pixels);
        pen.fill(pane.layout().world(), Colors.of(colored.get(Material.EMPTY)));
        pen.graphics().drawImage(image, 0, 0);
        return true;
    }
}
