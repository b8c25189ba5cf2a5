package sandlab.scenario;

import sandlab.body.state.BodyCommand;
import sandlab.grid.Point;

/** What an {@link Edit} does. An emitter or a sink is set up, and works from then on. */
public sealed interface EditAction
        permits Paint, Emitter, Sink, EditAction.OnBodies, EditAction.Flood, EditAction.Removal {
    /** Paints a cell, and all of the same material that are joined to it side by side. */
    record Flood(int material, Point cell) implements EditAction {}

    record OnBodies(BodyCommand command) implements EditAction {}

    /** Takes away the bodies, emitters and sinks that cover a cell. */
    record Removal(Point cell) implements EditAction {}
}
