package sandlab.scenario;

import sandlab.body.Order;
import sandlab.grid.Point;

/** What an {@link Edit} does. An emitter or a sink is set up, and works from then on. */
public sealed interface Act permits Paint, Emitter, Sink, Act.OnBodies, Act.Removal {
    record OnBodies(Order order) implements Act {}

    /** Takes away the bodies, emitters and sinks that cover a cell. */
    record Removal(Point cell) implements Act {}
}
