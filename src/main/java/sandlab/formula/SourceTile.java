package sandlab.formula;

import java.util.Arrays;
import sandlab.grid.CellStore;
import sandlab.grid.Edge;
import sandlab.grid.Edges;
import sandlab.grid.Rect;
import sandlab.grid.ValueGrid;
import sandlab.material.Material;

/** Copies the numbers of one {@link Source} for a rectangle of cells. The rectangle may reach beyond the edges of the world. */
final class SourceTile {
    /** In place of a column or a row: it lies beyond an open or an endless edge. */
    private static final int OUTSIDE = Integer.MIN_VALUE;

    final Source source;

    /** The numbers, row by row. */
    float[] numbers = {};

    /** For a source of materials, the number that each material gives. */
    private final float[] marks;

    private byte[] materials = {};

    SourceTile(Source source) {
        this.source = source;
        marks = new float[source instanceof Source.OfMaterials ? Material.WALL + 1 : 0];
        if (source instanceof Source.OfMaterials wanted) {
            wanted.ids().stream().forEach(id -> marks[id] = 1);
        }
    }

    void load(FormulaInput input, Rect area) {
        if (numbers.length < area.area()) {
            numbers = new float[(int) area.area()];
        }
        if (source instanceof Source.OfValue wanted
                && !wanted.value().isTemperature()
                && input.cells().values().stores(area)) {
            ValueGrid values = input.cells().values();
            float[] all = values.array(wanted.value());
            for (int row = 0; row < area.height(); row++) {
                System.arraycopy(
                        all, values.index(area.x(), area.y() + row), numbers, row * area.width(), area.width());
            }
            return;
        }
        Rect stored = source instanceof Source.OfArray array
                ? array.area()
                : input.cells().bounds();
        Edges edges = source instanceof Source.OfArray ? Edges.CLOSED : input.edges();
        int left = Math.min(area.right(), Math.max(area.x(), stored.x()));
        int right = Math.max(left, Math.min(area.right(), stored.right()));
        for (int y = area.y(); y < area.bottom(); y++) {
            int row = resolve(y, stored.y(), stored.bottom(), edges.top(), edges.bottom());
            int start = (y - area.y()) * area.width() - area.x();
            load(input, left, row, right - left, start + left, isWall(y, row, edges.wrapsY()));
            for (int x = left > area.x() ? area.x() : right; x < area.right(); x = x + 1 == left ? right : x + 1) {
                int column = resolve(x, stored.x(), stored.right(), edges.left(), edges.right());
                load(
                        input,
                        column,
                        row,
                        1,
                        start + x,
                        isWall(y, row, edges.wrapsY()) || isWall(x, column, edges.wrapsX()));
            }
        }
    }

    /** Returns the stored column or row whose numbers a place has. Beyond a wall, that is the nearest one. */
    private static int resolve(int place, int first, int end, Edge before, Edge after) {
        if (place >= first && place < end) {
            return place;
        }
        return switch (place < first ? before : after) {
            case WALL -> place < first ? first : end - 1;
            case WRAP -> first + Math.floorMod(place - first, end - first);
            case OPEN, ENDLESS -> OUTSIDE;
        };
    }

    private static boolean isWall(int place, int resolved, boolean wraps) {
        return resolved != place && resolved != OUTSIDE && !wraps;
    }

    /** Copies the numbers of {@code count} cells, from (x, y) rightwards, to the position {@code first}. */
    private void load(FormulaInput input, int x, int y, int count, int first, boolean isWall) {
        boolean isOutside = x == OUTSIDE || y == OUTSIDE || count == 0;
        if (source instanceof Source.OfValue wanted) {
            ValueGrid values = input.cells().values();
            if (isOutside || values.all().isEmpty()) {
                Arrays.fill(
                        numbers,
                        first,
                        first + count,
                        wanted.value().reading(Material.EMPTY, wanted.value().initial()));
            } else {
                System.arraycopy(values.array(wanted.value()), values.index(x, y), numbers, first, count);
                if (wanted.value().isTemperature()) {
                    byte[] ids = materialsOf(input.cells(), x, y, count);
                    for (int i = 0; i < count; i++) {
                        numbers[first + i] = wanted.value().reading(ids[i] & 0xff, numbers[first + i]);
                    }
                }
            }
        } else if (source instanceof Source.OfArray array) {
            int start = (y - array.area().y()) * array.area().width()
                    + x
                    - array.area().x();
            for (int i = 0; i < count; i++) {
                numbers[first + i] = array.numbers().get(start + i);
            }
        } else if (isOutside || isWall) {
            Arrays.fill(numbers, first, first + count, marks[isWall ? Material.WALL : Material.EMPTY]);
        } else {
            byte[] ids = materialsOf(input.cells(), x, y, count);
            for (int i = 0; i < count; i++) {
                numbers[first + i] = marks[ids[i] & 0xff];
            }
        }
    }

    private byte[] materialsOf(CellStore cells, int x, int y, int count) {
        if (materials.length < count) {
            materials = new byte[count];
        }
        cells.readMaterials(x, y, count, materials);
        return materials;
    }
}
