package sandlab.sim;

import java.util.Arrays;
import sandlab.engine.kernel.ChunkActivity;
import sandlab.grid.CellStore;
import sandlab.grid.Rect;
import sandlab.grid.Strips;
import sandlab.material.Material;

/**
 * A copy of a run's materials, with one byte for each stored cell. Bringing it up to date reads only the chunks that may have changed, and
 * finds the cells that did.
 */
public final class MaterialGrid {
    @FunctionalInterface
    public interface ChangeListener {
        void changed(int x, int y, int oldMaterial, int newMaterial);
    }

    private final Simulation run;
    private final Rect wanted;
    private final byte[] row;
    private ChunkActivity activity;
    private Rect bounds = Rect.EMPTY;
    private byte[] materials = {};
    private long[] revisions = {};

    public MaterialGrid(Simulation run) {
        this(run, run.cells().space());
    }

    /** Copies only the cells of an area. All others count as empty. */
    public MaterialGrid(Simulation run, Rect wanted) {
        this.run = run;
        this.wanted = wanted;
        activity = run.activity();
        row = new byte[activity.layout().chunkWidth()];
        followGrowth((x, y, oldMaterial, newMaterial) -> {});
        update();
    }

    /** The id of a cell's material, as of the last update. */
    public int materialAt(int x, int y) {
        return bounds.contains(x, y) ? Byte.toUnsignedInt(materials[indexOf(x, y)]) : Material.EMPTY;
    }

    /** Copies the ids of the cells from (x, y) rightwards, as of the last update. */
    public void readRow(int x, int y, byte[] into) {
        Rect part = new Rect(x, y, into.length, 1).intersection(bounds);
        Arrays.fill(into, (byte) Material.EMPTY);
        if (!part.isEmpty()) {
            System.arraycopy(materials, indexOf(part.x(), y), into, part.x() - x, part.width());
        }
    }

    public void update() {
        update((x, y, oldMaterial, newMaterial) -> {});
    }

    /** Reads the cells again, and reports each cell whose material is not what it was at the last update. */
    public void update(ChangeListener listener) {
        if (!activity.equals(run.activity())) {
            followGrowth(listener);
        }
        for (int chunk = 0; chunk < revisions.length; chunk++) {
            if (revisions[chunk] != activity.revision(chunk)) {
                revisions[chunk] = activity.revision(chunk);
                read(activity.layout().bounds(chunk).intersection(bounds), listener);
            }
        }
    }

    /** Moves the copy to the cells that the run stores now. All others are empty. */
    private void followGrowth(ChangeListener listener) {
        Rect next = run.cells().bounds().intersection(wanted);
        bounds.forEachCellOutside(next, (x, y) -> {
            if (materialAt(x, y) != Material.EMPTY) {
                listener.changed(x, y, materialAt(x, y), Material.EMPTY);
            }
        });
        byte[] moved = new byte[(int) next.area()];
        byte[] line = new byte[next.width()];
        for (int y = next.y(); y < next.bottom(); y++) {
            readRow(next.x(), y, line);
            System.arraycopy(line, 0, moved, (y - next.y()) * line.length, line.length);
        }
        bounds = next;
        materials = moved;
        activity = run.activity();
        revisions = new long[activity.layout().count()];
        Arrays.fill(revisions, -1);
    }

    private void read(Rect area, ChangeListener listener) {
        CellStore cells = run.cells();
        for (int y = area.y(); !area.isEmpty() && y < area.bottom(); y++) {
            cells.readMaterials(area.x(), y, area.width(), row);
            int start = indexOf(area.x(), y);
            for (int from = 0; from < area.width(); from += Strips.LENGTH) {
                for (long rest = differences(start, from, Math.min(area.width(), from + Strips.LENGTH));
                        rest != 0;
                        rest &= rest - 1) {
                    int i = from + Strips.first(rest);
                    listener.changed(
                            area.x() + i, y, Byte.toUnsignedInt(materials[start + i]), Byte.toUnsignedInt(row[i]));
                    materials[start + i] = row[i];
                }
            }
        }
    }

    /** Compares up to 64 cells of {@link #row} with the copy. Nobody can predict which cells differ, so this has no branch for each. */
    private long differences(int start, int from, int until) {
        if (Arrays.equals(row, from, until, materials, start + from, start + until)) {
            return 0;
        }
        long differing = 0;
        for (int i = until - 1; i >= from; i--) {
            differing = differing << 1 | -((row[i] ^ materials[start + i]) & 0xff) >>> 31;
        }
        return differing;
    }

    private int indexOf(int x, int y) {
        return (y - bounds.y()) * bounds.width() + x - bounds.x();
    }
}
