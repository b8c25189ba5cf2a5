package sandlab.reader.pattern;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import sandlab.grid.Point;
import sandlab.scenario.Paint;
import sandlab.scenario.WorldSize;
import sandlab.text.InputException;
import sandlab.text.Location;
import sandlab.text.NumberFormats;
import sandlab.text.Problem;

/**
 * Collects the cells of a pattern in reading order. A few characters of RLE can stand for millions of cells, so the
 * size is checked before each run of cells is stored.
 */
final class PatternBuilder {
    static final String LIMIT =
            "a pattern may have " + NumberFormats.count(WorldSize.MAX_SIDE) + " cells on each side, and 8192² in total";

    private final List<String> rows = new ArrayList<>();
    private final StringBuilder row = new StringBuilder();
    private final SortedMap<Integer, Location> firstCells = new TreeMap<>();
    private long x;
    private long y;
    private int width;
    private int height;

    /** Adds a run of cells to the current row. Dead cells are stored only if another state follows in their row. */
    void add(int state, int count, Supplier<Location> location) {
        if (state > 0) {
            include(x + count, y + 1, location);
            while (rows.size() < y) {
                storeRow();
            }
            row.append("\0".repeat((int) x - row.length()));
            row.append(Character.toString(state).repeat(count));
            firstCells.computeIfAbsent(state, first -> location.get());
        }
        x += count;
    }

    void endRows(int count) {
        x = 0;
        y += count;
    }

    /** Makes the pattern at least this large. Throws if it is then over the limit. */
    void include(long columns, long lines, Supplier<Location> location) {
        long newWidth = Math.max(width, columns);
        long newHeight = Math.max(height, lines);
        checkSize(newWidth, newHeight, location);
        width = (int) newWidth;
        height = (int) newHeight;
    }

    static void checkSize(long columns, long lines, Supplier<Location> location) {
        if (Math.max(columns, lines) > WorldSize.MAX_SIDE || columns * lines > Paint.Picture.MAX_CELLS) {
            throw new InputException(
                    location.get(), "this makes the pattern " + columns + " by " + lines + " cells, but " + LIMIT);
        }
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    /** The number of the current row, counted from 1. */
    long rowNumber() {
        return y + 1;
    }

    CellPattern build(
            String name, StatedRules rules, Optional<Point> position, boolean hasSize, List<Problem> warnings) {
        while (rows.size() < height) {
            storeRow();
        }
        return new CellPattern(name, rules, position, hasSize, width, height, List.copyOf(rows), firstCells, warnings);
    }

    private void storeRow() {
        rows.add(row.toString());
        row.setLength(0);
    }
}
