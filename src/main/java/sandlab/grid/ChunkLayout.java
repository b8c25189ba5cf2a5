package sandlab.grid;

import java.util.function.IntConsumer;

/** A world cut into square chunks, numbered row by row. Those on the right and bottom may be cut short. */
public record ChunkLayout(int width, int height, int chunkSize) {
    public static final int PASSES = 4;

    public Rect world() {
        return new Rect(0, 0, width, height);
    }

    public int columns() {
        return (width + chunkSize - 1) / chunkSize;
    }

    public int rows() {
        return (height + chunkSize - 1) / chunkSize;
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

    public int chunkAt(int x, int y) {
        return y / chunkSize * columns() + x / chunkSize;
    }

    public Rect bounds(int chunk) {
        return new Rect(column(chunk) * chunkSize, row(chunk) * chunkSize, chunkSize, chunkSize).intersection(world());
    }

    /** The chunk's checkerboard pass, from 0. No two chunks of one pass touch, not even at a corner. */
    public int pass(int chunk) {
        return column(chunk) % 2 + 2 * (row(chunk) % 2);
    }

    public void forEachChunkIn(Rect area, IntConsumer action) {
        Rect inside = area.intersection(world());
        if (inside.isEmpty()) {
            return;
        }
        for (int row = inside.y() / chunkSize; row * chunkSize < inside.bottom(); row++) {
            for (int column = inside.x() / chunkSize; column * chunkSize < inside.right(); column++) {
                action.accept(row * columns() + column);
            }
        }
    }
}
