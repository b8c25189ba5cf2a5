package sandlab.body.displacement;

import java.util.ArrayList;
import java.util.List;
import sandlab.body.physics.GridAccess;
import sandlab.grid.BitGrid;
import sandlab.grid.Point;

/**
 * Marks the cells that bodies have passed over (swept) or left (vacated) in this step. A search for empty cells may not
 * move directly between a swept and a vacated cell, because that would be a path through the body.
 */
public final class SweptCells {
    private final BitGrid swept;
    private final BitGrid vacated;
    private final List<Point> marked = new ArrayList<>();

    public SweptCells(GridAccess grid) {
        swept = grid.newBitGrid();
        vacated = grid.newBitGrid();
    }

    void markSwept(int x, int y) {
        swept.set(x, y, true);
        marked.add(new Point(x, y));
    }

    void markVacated(int x, int y) {
        vacated.set(x, y, true);
        marked.add(new Point(x, y));
    }

    boolean isSwept(int x, int y) {
        return swept.get(x, y);
    }

    boolean isVacated(int x, int y) {
        return vacated.get(x, y);
    }

    void clear() {
        for (Point cell : marked) {
            swept.set(cell.x(), cell.y(), false);
            vacated.set(cell.x(), cell.y(), false);
        }
        marked.clear();
    }
}
