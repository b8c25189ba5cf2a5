package sandlab.body.state;

import java.util.OptionalDouble;
import sandlab.grid.Vec;

/** Something done to the bodies from outside, by a scenario's event or a user's hand. */
public sealed interface BodyCommand {
    /**
     * Adds a body, unless there is a solid in its way or another of its name.
     *
     * @param angle in degrees, clockwise
     * @param density in kg/m³
     * @param color as 0xRRGGBB
     */
    record Drop(
            String name, Outline outline, Vec at, double angle, Vec velocity, double density, int color, boolean player)
            implements BodyCommand {
        public static final double DEFAULT_DENSITY = 500;
        public static final double PLAYER_DENSITY = 800;
        public static final int DEFAULT_COLOR = 0xc4763b;
        public static final int PLAYER_COLOR = 0xff5c8a;

        /** The outline that collides and is drawn. */
        public Outline form() {
            return player && outline instanceof Outline.Box box ? box.bevelled() : outline;
        }

        public Silhouette silhouette() {
            return new Silhouette(form(), Pose.of(at, angle));
        }
    }

    /** Carries a body to a place and keeps it there. With no angle, it stays at the one that it has. */
    record Hold(String body, Vec at, OptionalDouble angle, double speed) implements BodyCommand {}

    /** Lets go of a body, which keeps its velocity. */
    record Release(String body) implements BodyCommand {}

    /** The player's keys that are down from now on. */
    record Keys(boolean left, boolean right, boolean jump) implements BodyCommand {
        public static final Keys NONE = new Keys(false, false, false);
    }
}
