package sandlab.api;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.material.CellValue;
import sandlab.material.Heat;
import sandlab.sim.Overwrite;
import sandlab.sim.Simulation;
import sandlab.text.NumberFormats;

/** Moves the cells of an area into a flat buffer, and checks those that come from one. It does not move a buffer's position. */
record CellBuffers(Simulation run, Rect area) {
    void readMaterials(ByteBuffer into) {
        checkSize(into);
        byte[] row = new byte[area.width()];
        for (int y = 0; y < area.height(); y++) {
            run.cells().readMaterials(area.x(), area.y() + y, row.length, row);
            into.put(into.position() + y * row.length, row);
        }
    }

    void readNumbers(CellValue value, FloatBuffer into) {
        checkSize(into);
        float[] row = new float[area.width()];
        for (int y = 0; y < area.height(); y++) {
            run.cells().readNumbers(value, area.x(), area.y() + y, row.length, row);
            into.put(into.position() + y * row.length, row);
        }
    }

    /** Returns the materials as {@link Overwrite#materials} needs them. */
    byte[] checkedMaterials(ByteBuffer from) {
        int size = checkSize(from);
        byte[] ids = new byte[size + 2 * Overwrite.PADDING];
        from.get(from.position(), ids, Overwrite.PADDING, size);
        int body = run.scenario().materials().bodyMaterial().id();
        for (int i = nextAtLeast(body, ids, 0); i < ids.length; i = nextAtLeast(body, ids, i + 1)) {
            Point cell = cellAt(i - Overwrite.PADDING);
            if ((ids[i] & 0xff) > body) {
                throw new IllegalArgumentException("the cell " + cell + " has the number " + (ids[i] & 0xff)
                        + ", but the materials go from 0 to " + body);
            } else if (run.cells().materialAt(cell.x(), cell.y()) != body) {
                throw new IllegalArgumentException("the cell " + cell + " has the number " + body
                        + ", which marks the cells under a body, but no body is there");
            }
        }
        return ids;
    }

    /** Returns the first place that has at least a number. Adding {@code lift} sets the top bit of such a byte, so eight are tested at once. */
    private static int nextAtLeast(int limit, byte[] ids, int from) {
        ByteBuffer bytes = ByteBuffer.wrap(ids);
        long lift = Math.max(0, 128 - limit) * 0x0101_0101_0101_0101L;
        int start = from;
        while (start + 8 <= ids.length
                && (((bytes.getLong(start) + lift) | bytes.getLong(start)) & 0x8080_8080_8080_8080L) == 0) {
            start += 8;
        }
        for (int i = start; i < ids.length; i++) {
            if ((ids[i] & 0xff) >= limit) {
                return i;
            }
        }
        return ids.length;
    }

    float[] checkedNumbers(CellValue value, FloatBuffer from) {
        float[] numbers = new float[checkSize(from)];
        from.get(from.position(), numbers);
        Heat heat = value.heat();
        float low = heat == null ? -Float.MAX_VALUE : Heat.COLDEST - 1;
        float high = heat == null ? Float.MAX_VALUE : (float) heat.hottest() + 1;
        for (int i = 0; i < numbers.length; i++) {
            if (!(numbers[i] >= low && numbers[i] <= high)) {
                throw new IllegalArgumentException("the cell " + cellAt(i) + " has the number " + numbers[i] + ", but "
                        + value.name() + " must be "
                        + (heat == null
                                ? "finite"
                                : "from " + Heat.COLDEST + " to " + NumberFormats.plain(heat.hottest()) + " °C"));
            }
        }
        return numbers;
    }

    private Point cellAt(int index) {
        return new Point(area.x() + index % area.width(), area.y() + index / area.width());
    }

    private int checkSize(Buffer buffer) {
        if (buffer.remaining() != area.area()) {
            throw new IllegalArgumentException("the buffer has " + buffer.remaining() + " items, but the world has "
                    + area.width() + " by " + area.height() + " cells");
        }
        return buffer.remaining();
    }
}
