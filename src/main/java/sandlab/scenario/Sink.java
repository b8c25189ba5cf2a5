package sandlab.scenario;

import sandlab.grid.Shape;

/** Removes each cell of its shape with the given chance in each step. Solids stay, so a sink may overlap a wall. */
public record Sink(String name, Shape shape, double chance) implements EditAction {
    public Sink(String name, Shape shape) {
        this(name, shape, 1);
    }
}
