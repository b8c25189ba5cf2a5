package sandlab.engine.values;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sandlab.grid.BoundingBox;
import sandlab.grid.CellStore;
import sandlab.grid.LongList;
import sandlab.grid.Rect;
import sandlab.grid.Topology;
import sandlab.material.CellValue;
import sandlab.material.Heat;

/** Lets heat flow in one chunk after another, and puts the results into the spare array. Each thread has its own. */
final class Conduction {
    private static final int MAX_TILE_SIDE = 64;
    private static final float[] ZEROS = new float[MAX_TILE_SIDE];
    /** The tiles that are kept hold about this many cells. In a larger world, several places share a tile, which only costs time. */
    private static final int KEPT_CELLS = 400_000;

    /** The cells whose change of phase is complete, by their positions in the arrays. */
    final LongList ripe = new LongList();

    // What the air and the thermostats have given and taken.
    long given;
    long taken;

    private final Heat heat;
    private final CellValue value;
    private final CellStore cells;
    private final Topology topology;
    private final int side;
    private final @Nullable HeatTile[] tiles;
    private final HeatTile.Results results;
    private final byte[] ids;

    Conduction(Heat heat, CellValue value, CellStore cells, Topology topology, int chunkWidth) {
        this.heat = heat;
        this.value = value;
        this.cells = cells;
        this.topology = topology;
        side = Math.min(MAX_TILE_SIDE, chunkWidth);
        tiles = new HeatTile[KEPT_CELLS / ((side + 2) * (side + 2))];
        results = new HeatTile.Results((side + 2) * (side + 2));
        ids = new byte[side];
    }

    /** {@code touched} grows to include the cells that gain or lose heat, or change their phase. */
    void compute(Rect area, BoundingBox touched) {
        for (int row = area.y() / side; row * side < area.bottom(); row++) {
            for (int column = area.x() / side; column * side < area.right(); column++) {
                int slot = (row * (cells.width() / side + 1) + column) % tiles.length;
                HeatTile tile = tiles[slot] == null ? new HeatTile(heat, side + 2, side + 2) : tiles[slot];
                tiles[slot] = tile;
                compute(
                        Objects.requireNonNull(tile),
                        area.intersection(new Rect(column * side, row * side, side, side)),
                        touched);
            }
        }
    }

    private void compute(HeatTile tile, Rect part, BoundingBox touched) {
        int firstRow = (part.y() % side + 1) * tile.stride;
        int first = firstRow + part.x() % side + 1;
        for (int row = -1; row <= part.height(); row++) {
            load(tile, first + row * tile.stride, part, topology.y(part.y() + row));
        }
        tile.conduct(firstRow, firstRow + part.height() * tile.stride, results);
        for (int row = 0; row < part.height(); row++) {
            store(tile, first + row * tile.stride, part, part.y() + row, touched);
        }
    }

    /** Copies one row into the tile, from the position {@code at} on. */
    private void load(HeatTile tile, int at, Rect part, int y) {
        if (y < 0 || y >= cells.height()) {
            Arrays.fill(ids, (byte) heat.insulator());
        } else {
            cells.readMaterials(part.x(), y, part.width(), ids);
            System.arraycopy(
                    cells.values().array(value), cells.values().index(part.x(), y), tile.contents, at, part.width());
        }
        if (!Arrays.equals(ids, 0, part.width(), tile.materials, at, at + part.width())) {
            for (int i = 0; i < part.width(); i++) {
                update(tile, at + i, ids[i] & 0xff);
            }
        }
        loadCell(tile, at - 1, topology.x(part.x() - 1), y);
        loadCell(tile, at + part.width(), topology.x(part.right()), y);
    }

    /** No heat crosses an edge, unless it wraps. */
    private void loadCell(HeatTile tile, int at, int x, int y) {
        boolean isCell = x >= 0 && x < cells.width() && y >= 0 && y < cells.height();
        update(tile, at, isCell ? cells.materialAt(x, y) : heat.insulator());
        tile.contents[at] = isCell ? cells.values().get(value, x, y) : 0;
    }

    private static void update(HeatTile tile, int at, int material) {
        if (tile.materialAt(at) != material) {
            tile.setMaterial(at, material);
        }
    }

    private void store(HeatTile tile, int at, Rect part, int y, BoundingBox touched) {
        float[] spare = cells.values().spare(value);
        int start = cells.values().index(part.x(), y);
        System.arraycopy(results.next, at, spare, start, part.width());
        if (!Arrays.equals(results.excess, at, at + part.width(), ZEROS, 0, part.width())) {
            for (int i = at; i < at + part.width(); i++) {
                if (results.excess[i] != 0) {
                    spare[start + i - at] = settle(
                            tile.materialAt(i), (long) tile.contents[i] + (long) results.gains[i], start + i - at);
                    touched.include(part.x() + i - at, y);
                }
            }
        }
        int left = 0;
        int right = part.width() - 1;
        while (left <= right && results.gains[at + left] == 0) {
            left++;
        }
        while (left < right && results.gains[at + right] == 0) {
            right--;
        }
        if (left <= right) {
            touched.include(part.x() + left, y);
            touched.include(part.x() + right, y);
        }
    }

    /** Returns the heat of a cell that cannot simply keep what it has. */
    private float settle(int material, long content, int index) {
        float kept = heat.isHeld(material) ? heat.fresh(material) : (float) content;
        if (!heat.isHeld(material)) {
            ripe.add(index);
        }
        taken += Math.max(0, content - (long) kept);
        given += Math.max(0, (long) kept - content);
        return kept;
    }
}
