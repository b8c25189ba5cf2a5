package sandlab.drawing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Rect;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.palette.Glow;
import sandlab.palette.Incandescence;
import sandlab.palette.Palette;
import sandlab.palette.ValueColors;
import sandlab.session.Viewport;
import sandlab.workspace.PaneFrame;

/**
 * Caches an image of each chunk. An image is painted only if it is on screen and its cells have changed. If the chunks
 * on screen are very many, one image covers several, so a large world needs no more images than a small world.
 */
final class ChunkImages {
    private final Object runToken;
    private final int stride;
    private final int chunksPerImage;
    private final ChunkLayout blocks;
    private final Materials colored;
    private final Palette palette;
    private final Optional<Glow> glow;
    private final @Nullable Bitmap[] images;
    private final long[] revisions;

    private final List<Rect> redrawn = new ArrayList<>();
    private Optional<ValueColors> shown = Optional.empty();

    ChunkImages(WorldPen pen, PaneFrame pane, Materials colored) {
        this.colored = colored;
        stride = pen.view().stride();
        runToken = pane.runToken();
        ChunkLayout chunks = pane.layout();
        chunksPerImage = chunksPerImage(pen, chunks);
        blocks = new ChunkLayout(
                chunks.world(), chunks.chunkWidth() * chunksPerImage, chunks.chunkHeight() * chunksPerImage);
        palette = new Palette(colored);
        glow = pane.glows() ? Optional.of(new Glow(colored)) : Optional.empty();
        images = new Bitmap[blocks.count()];
        revisions = new long[images.length];
        Arrays.fill(revisions, -1);
    }

    boolean isValidFor(WorldPen pen, PaneFrame pane, Materials wantedColors) {
        return colored.equals(wantedColors)
                && runToken.equals(pane.runToken())
                && stride == pen.view().stride()
                && chunksPerImage == chunksPerImage(pen, pane.layout())
                && glow.isPresent() == pane.glows();
    }

    /** Returns how many chunks lie along each side of one image. It depends on the zoom, but not on the camera's position. */
    private static int chunksPerImage(WorldPen pen, ChunkLayout chunks) {
        Viewport view = pen.view();
        double columns = Math.min(chunks.columns(), view.width() / view.scale() / chunks.chunkWidth());
        double rows = Math.min(chunks.rows(), view.height() / view.scale() / chunks.chunkHeight());
        int side = 1;
        while (Math.ceil(columns / side) * Math.ceil(rows / side) > pen.maxChunkImages()) {
            side *= 2;
        }
        return side;
    }

    void draw(WorldPen pen, PaneFrame pane, Optional<ValueColors> wanted) {
        redrawn.clear();
        if (!wanted.equals(shown)) {
            shown = wanted;
            Arrays.fill(revisions, -1);
        }
        if (pane.scenario().isEndless()) {
            pen.fill(
                    pen.visibleCells(),
                    Rgba.of(shown.map(colors -> colors.ofEmptySpace(
                                    colored.get(Material.EMPTY).color()))
                            .orElse(colored.get(Material.EMPTY).color())));
        }
        blocks.forEachChunkIn(pen.view().visibleCells(), block -> {
            Rect bounds = blocks.bounds(block);
            pen.image(image(pane, block, bounds), bounds, true);
        });
    }

    /** Returns the areas whose images were painted in the last call of {@link #draw}. */
    List<Rect> redrawn() {
        return redrawn;
    }

    private Bitmap image(PaneFrame pane, int block, Rect bounds) {
        int width = Palette.pixelsFor(bounds.width(), stride);
        int height = Palette.pixelsFor(bounds.height(), stride);
        Bitmap image = images[block];
        if (image == null) {
            image = new Bitmap(width, height);
            images[block] = image;
        }
        // Light comes from the chunks nearby too.
        long revision = pane.revision(
                glow.isEmpty() ? bounds : bounds.grown(Glow.REACH * stride).intersection(blocks.world()));
        if (revisions[block] != revision) {
            revisions[block] = revision;
            int[] pixels = image.pixels();
            palette.render(pane.cells(), bounds, stride, pixels);
            if (stride > 1 && pane.scenario().isEndless()) {
                pane.forEachFilledChunk(
                        bounds, chunk -> palette.addAllMatter(pane.cells(), chunk, bounds, stride, pixels));
            }
            if (shown.isPresent()) {
                shown.get().addTo(pane.cells(), bounds, stride, pixels);
            } else {
                Incandescence.addTo(pane.scenario().automaton(), pane.cells(), bounds, stride, pixels);
                glow.ifPresent(light -> light.addTo(pane.cells(), bounds, stride, pixels));
            }
            redrawn.add(bounds);
        }
        return image;
    }
}
