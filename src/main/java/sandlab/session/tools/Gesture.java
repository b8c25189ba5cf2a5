package sandlab.session.tools;

import java.util.Optional;
import sandlab.grid.Shape;
import sandlab.grid.Vec;

/** One use of a tool, from press to release. Positions are measured in cells. */
public interface Gesture {
    default void dragTo(Vec position) {}

    default void turn(double degrees) {}

    /** Is called when the running world has moved on while the gesture lasts. */
    default void worldStepped() {}

    default void end() {}

    /** Returns the cells that the gesture would cover if it ended now. */
    default Optional<Shape> preview() {
        return Optional.empty();
    }
}
