package sandlab.engine.values;

import java.util.Arrays;
import sandlab.material.Heat;

/**
 * A copy of some cells, with one more on each side, in which heat flows. Each quantity is one array, row after row, and each loop does one
 * simple thing to all cells. So Java can work on many cells with one instruction. Looking up the numbers of a material would prevent
 * that. The tile therefore remembers them for each cell, and looks them up again only where the material is another than last time.
 */
final class HeatTile {
    /** The distance in the arrays from one row to the next. */
    final int stride;

    final byte[] materials;
    /** The heat of each cell. The caller fills it. */
    final float[] contents;

    private final Heat heat;
    private final float[] degreesPerUnit;
    private final float[] lowest;
    private final float[] highest;
    private final float[] least;
    private final float[] most;
    // The conductances from a cell to its right, from it to the cell below, and from that cell up to it.
    private final float[] across;
    private final float[] down;
    private final float[] up;

    /** The arrays that all tiles of a thread share. */
    static final class Results {
        final float[] gains;
        final float[] next;
        /** 0 for a cell that can simply keep its new heat. */
        final float[] excess;

        private final float[] temperatures;
        private final float[] shifted;
        private final float[] flows;

        Results(int size) {
            gains = new float[size];
            next = new float[size];
            excess = new float[size];
            temperatures = new float[size];
            shifted = new float[size];
            flows = new float[size];
        }
    }

    HeatTile(Heat heat, int stride, int rows) {
        this.heat = heat;
        this.stride = stride;
        materials = new byte[stride * rows];
        contents = new float[materials.length];
        degreesPerUnit = new float[materials.length];
        lowest = new float[materials.length];
        highest = new float[materials.length];
        least = new float[materials.length];
        most = new float[materials.length];
        across = new float[materials.length];
        down = new float[materials.length];
        up = new float[materials.length];
        for (int i = 0; i < materials.length; i++) {
            setMaterial(i, heat.insulator());
        }
    }

    int materialAt(int i) {
        return materials[i] & 0xff;
    }

    void setMaterial(int i, int material) {
        materials[i] = (byte) material;
        Heat.Limits limits = heat.limitsOf(material);
        degreesPerUnit[i] = limits.degreesPerUnit();
        lowest[i] = limits.lowest();
        highest[i] = limits.highest();
        least[i] = limits.least();
        most[i] = limits.most();
        if (i > 0) {
            across[i - 1] = heat.conductance(materialAt(i - 1), material);
        }
        if (i + 1 < materials.length) {
            across[i] = heat.conductance(material, materialAt(i + 1));
        }
        linkDown(i - stride);
        linkDown(i);
    }

    private void linkDown(int i) {
        if (i >= 0 && i + stride < materials.length) {
            down[i] = heat.conductance(materialAt(i), materialAt(i + stride));
            up[i] = heat.conductanceUpwards(materialAt(i), materialAt(i + stride));
        }
    }

    /** Computes the rows from one position up to another. The row before them and the row after them must be filled too. */
    void conduct(int from, int to, Results results) {
        findTemperatures(results.temperatures, from - stride, to + stride);
        Arrays.fill(results.gains, from, to, 0);
        exchange(across, across, 1, from, to, results);
        exchange(down, up, stride, from, to, results);
        add(contents, results.gains, results.next, from, to);
        findExcess(results.next, results.excess, from, to);
    }

    /** Lets each cell pass heat to the one that is {@code offset} further on. A flow is computed once, so one cell loses exactly what the other gains. */
    private static void exchange(float[] forwards, float[] backwards, int offset, int from, int to, Results results) {
        System.arraycopy(results.temperatures, from, results.shifted, from - offset, to - from + offset);
        findFlows(forwards, backwards, results.temperatures, results.shifted, results.flows, from - offset, to);
        System.arraycopy(results.flows, from - offset, results.shifted, from, to - from);
        addDifference(results.shifted, results.flows, results.gains, from, to);
    }

    private void findTemperatures(float[] result, int from, int to) {
        for (int i = from; i < to; i++) {
            result[i] = Heat.temperature(contents[i], degreesPerUnit[i], lowest[i], highest[i]);
        }
    }

    private static void findFlows(
            float[] forwards, float[] backwards, float[] here, float[] there, float[] result, int from, int to) {
        for (int i = from; i < to; i++) {
            result[i] = Heat.flow(forwards[i], backwards[i], here[i] - there[i]);
        }
    }

    private static void addDifference(float[] in, float[] out, float[] sum, int from, int to) {
        for (int i = from; i < to; i++) {
            sum[i] += in[i] - out[i];
        }
    }

    private static void add(float[] one, float[] other, float[] result, int from, int to) {
        for (int i = from; i < to; i++) {
            result[i] = one[i] + other[i];
        }
    }

    private void findExcess(float[] next, float[] result, int from, int to) {
        for (int i = from; i < to; i++) {
            result[i] = Math.min(most[i], Math.max(least[i], next[i])) - next[i];
        }
    }
}
