package sandlab.sim;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import sandlab.grid.BitGrid;
import sandlab.grid.Rect;
import sandlab.grid.Shape;
import sandlab.grid.Strips;
import sandlab.material.Material;
import sandlab.material.MaterialSet;

/**
 * Finds the cells of some materials in a shape, for the probes of one run. It finds a whole {@linkplain Strips strip} at once, and
 * hands the strips over in <em>blocks</em>: a few rows of one strip column.
 */
final class CellFinder {
    private static final int BLOCK_ROWS = 128;

    @FunctionalInterface
    interface BlockAction {
        /** The first {@code rows} strips are those from (start, top) downwards. The action may change them. */
        void at(int start, int top, int rows, long[] strips);
    }

    @FunctionalInterface
    interface MaterialAction {
        /** Receives a block, as a {@link BlockAction} does, whose cells all have one material. */
        void at(int start, int top, int rows, long[] strips, Material material);
    }

    /** The cells of a shape that lie in an area. The bits count from the area's corner. */
    private record Outline(Rect area, BitGrid bits) {}

    private final Simulation run;
    private final Map<Set<Integer>, MaterialSet> sets = new HashMap<>();
    private final Map<Shape, Outline> outlines = new HashMap<>();
    private final long[] block = new long[BLOCK_ROWS];
    private final long[] ofOneMaterial = new long[BLOCK_ROWS];
    private Rect stored = Rect.EMPTY;
    private BitGrid selected = new BitGrid(0, 0);

    CellFinder(Simulation run) {
        this.run = run;
    }

    /** Returns the cells in which some materials can lie. In an endless world, a shape may have empty cells beyond the stored ones. */
    Rect reachOf(Set<Integer> materials, Shape shape) {
        Rect bounds = run.cells().bounds();
        return materials.contains(Material.EMPTY)
                ? bounds.union(shape.bounds().intersection(run.cells().space()))
                : bounds;
    }

    /** Visits the blocks that hold any such cell. Those of one strip column come from the top down. */
    void forEachBlock(Set<Integer> materials, Shape shape, BlockAction action) {
        if (!stored.equals(run.cells().bounds())) {
            stored = run.cells().bounds();
            selected = new BitGrid(stored.width(), stored.height());
        }
        Rect area = shape.bounds().intersection(reachOf(materials, shape));
        for (int start = Strips.start(area.x()); !area.isEmpty() && start < area.right(); start += Strips.LENGTH) {
            long inArea = Strips.span(start, area.x(), area.right());
            for (int top = area.y(); top < area.bottom(); top = (top & -BLOCK_ROWS) + BLOCK_ROWS) {
                int rows = Math.min(area.bottom(), (top & -BLOCK_ROWS) + BLOCK_ROWS) - top;
                select(materials, start, top, rows, block);
                if (!(shape instanceof Rect)) {
                    keepInside(outlineOf(shape, area), start, top, rows);
                }
                long any = 0;
                for (int row = 0; row < rows; row++) {
                    block[row] &= inArea;
                    any |= block[row];
                }
                if (any != 0) {
                    action.at(start, top, rows, block);
                }
            }
        }
    }

    /** Splits each block by material. A material costs time only in the blocks that hold it. */
    void forEachMaterial(Set<Integer> materials, Shape shape, MaterialAction action) {
        forEachBlock(materials, shape, (start, top, rows, left) -> {
            for (int first = 0; first < rows; first++) {
                while (left[first] != 0) {
                    int id = run.cells().materialAt(start + Strips.first(left[first]), top + first);
                    select(Set.of(id), start, top + first, rows - first, ofOneMaterial);
                    for (int row = first; row < rows; row++) {
                        ofOneMaterial[row - first] &= left[row];
                        left[row] ^= ofOneMaterial[row - first];
                    }
                    action.at(
                            start,
                            top + first,
                            rows - first,
                            ofOneMaterial,
                            run.scenario().materials().get(id));
                }
            }
        });
    }

    private void select(Set<Integer> materials, int start, int top, int rows, long[] into) {
        long unstored = materials.contains(Material.EMPTY) ? -1L : 0;
        Arrays.fill(into, unstored);
        Rect part = new Rect(start, top, Strips.LENGTH, rows).intersection(stored);
        if (!part.isEmpty()) {
            MaterialSet wanted = sets.computeIfAbsent(
                    materials, ids -> new MaterialSet(run.scenario().materials(), one -> ids.contains(one.id())));
            int column = (start - stored.x()) / Strips.LENGTH;
            run.cells().select(wanted, column, part.y() - stored.y(), part.bottom() - stored.y(), selected);
            long beyond = unstored & ~Strips.span(start, part.x(), part.right());
            for (int y = part.y(); y < part.bottom(); y++) {
                into[y - top] = selected.strip(column, y - stored.y()) | beyond;
            }
        }
    }

    private void keepInside(Outline outline, int start, int top, int rows) {
        for (int row = 0; row < rows; row++) {
            block[row] &= outline.bits.bitsFrom(start - outline.area.x(), top + row - outline.area.y());
        }
    }

    private Outline outlineOf(Shape shape, Rect area) {
        Outline outline = outlines.get(shape);
        if (outline == null || !outline.area.encloses(area)) {
            outline = new Outline(area, new BitGrid(area.width(), area.height()));
            for (Rect cells : shape.cellsIn(area).runs()) {
                outline.bits.setRun(cells.x() - area.x(), cells.right() - area.x(), cells.y() - area.y(), true);
            }
            outlines.put(shape, outline);
        }
        return outline;
    }
}
