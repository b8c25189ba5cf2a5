package sandlab.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import sandlab.material.Material;
import sandlab.material.MaterialSet;

/**
 * The cells of a world with an endless edge. Only a part of it is stored, which may begin left of (0, 0) or above it. All
 * other cells are empty. They can be read, but not set.
 */
public final class EndlessCells implements CellStore {
    private final CellStore stored;
    private final Rect bounds;
    private final Rect world;
    private final Edges edges;
    private final MaterialSet matter;
    private final Rect space;
    private final ValueGrid values;

    /** The places for which {@link #stored} has the answer: all but those beyond its endless sides. */
    private final Rect known;

    /**
     * @param bounds where in the world the stored cells are
     * @param world the part that the scenario describes
     * @param matter all materials except empty
     */
    public EndlessCells(CellStore stored, Rect bounds, Rect world, Edges edges, MaterialSet matter) {
        this.stored = stored;
        this.bounds = bounds;
        this.world = world;
        this.edges = edges;
        this.matter = matter;
        space = edges.spaceAround(world);
        values = stored.values().placedAt(bounds.x(), bounds.y());
        known = edges.choose(Edge.ENDLESS, bounds, bounds.grown(MAX_SIDE));
    }

    /** Returns a view of these cells in which another place is (0, 0). */
    public EndlessCells countedFrom(int x, int y) {
        return new EndlessCells(stored, bounds.shifted(-x, -y), world.shifted(-x, -y), edges, matter);
    }

    @Override
    public int width() {
        return bounds.width();
    }

    @Override
    public int height() {
        return bounds.height();
    }

    @Override
    public Rect bounds() {
        return bounds;
    }

    @Override
    public Rect space() {
        return space;
    }

    @Override
    public Rect extent() {
        return filledAreas().stream().reduce(world, Rect::union);
    }

    @Override
    public ValueGrid values() {
        return values;
    }

    /** Returns the smallest rectangle around the matter in each square of 64 × 64 cells. A value that is not its initial one counts as matter. */
    @Override
    public List<Rect> filledAreas() {
        List<Rect> areas = new ArrayList<>();
        var filled = new BitGrid(width(), height());
        var box = new BoundingBox();
        for (int column = 0; column < Strips.count(width()); column++) {
            stored.select(matter, column, 0, height(), filled);
            for (int y = 0; y < height(); y++) {
                int start = bounds.x() + column * Strips.LENGTH;
                long strip = filled.strip(column, y) | values.differingFromInitial(start, bounds.y() + y);
                if (strip != 0) {
                    box.includeStrip(start, bounds.y() + y, strip);
                }
                if (!box.isEmpty() && ((y + 1) % Strips.LENGTH == 0 || y + 1 == height())) {
                    areas.add(box.toRect());
                    box.clear();
                }
            }
        }
        return areas;
    }

    @Override
    public int get(int x, int y) {
        return known.contains(x, y) ? stored.get(x - bounds.x(), y - bounds.y()) : unstoredAt(x, y);
    }

    @Override
    public int materialAt(int x, int y) {
        return known.contains(x, y) ? stored.materialAt(x - bounds.x(), y - bounds.y()) : unstoredAt(x, y);
    }

    private int unstoredAt(int x, int y) {
        return edges.isOpenAt(x, y, space) ? Material.EMPTY : Material.WALL;
    }

    @Override
    public void set(int x, int y, int cell) {
        stored.set(x - bounds.x(), y - bounds.y(), cell);
    }

    @Override
    public void readRow(int x, int y, int count, int[] row) {
        Rect part = new Rect(x, y, count, 1).intersection(bounds);
        if (part.isEmpty()) {
            Arrays.fill(row, 0, count, Material.EMPTY);
            return;
        }
        int before = part.x() - x;
        stored.readRow(part.x() - bounds.x(), y - bounds.y(), part.width(), row);
        System.arraycopy(row, 0, row, before, part.width());
        Arrays.fill(row, 0, before, Material.EMPTY);
        Arrays.fill(row, before + part.width(), count, Material.EMPTY);
    }

    @Override
    public void readMaterials(int x, int y, int count, byte[] row) {
        stored.readMaterials(x - bounds.x(), y - bounds.y(), count, row);
    }

    /** The column and the rows count from the first stored cell, as those of a {@link BitGrid} do. */
    @Override
    public void select(MaterialSet wanted, int column, int top, int bottom, BitGrid into) {
        stored.select(wanted, column, top, bottom, into);
    }

    @Override
    public CellStore newBlank() {
        return new EndlessCells(stored.newBlank(), bounds, world, edges, matter);
    }

    @Override
    public void copyFrom(CellStore source, Rect area) {
        if (source instanceof EndlessCells other && other.bounds.equals(bounds)) {
            stored.copyFrom(other.stored, area.shifted(-bounds.x(), -bounds.y()));
        } else {
            area.forEachCell((x, y) -> set(x, y, source.get(x, y)));
            values.copyFrom(source.values(), area);
        }
    }
}
