package sandlab.engine.levelling;

import sandlab.grid.BitGrid;
import sandlab.grid.CellReader;
import sandlab.grid.CellStore;
import sandlab.grid.Edges;
import sandlab.grid.Strips;
import sandlab.grid.Topology;
import sandlab.material.MaterialSet;

/**
 * Shows a wrapped world twice in each direction in which it wraps, as if a ring were unrolled. A pool that lies across
 * the wrapped edge is then whole in the middle, so the search for pools need not know of that edge.
 *
 * <pre>
 *   w # . # w        w # . # w w # . # w
 *   w # # # w   →    w # # # w w # # # w
 * </pre>
 */
final class UnrolledCells implements CellReader {
    private final CellStore cells;
    private final Topology topology;
    private final BitGrid selected;

    UnrolledCells(CellStore cells, Edges edges) {
        this.cells = cells;
        topology = cells.topology(edges);
        selected = new BitGrid(cells.width(), cells.height());
    }

    @Override
    public int width() {
        return topology.edges().wrapsX() ? 2 * cells.width() : cells.width();
    }

    @Override
    public int height() {
        return topology.edges().wrapsY() ? 2 * cells.height() : cells.height();
    }

    @Override
    public int get(int x, int y) {
        return cells.get(topology.x(x), topology.y(y));
    }

    @Override
    public int materialAt(int x, int y) {
        return cells.materialAt(topology.x(x), topology.y(y));
    }

    @Override
    public void select(MaterialSet wanted, int column, int top, int bottom, BitGrid into) {
        int start = column * Strips.LENGTH;
        int end = Math.min(width(), start + Strips.LENGTH);
        // The strip is made of parts of up to three of the world's own strips.
        for (int x = start; x < end; ) {
            int real = topology.x(x);
            int count = Math.min(end - x, Math.min(Strips.start(real) + Strips.LENGTH, cells.width()) - real);
            for (int y = top; y < bottom; ) {
                int row = topology.y(y);
                int endRow = Math.min(cells.height(), row + bottom - y);
                cells.select(wanted, real >> 6, row, endRow, selected);
                for (; row < endRow; row++, y++) {
                    long part = (selected.strip(real >> 6, row) >>> real & -1L >>> -count) << x;
                    into.setStrip(column, y, x == start ? part : into.strip(column, y) | part);
                }
            }
            x += count;
        }
    }
}
