package sandlab.grid;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import sandlab.material.CellValue;

/** Stores the {@linkplain CellValue values} of a rectangle of cells, with one array for each value. All other cells have the initial values.
 * For the temperature it stores the heat, so {@link CellStore#numberAt} is the way to read what users see. */
public final class ValueGrid {
    /** The grid of a world that has no values. */
    public static final ValueGrid NONE = new ValueGrid(List.of(), Rect.EMPTY);

    private final List<CellValue> values;
    private final Rect bounds;
    private final Point origin;
    private final float[][] arrays;
    private final float[][] spares;

    /** Creates a grid in which every cell has the initial values. */
    public ValueGrid(List<CellValue> values, Rect bounds) {
        this(values, bounds, new Point(0, 0), new float[values.size()][(int) (values.isEmpty() ? 0 : bounds.area())]);
        values.forEach(value -> Arrays.fill(arrays[value.id()], value.initial()));
    }

    private ValueGrid(List<CellValue> values, Rect bounds, Point origin, float[][] arrays) {
        this.values = values;
        this.bounds = bounds;
        this.origin = origin;
        this.arrays = arrays;
        spares = new float[values.size()][0];
    }

    /** Returns a view of these numbers in which the first cell is at another place. */
    public ValueGrid placedAt(int x, int y) {
        return new ValueGrid(values, new Rect(x, y, bounds.width(), bounds.height()), new Point(0, 0), arrays);
    }

    /** Returns a view of these numbers for an engine, whose cell (0, 0) is at some place in the world. */
    public ValueGrid withOrigin(Point place) {
        return new ValueGrid(values, bounds, place, arrays);
    }

    /** Creates a grid of the same size, with the initial values. */
    public ValueGrid newBlank() {
        return new ValueGrid(values, bounds);
    }

    public List<CellValue> all() {
        return values;
    }

    /** The place in the world of the cell that this grid calls (0, 0). */
    public Point origin() {
        return origin;
    }

    /** The numbers of one value, row by row. Changing the array changes the grid. */
    public float[] array(CellValue value) {
        return arrays[value.id()];
    }

    /**
     * A second array for a value, which holds new numbers while formulas still read the old ones. It is made by the first call, so
     * only one thread may make that call.
     */
    public float[] spare(CellValue value) {
        if (spares[value.id()].length == 0) {
            spares[value.id()] = new float[arrays[value.id()].length];
        }
        return spares[value.id()];
    }

    /** Copies an area of a value's {@link #spare} array into the grid. */
    public void takeSpare(CellValue value, BoundingBox area) {
        for (int y = area.top; y < area.bottom; y++) {
            System.arraycopy(
                    spares[value.id()],
                    index(area.left, y),
                    arrays[value.id()],
                    index(area.left, y),
                    area.right - area.left);
        }
    }

    public boolean stores(Rect area) {
        return bounds.encloses(area);
    }

    /** The position of a stored cell in the arrays. */
    public int index(int x, int y) {
        return (y - bounds.y()) * bounds.width() + x - bounds.x();
    }

    public float get(CellValue value, int x, int y) {
        return bounds.contains(x, y) ? arrays[value.id()][index(x, y)] : value.initial();
    }

    public void set(CellValue value, int x, int y, float number) {
        arrays[value.id()][index(x, y)] = number;
    }

    /** Gives a cell the numbers of a new grain, for each value that moves. Call it when a cell loses its grain, or gets a new one. */
    public void renew(int x, int y, int material) {
        for (int i = 0; i < values.size(); i++) {
            if (values.get(i).moves()) {
                arrays[i][index(x, y)] = values.get(i).freshIn(material);
            }
        }
    }

    /** Returns the units of heat in a cell, or 0 if the world has no heat. */
    public long heatAt(int x, int y) {
        CellValue last = values.isEmpty() ? null : values.get(values.size() - 1);
        return last == null || !last.isTemperature() ? 0 : (long) get(last, x, y);
    }

    /** Reads the numbers of {@code count} cells, from (x, y) rightwards, into the start of {@code row}. */
    public void readRow(CellValue value, int x, int y, int count, float[] row) {
        Rect part = new Rect(x, y, count, 1).intersection(bounds);
        if (part.area() < count) {
            Arrays.fill(row, 0, count, value.initial());
        }
        if (!part.isEmpty()) {
            System.arraycopy(array(value), index(part.x(), y), row, part.x() - x, part.width());
        }
    }

    /** Copies the cells of an area that both grids store, for each value that both have. */
    public void copyFrom(ValueGrid source, Rect area) {
        for (int i = 0; i < values.size(); i++) {
            Rect part = area.intersection(bounds).intersection(source.bounds);
            Optional<CellValue> same =
                    CellValue.named(source.values, values.get(i).name());
            for (int y = part.y(); same.isPresent() && !part.isEmpty() && y < part.bottom(); y++) {
                System.arraycopy(
                        source.array(same.get()),
                        source.index(part.x(), y),
                        arrays[i],
                        index(part.x(), y),
                        part.width());
            }
        }
    }

    /** Returns which of the 64 stored cells from (x, y) to the right have a value that is not its initial one. */
    public long differingFromInitial(int x, int y) {
        long found = 0;
        for (int id = 0; id < values.size(); id++) {
            float initial = values.get(id).initial();
            for (int i = 0; i < Math.min(Strips.LENGTH, bounds.right() - x); i++) {
                found |= arrays[id][index(x, y) + i] == initial ? 0 : 1L << i;
            }
        }
        return found;
    }

    /** Whether every value of a cell is its initial one. */
    public boolean isInitial(int x, int y) {
        for (int id = 0; id < values.size(); id++) {
            if (get(values.get(id), x, y) != values.get(id).initial()) {
                return false;
            }
        }
        return true;
    }
}
