package sandlab.sim;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;
import sandlab.grid.BitGrid;
import sandlab.grid.BoundingBox;
import sandlab.grid.Cell;
import sandlab.grid.CellStore;
import sandlab.grid.Rect;
import sandlab.grid.Strips;
import sandlab.material.CellValue;
import sandlab.material.Material;
import sandlab.material.MaterialSet;
import sandlab.material.Materials;
import sandlab.rule.Automaton;

/**
 * Replaces the materials or the numbers of a whole area between two steps. A cell that would get what it has is left alone, so it keeps its
 * lifetime, its heading and its heat. A cell under a body is left alone too. The materials are compared and set 64 cells at a time.
 */
public final class Overwrite {
    /** The array of materials must have this many unused bytes at each end, so that a whole strip can always be read. */
    public static final int PADDING = Strips.LENGTH;

    private static final int BLOCK_ROWS = 64;

    private static final long LOWEST_BITS = 0x0101_0101_0101_0101L;

    private final Grid grid;
    private final Materials materials;
    private final boolean anyValueMoves;
    private final long[] painted;
    private final long[] paintedOver;
    private final BoundingBox box = new BoundingBox();
    private boolean changed;

    Overwrite(Grid grid, Automaton automaton) {
        this.grid = grid;
        materials = automaton.materials();
        anyValueMoves = automaton.values().stream().anyMatch(CellValue::moves);
        painted = new long[materials.count()];
        paintedOver = new long[materials.count()];
    }

    boolean hasChanged() {
        return changed;
    }

    /** {@code ids} has the area's materials row by row, between its {@link #PADDING}. It must name a body only where one is. */
    public void materials(Rect area, byte[] ids) {
        CellStore cells = grid.engine.cells();
        Rect own = area.shifted(-grid.bounds.x(), -grid.bounds.y());
        ByteBuffer wanted = ByteBuffer.wrap(ids).order(ByteOrder.LITTLE_ENDIAN);
        // For each material that the world holds, the cells that it has had so far.
        int[] present = IntStream.range(0, materials.count())
                .filter(id -> grid.ledger.isPresent(id) || id == Material.EMPTY)
                .toArray();
        BitGrid[] old = new BitGrid[materials.count()];
        Arrays.fill(old, new BitGrid(cells.width(), cells.height()));
        for (int id : present) {
            old[id] = new BitGrid(cells.width(), cells.height());
            var set = new MaterialSet(materials, material -> material.id() == id);
            for (int column = own.x() / Strips.LENGTH; column < Strips.count(own.right()); column++) {
                cells.select(set, column, own.y(), own.bottom(), old[id]);
            }
        }
        long[] bits = new long[Integer.SIZE - Integer.numberOfLeadingZeros(materials.count() - 1)];
        for (int top = own.y(); top < own.bottom(); top += BLOCK_ROWS) {
            for (int start = Strips.start(own.x()); start < own.right(); start += Strips.LENGTH) {
                for (int y = top; y < Math.min(own.bottom(), top + BLOCK_ROWS); y++) {
                    int first = PADDING + (y - own.y()) * own.width() + start - own.x();
                    gatherBits(wanted, first, bits);
                    long free = Strips.span(start, own.x(), own.right())
                            & ~old[materials.bodyMaterial().id()].strip(start / Strips.LENGTH, y);
                    long written = writeStrip(start, y, free, ids, first, bits, old);
                    if (written != 0) {
                        account(start, y, written, present, old);
                    }
                }
                grid.engine.cellsEdited(box);
            }
        }
        IntStream.range(0, painted.length).forEach(id -> grid.ledger.recordEdits(id, painted[id], paintedOver[id]));
    }

    /** Turns 64 bytes into one long for each of their lowest bits. A bit in which all bytes agree need not be gathered. */
    private static void gatherBits(ByteBuffer bytes, int first, long[] bits) {
        long firstByte = (bytes.get(first) & 0xffL) * LOWEST_BITS;
        long differing = 0;
        for (int group = 0; group < Strips.LENGTH; group += 8) {
            differing |= bytes.getLong(first + group) ^ firstByte;
        }
        for (int bit = 0; bit < bits.length; bit++) {
            long gathered = -(firstByte >>> bit & 1);
            if ((differing >>> bit & LOWEST_BITS) != 0) {
                gathered = 0;
                for (int group = 0; group < Strips.LENGTH; group += 8) {
                    // The product collects the lowest bit of each byte in its highest byte.
                    gathered |= ((bytes.getLong(first + group) >>> bit & LOWEST_BITS) * 0x0102_0408_1020_4080L)
                            >>> 56
                            << group;
                }
            }
            bits[bit] = gathered;
        }
    }

    /** Writes one material after another, and returns the cells that have changed. */
    private long writeStrip(int start, int y, long free, byte[] ids, int first, long[] bits, BitGrid[] old) {
        long written = 0;
        for (long rest = free; rest != 0; ) {
            int id = ids[first + Strips.first(rest)] & 0xff;
            long same = rest;
            for (int bit = 0; bit < bits.length; bit++) {
                same &= bits[bit] ^ ((id >> bit & 1) - 1L);
            }
            rest &= ~same;
            long fresh = same & ~old[id].strip(start / Strips.LENGTH, y);
            if (fresh != 0) {
                grid.engine.cells().setAll(start, y, fresh, Cell.fresh(materials.get(id)));
                painted[id] += Long.bitCount(fresh);
                written |= fresh;
            }
            for (long cells = anyValueMoves ? fresh : 0; cells != 0; cells &= cells - 1) {
                grid.renewValues(grid.bounds.x() + start + Strips.first(cells), grid.bounds.y() + y, id);
            }
        }
        return written;
    }

    private void account(int start, int y, long written, int[] present, BitGrid[] old) {
        changed = true;
        box.include(start + Strips.first(written), y);
        box.include(start + Strips.last(written), y);
        for (int id : present) {
            paintedOver[id] += Long.bitCount(written & old[id].strip(start / Strips.LENGTH, y));
        }
    }

    /** {@code wanted} has the area's finite numbers row by row. A value that moves is set only on grains. */
    public void numbers(Rect area, CellValue value, float[] wanted) {
        float[] row = new float[area.width()];
        byte[] ids = new byte[area.width()];
        float[] stored = grid.cells.values().array(value);
        long gain = 0;
        for (int y = area.y(), first = 0; y < area.bottom(); y++, first += row.length) {
            grid.cells.readNumbers(value, area.x(), y, row.length, row);
            if (Arrays.equals(row, 0, row.length, wanted, first, first + row.length)) {
                continue;
            }
            grid.cells.readMaterials(area.x(), y, ids.length, ids);
            int start = grid.cells.values().index(area.x(), y);
            for (int i = 0; i < row.length; i++) {
                int id = ids[i] & 0xff;
                if (row[i] != wanted[first + i]
                        && !(value.moves() && (id == Material.EMPTY || id == painted.length - 1))) {
                    float next = value.storedFor(id, wanted[first + i]);
                    gain += value.isTemperature() ? (long) next - (long) stored[start + i] : 0;
                    stored[start + i] = next;
                    changed = true;
                }
            }
            grid.valueChanged(value, new Rect(area.x(), y, row.length, 1));
        }
        grid.ledger.heat().record(gain);
    }
}
