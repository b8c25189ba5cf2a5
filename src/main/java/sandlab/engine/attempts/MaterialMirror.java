package sandlab.engine.attempts;

import sandlab.engine.kernel.Chunk;
import sandlab.engine.kernel.ChunkMap;
import sandlab.grid.BoundingBox;
import sandlab.grid.CellStore;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Topology;

/**
 * A copy of the world's materials, with one byte for each cell. Attempts read single cells all over the world, and that is quickest
 * from a plain array. A margin around the world holds walls, empty cells or {@linkplain Topology ghost cells}.
 */
public final class MaterialMirror {
    final byte[] bytes;
    private final CellStore cells;
    private final Topology topology;
    private final int margin;
    private final int width;
    private final int height;
    private final int stride;
    private final byte[] row;

    /** For each chunk, its revision when the mirror was last known to match it. */
    private final long[] revisions;

    /** Nobody needs this sum. Without it, the compiler would remove the reads of {@link #fetch}. */
    @SuppressWarnings("UnusedVariable")
    private int fetched;

    public MaterialMirror(CellStore cells, ChunkMap chunks) {
        this.cells = cells;
        topology = chunks.topology();
        margin = chunks.margin();
        revisions = new long[chunks.layout().count()];
        width = cells.width();
        height = cells.height();
        stride = width + 2 * margin;
        bytes = new byte[stride * (height + 2 * margin)];
        row = new byte[width];
        Rect world = cells.bounds();
        world.grown(margin)
                .forEachCellOutside(world, (x, y) -> bytes[index(x, y)] = (byte) topology.materialAt(cells, x, y));
        refresh(BoundingBox.of(world));
    }

    int index(int x, int y) {
        return (y + margin) * stride + x + margin;
    }

    int materialAt(int x, int y) {
        return bytes[index(x, y)] & 0xff;
    }

    /** Makes the processor cache a cell, and those above and below it. */
    void fetch(int x, int y) {
        int index = index(x, y);
        fetched += bytes[index - stride] + bytes[index] + bytes[index + stride];
    }

    /** The number to add to an index to go to a place relative to it. */
    int offset(Point place) {
        return place.y() * stride + place.x();
    }

    /** Reads the awake cells of a chunk again, if other phases have changed it. A change wakes its cell, so none is missed. */
    void refresh(Chunk chunk) {
        if (revisions[chunk.number] != chunk.revision) {
            refresh(chunk.currentRect);
        }
    }

    /** Notes that the mirror has all the changes of a chunk so far. */
    void markFresh(Chunk chunk) {
        revisions[chunk.number] = chunk.revision;
    }

    private void refresh(BoundingBox area) {
        for (int y = area.top; y < area.bottom; y++) {
            cells.readMaterials(area.left, y, area.right - area.left, row);
            System.arraycopy(row, 0, bytes, index(area.left, y), area.right - area.left);
        }
        if (topology.crossesWrappedEdge(area, margin)) {
            area.toRect().forEachCellOutside(cells.bounds().grown(-margin), (x, y) -> set(x, y, bytes[index(x, y)]));
        }
    }

    /** Changes a cell of the world, and its ghosts. */
    void set(int x, int y, int material) {
        bytes[index(x, y)] = (byte) material;
        if (x < margin || y < margin || x >= width - margin || y >= height - margin) {
            setGhosts(x, y, (byte) material);
        }
    }

    private void setGhosts(int x, int y, byte material) {
        // Along a side that does not wrap, a cell is repeated so far away that no repetition is in the margin.
        int periodX = topology.edges().wrapsX() ? width : stride;
        int periodY = topology.edges().wrapsY() ? height : height + 2 * margin;
        for (int ghostY = first(y, periodY); ghostY < height + margin; ghostY += periodY) {
            for (int ghostX = first(x, periodX); ghostX < width + margin; ghostX += periodX) {
                bytes[index(ghostX, ghostY)] = material;
            }
        }
    }

    private int first(int place, int period) {
        int first = place;
        while (first - period >= -margin) {
            first -= period;
        }
        return first;
    }
}
