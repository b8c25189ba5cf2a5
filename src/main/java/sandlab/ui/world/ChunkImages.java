package sandlab.ui.world;

import java.util.Arrays;
import java.util.BitSet;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;
import sandlab.grid.Rect;
import sandlab.render.Palette;
import sandlab.ui.session.PaneFrame;

/** One image for each chunk of a run, uploaded only when its cells have changed and it is on screen. */
final class ChunkImages {
    private final Object runToken;
    private final int stride;
    private final Palette palette;
    private final @Nullable WritableImage[] images;
    private final long[] revisions;
    private final int[] pixels;
    private final BitSet redrawn = new BitSet();

    ChunkImages(PaneFrame pane, int stride) {
        this.stride = stride;
        runToken = pane.runToken();
        palette = new Palette(pane.scenario().materials());
        images = new WritableImage[pane.layout().count()];
        revisions = new long[images.length];
        Arrays.fill(revisions, -1);
        pixels = new int[pane.layout().chunkWidth() * pane.layout().chunkWidth()];
    }

    boolean serves(PaneFrame pane, int wantedStride) {
        return runToken.equals(pane.runToken()) && stride == wantedStride;
    }

    void draw(GraphicsContext graphics, PaneFrame pane, Viewport view) {
        redrawn.clear();
        pane.layout().forEachChunkIn(view.visibleCells(), chunk -> {
            Rect bounds = pane.layout().bounds(chunk);
            Rectangle2D place = view.place(bounds);
            graphics.drawImage(
                    image(pane, chunk, bounds), place.getMinX(), place.getMinY(), place.getWidth(), place.getHeight());
        });
    }

    /** The chunks that the last drawing had to upload. */
    BitSet redrawn() {
        return redrawn;
    }

    private WritableImage image(PaneFrame pane, int chunk, Rect bounds) {
        int width = Palette.pixelsFor(bounds.width(), stride);
        int height = Palette.pixelsFor(bounds.height(), stride);
        WritableImage image = images[chunk];
        if (image == null) {
            image = new WritableImage(width, height);
            images[chunk] = image;
        }
        if (revisions[chunk] != pane.revision(chunk)) {
            revisions[chunk] = pane.revision(chunk);
            palette.render(pane.cells(), bounds, stride, pixels);
            image.getPixelWriter()
                    .setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), pixels, 0, width);
            redrawn.set(chunk);
        }
        return image;
    }
}
