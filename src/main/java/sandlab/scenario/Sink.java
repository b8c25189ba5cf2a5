package sandlab.scenario;

import sandlab.grid.Shape;

/** Removes whatever enters its shape. Solids stay, so a sink may overlap a wall. */
public record Sink(String name, Shape shape) implements EditAction {}
