package sandlab.engine.values;

import sandlab.grid.Topology;
import sandlab.grid.Rect;
import sandlab.material.Heat;
import sandlab.grid.BoundingBox;
import sandlab.grid.LongList;
import sandlab.grid.CellStore;
import sandlab.material.CellValue;
import java.util.Arrays;
/**
 * Lets heat flow between the cells of one chunk after another, and puts the results into the spare array. Each thread has its own.
 * It goes down the rows, and computes the flow across each side once. So one cell loses exactly what the other gains.
 */
final class Conduction {
    /** The cells whose change of phase is complete, by their positions in the arrays. */
    final LongList ripe = new LongList();

    // What the air and the thermostats have given and taken.
    long given;
    long taken;

    private final Heat heat;
    private final CellValue value;
    private final CellStore cells;
    private final Topology topology;
    private final byte[] ids;

    /** The heat that each cell of the current row gets from the cell above it. */
    private final int[] fromAbove;

    private Row row;
    private Row below;

    /** The cells of a row, with one more at each end. */
    private static final class Row {
        final int[] materials;
        final float[] temperatures;

        Row(int length) {
            materials = new int[length];
            temperatures = new float[length];
        }
    }

    Conduction(Heat heat, CellValue value, CellStore cells, Topology topology, int maxWidth) {
        this.heat = heat;
        this.value = value;
        this.cells = cells;
        this.topology = topology;
        ids = new byte[maxWidth];
        fromAbove = new int[maxWidth];
        row = new Row(maxWidth + 2);
        below = new Row(maxWidth + 2);
    }

    /** {@code touched} grows to include the cells that gain or lose heat, or change their phase. */
    void compute(Rect area, BoundingBox touched) {
        load(row, area, area.y() - 1);
        load(below, area, area.y());
        for (int i = 0; i < area.width(); i++) {
            fromAbove[i] = heat.flowDown(row.materials[i + 1], below.materials[i + 1], row.temperatures[i + 1] - below.temperatures[i + 1]);
        }
        for (int y = area.y(); y < area.bottom(); y++) {
            Row done = row;
            row = below;
            below = done;
            load(below, area, y + 1);
            computeRow(area, y, touched);
        }
    }

    private void computeRow(Rect area, int y, BoundingBox touched) {
        float[] old = cells.values().array(value);
        float[] next = cells.values().spare(value);
        int[] materials = row.materials;
        float[] temperatures = row.temperatures;
        int start = cells.values().index(area.x(), y);
        int first = Integer.MAX_VALUE;
        int last = -1;
        int fromLeft = heat.flowAcross(materials[0], materials[1], temperatures[0] - temperatures[1]);
        for (int i = 0; i < area.width(); i++) {
            int material = materials[i + 1];
            int toRight = heat.flowAcross(material, materials[i + 2], temperatures[i + 1] - temperatures[i + 2]);
            int toBelow = heat.flowDown(material, below.materials[i + 1], temperatures[i + 1] - below.temperatures[i + 1]);
            int gain = fromLeft - toRight + fromAbove[i] - toBelow;
            fromLeft = toRight;
            fromAbove[i] = toBelow;
            float content = old[start + i] + gain;
            boolean isPlain = heat.canKeep(material, content);
            next[start + i] = isPlain ? content : settle(material, (long) old[start + i] + gain, start + i);
            if (gain != 0 || !isPlain) {
                first = Math.min(first, i);
                last = i;
            }
        }
        if (last >= 0) {
            touched.include(area.x() + first, y);
            touched.include(area.x() + last, y);
        }
    }

    /** Returns the heat of a cell that cannot simply keep what it has. */
    private float settle(int material, long content, int index) {
        if (!heat.isHeld(material)) {
            ripe.add(index);
 return content;
        }
        long surplus = content - (long) heat.fresh(material);
        taken += Math.max(0, surplus);
        given += Math.max(0, -surplus);
        return heat.fresh(material);
    }

    /** No heat crosses an edge, unless it wraps. */
    private void load(Row into, Rect area, int anyY) {
        int y = topology.y(anyY);
        if (y < 0 || y >= cells.height()) {
            Arrays.fill(into.materials, heat.insulator());
            return;
        }
        float[] contents = cells.values().array(value);
        int start = cells.values().index(area.x(), y);
        cells.readMaterials(area.x(), y, area.width(), ids);
        for (int i = 0; i < area.width(); i++) {
            into.materials[i + 1] = ids[i] & 0xff;
            into.temperatures[i + 1] = heat.temperature(ids[i] & 0xff, contents[start + i]);
        }
        for (int i = 0; i <= area.width() + 1; i += area.width() + 1) {
            int x = topology.x(area.x() - 1 + i);
            boolean isCell = x >= 0 && x < cells.width();
            into.materials[i] = isCell ? cells.materialAt(x, y) : heat.insulator();
            into.temperatures[i] = isCell ? heat.temperature(into.materials[i], contents[start + x - area.x()]) : 0;
        }
    }
}
