package sandlab.scenario;

import sandlab.grid.Shape;

/** Fills each empty cell of its shape with the given chance, in the steps {@code from} ≤ step &lt; {@code until}. */
public record Emitter(int material, Shape shape, double chance, int from, int until) implements EditAction {
    public static final int FOREVER = Integer.MAX_VALUE;
}
