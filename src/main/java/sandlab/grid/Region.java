package sandlab.grid;

import java.util.ArrayList;
import java.util.List;

/** A shape clipped to a world and stored as horizontal runs, so that walking it costs only its own cells. */
public final class Region {
    @FunctionalInterface
    public interface CellAction {
        void at(int x, int y);
    }

    private final List<Rect> runs = new ArrayList<>();

    public Region(Shape shape, Rect world) {
        Rect bounds = shape.bounds().intersection(world);
        for (int y = bounds.y(); y < bounds.bottom(); y++) {
            for (int x = bounds.x(); x < bounds.right(); x++) {
                int start = x;
                while (x < bounds.right() && shape.contains(x, y)) {
                    x++;
                }
                if (x > start) {
                    runs.add(new Rect(start, y, x - start, 1));
                }
            }
        }
    }

    public void forEach(CellAction action) {
        for (Rect run : runs) {
            for (int x = run.x(); x < run.right(); x++) {
                action.at(x, run.y());
            }
        }
    }
}
