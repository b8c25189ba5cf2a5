package sandlab.scenario;

import sandlab.body.state.BodyCommand;
import sandlab.grid.Blast;
import sandlab.grid.Point;

/** What an {@link Edit} does. If the action is an emitter or a sink, it is added and works from then on. */
public sealed interface EditAction
        permits Paint, Emitter, Sink, EditAction.OnBodies, EditAction.Flood, EditAction.Removal, EditAction.Detonation {
    /** A flood fill. It paints a cell, and all cells of the same material that are connected to it by their sides. */
    record Flood(int material, Point cell) implements EditAction {}

    record OnBodies(BodyCommand command) implements EditAction {}

    /** Removes the bodies, emitters and sinks that cover a cell. */
    record Removal(Point cell) implements EditAction {}

    record Detonation(Blast blast) implements EditAction {}
}
