package sandlab.drawing;

import java.util.List;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Rect;
import sandlab.grid.Vec;
import sandlab.workspace.Motion;

/** Draws the overlays that show what the cells have done lately. */
final class MotionOverlays {
    /** A cell that changes in a smaller share of the steps has not changed lately. */
    private static final double MIN_CHANGE_SHARE = 0.002;

    /** An arrow is left out if its flow is less than this share of the largest. */
    private static final double MIN_SHARE = 0.02;

    private MotionOverlays() {}

    static void changes(WorldPen pen, Motion motion) {
        ChunkLayout blocks = motion.changeBlocks();
        Bitmap image = new Bitmap(blocks.columns(), blocks.rows());
        int[] pixels = image.pixels();
        for (int i = 0; i < pixels.length; i++) {
            float share = motion.changeShares()[i];
            pixels[i] = share < MIN_CHANGE_SHARE ? 0 : HeatScale.pixelOfShare(share);
        }
        pen.fill(pen.visibleCells(), pen.backdrop.background.faded(0.5));
        pen.image(
                image,
                new Rect(
                        blocks.world().x(),
                        blocks.world().y(),
                        blocks.columns() * blocks.chunkWidth(),
                        blocks.rows() * blocks.chunkHeight()),
                false);
    }

    /** The length of an arrow grows with the square root of the flow, so that slow flow is visible too. */
    static void flow(WorldPen pen, Motion motion) {
        ChunkLayout blocks = motion.flowBlocks();
        double largest = motion.flows().stream().mapToDouble(Vec::length).max().orElse(0);
        blocks.forEachChunkIn(pen.visibleCells(), block -> {
            Vec flow = motion.flows().get(block);
            if (flow.length() > MIN_SHARE * largest) {
                Rect bounds = blocks.bounds(block);
                var centre = new Vec(bounds.x() + bounds.width() / 2.0, bounds.y() + bounds.height() / 2.0);
                Vec half = flow.times(0.48 * blocks.chunkWidth() / Math.sqrt(flow.length() * largest));
                pen.setStroke(pen.backdrop.background, 3.2);
                arrow(pen, centre, half);
                pen.setStroke(pen.backdrop.ink, 1.4);
                arrow(pen, centre, half);
            }
        });
    }

    private static void arrow(WorldPen pen, Vec centre, Vec half) {
        Vec tip = centre.plus(half);
        Vec neck = centre.plus(half.times(0.2));
        Vec across = new Vec(half.y(), -half.x()).times(0.5);
        pen.path(List.of(centre.minus(half), tip, neck.plus(across), tip, neck.minus(across)));
    }
}
