package sandlab.grid;

import java.util.List;
import sandlab.material.CellValue;
import sandlab.material.Material;

/** The cells of a world. This interface hides how a mode stores them in memory. */
public interface CellStore extends CellReader {
    /** The largest reach that a phase may have. */
    int MAX_REACH = 8;

    /** The largest width and height of a world. */
    int MAX_SIDE = 16_384;

    /** The materials below, left of, right of and above a cell, one byte each, from the lowest. All must be in the world. */
    default int materialsAround(int x, int y) {
        return materialAt(x, y + 1)
                | materialAt(x - 1, y) << 8
                | materialAt(x + 1, y) << 16
                | materialAt(x, y - 1) << 24;
    }

    void set(int x, int y, int cell);

    /** Gives some cells of the strip that starts at (start, y) one value. */
    default void setAll(int start, int y, long set, int cell) {
        for (long rest = set; rest != 0; rest &= rest - 1) {
            set(start + Strips.first(rest), y, cell);
        }
    }

    /** The numbers on the cells. {@link #newBlank} and {@link #copyFrom} include them. */
    ValueGrid values();

    /** Reads {@code count} cells, from (x, y) rightwards, into the start of {@code row}. */
    void readRow(int x, int y, int count, int[] row);

    /** Reads the ids of the materials of {@code count} stored cells, from (x, y) rightwards, into the start of {@code row}. */
    void readMaterials(int x, int y, int count, byte[] row);

    /** Returns the number of a value in any cell, as formulas and users see it. */
    default float numberAt(CellValue value, int x, int y) {
        return value.reading(bounds().contains(x, y) ? materialAt(x, y) : Material.EMPTY, values().get(value, x, y));
    }

    /** Reads {@link #numberAt} of {@code count} cells, from (x, y) rightwards, into the start of {@code row}. */
    default void readNumbers(CellValue value, int x, int y, int count, float[] row) {
        values().readRow(value, x, y, count, row);
        if (value.isTemperature()) {
            int[] cells = new int[count];
            readRow(x, y, count, cells);
            for (int i = 0; i < count; i++) {
                row[i] = value.reading(Cell.material(cells[i]), row[i]);
            }
        }
    }

    /** Creates an empty world with the same size and storage, so that copying this world into it is fast. */
    CellStore newBlank();

    /** Copies an area from a world of the same size. It may copy more than the area. */
    void copyFrom(CellStore source, Rect area);

    default Topology topology(Edges edges) {
        return new Topology(space(), edges);
    }

    /** The cells that are stored. In a world with no endless edge, that is the whole world, and so are the next two areas. */
    default Rect bounds() {
        return new Rect(0, 0, width(), height());
    }

    /** The world that the scenario describes, and as much more as holds all matter. Finding it may read every cell. */
    default Rect extent() {
        return bounds();
    }

    /** All places that can be read. See {@link Edges#spaceAround}. */
    default Rect space() {
        return bounds();
    }

    /** Returns areas that together hold all matter. They may hold empty cells too. */
    default List<Rect> filledAreas() {
        return List.of(bounds());
    }
}
