package sandlab.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The cells of a shape that are inside the world, stored as <em>runs</em>: neighbouring cells in one row. */
public final class Region {
    @FunctionalInterface
    public interface CellAction {
        void at(int x, int y);
    }

    @FunctionalInterface
    public interface CellTest {
        boolean at(int x, int y);
    }

    private final List<Rect> runs;

    /** Creates a region from runs that are one cell high, in reading order. */
    public Region(List<Rect> runs) {
        this.runs = runs;
    }

    public Region(Shape shape, Rect world) {
        this(shape.cellsIn(world).runs);
    }

    /** The cells of an area that pass a test. */
    static Region where(Rect area, CellTest test) {
        List<Rect> runs = new ArrayList<>();
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                int start = x;
                while (x < area.right() && test.at(x, y)) {
                    x++;
                }
                if (x > start) {
                    runs.add(new Rect(start, y, x - start, 1));
                }
            }
        }
        return new Region(runs);
    }

    public List<Rect> runs() {
        return runs;
    }

    public long size() {
        return runs().stream().mapToLong(Rect::area).sum();
    }

    public Rect bounds() {
        var box = new BoundingBox();
        runs.forEach(box::include);
        return box.isEmpty() ? new Rect(0, 0, 0, 0) : box.toRect();
    }

    /** The first cell, in reading order, that passes a test. */
    public Optional<Point> first(CellTest test) {
        for (Rect run : runs) {
            for (int x = run.x(); x < run.right(); x++) {
                if (test.at(x, run.y())) {
                    return Optional.of(new Point(x, run.y()));
                }
            }
        }
        return Optional.empty();
    }

    public void forEach(CellAction action) {
        for (Rect run : runs) {
            run.forEachCell(action);
        }
    }

    /** Visits the cells whose coin from {@link Dice#happensTo} says yes. */
    public void forEachLucky(Dice dice, Purpose purpose, double probability, int stream, CellAction action) {
        for (Rect run : runs) {
            for (int start = Strips.start(run.x()); start < run.right(); start += Strips.LENGTH) {
                long cells = Strips.span(start, run.x(), run.right());
                for (long rest = dice.happensTo(cells, purpose, probability, stream, start, run.y());
                        rest != 0;
                        rest &= rest - 1) {
                    action.at(start + Strips.first(rest), run.y());
                }
            }
        }
    }
}
