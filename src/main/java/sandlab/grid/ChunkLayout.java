package sandlab.grid;

import java.util.function.IntConsumer;

/** Divides a world into chunks, numbered row by row. The chunks at the right and bottom edges may be smaller. */
public record ChunkLayout(Rect world, int chunkWidth, int chunkHeight) {
    public static final int PASSES = 4;

    public ChunkLayout(int width, int height, int chunkWidth, int chunkHeight) {
        this(new Rect(0, 0, width, height), chunkWidth, chunkHeight);
    }

    public int width() {
        return world.width();
    }

    public int height() {
        return world.height();
    }

    public int columns() {
        return (width() + chunkWidth - 1) / chunkWidth;
    }

    public int rows() {
        return (height() + chunkHeight - 1) / chunkHeight;
    }

    public int count() {
        return columns() * rows();
    }

    public int column(int chunk) {
        return chunk % columns();
    }

    public int row(int chunk) {
        return chunk / columns();
    }

    /** For a cell outside the world, this gives the nearest chunk. */
    public int chunkAt(int x, int y) {
        return Math.max(0, Math.min(height() - 1, y - world.y())) / chunkHeight * columns()
                + Math.max(0, Math.min(width() - 1, x - world.x())) / chunkWidth;
    }

    public Rect bounds(int chunk) {
        return new Rect(
                        world.x() + column(chunk) * chunkWidth,
                        world.y() + row(chunk) * chunkHeight,
                        chunkWidth,
                        chunkHeight)
                .intersection(world());
    }

    /** The chunk's checkerboard pass, from 0. No two chunks of one pass touch, not even at a corner. */
    public int pass(int chunk) {
        return column(chunk) % 2 + 2 * (row(chunk) % 2);
    }

    public void forEachChunkIn(Rect area, IntConsumer action) {
        Rect inside = area.intersection(world).shifted(-world.x(), -world.y());
        if (inside.isEmpty()) {
            return;
        }
        for (int row = inside.y() / chunkHeight; row * chunkHeight < inside.bottom(); row++) {
            for (int column = inside.x() / chunkWidth; column * chunkWidth < inside.right(); column++) {
                action.accept(row * columns() + column);
            }
        }
    }
}
