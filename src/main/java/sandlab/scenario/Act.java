package sandlab.scenario;

import sandlab.body.Order;
import sandlab.grid.Point;

/** What an {@link Edit} does. An emitter or a sink is set up, and works from then on. */
public sealed interface Act permits Paint, Emitter, Sink, Act.OnBodies, Act.Flood, Act.Removal {
    /** Paints a cell, and all of the same material that are joined to it side by side. */
    record Flood(int material, Point cell) implements Act {}

    record OnBodies(Order order) implements Act {}

    /** Takes away the bodies, emitters and sinks that cover a cell. */
    record Removal(Point cell) implements Act {}
}
