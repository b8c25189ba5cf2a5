package sandlab.body.state;

import java.util.Optional;
import java.util.OptionalDouble;
import sandlab.grid.Vec;
import sandlab.material.Material;
import sandlab.material.Materials;

/** A command for the bodies, given by a scenario's event or by the user. */
public sealed interface BodyCommand {
    /**
     * Adds a body. If a solid is in the way, or the world has too many bodies, the run gives a warning instead.
     *
     * @param angle in degrees, clockwise
     * @param density in kg/m³
     * @param color as 0xRRGGBB
     * @param material the name of what it is made of, or "" to choose by the density
     */
    record Drop(
            String name,
            Outline outline,
            Vec at,
            double angle,
            Vec velocity,
            double density,
            int color,
            boolean player,
            String material)
            implements BodyCommand {
        public Drop(
                String name,
                Outline outline,
                Vec at,
                double angle,
                Vec velocity,
                double density,
                int color,
                boolean player) {
            this(name, outline, at, angle, velocity, density, color, player, "");
        }

        public static final double DEFAULT_DENSITY = 500;
        public static final double PLAYER_DENSITY = 800;
        public static final int DEFAULT_COLOR = 0xc4763b;
        public static final int PLAYER_COLOR = 0xff5c8a;

        /** Returns the material that says how the body takes heat. A player takes none. */
        public Optional<Material> materialIn(Materials materials) {
            String usual = player ? "" : density < 900 ? "wood" : density < 5000 ? "stone" : "metal";
            return materials.named(material.isEmpty() ? usual : material);
        }

        /** Returns the outline that collides and is drawn. A player's box has its corners cut off. */
        public Outline actualOutline() {
            return player && outline instanceof Outline.Box box ? box.bevelled() : outline;
        }

        public Silhouette silhouette() {
            return new Silhouette(actualOutline(), Pose.of(at, angle));
        }
    }

    /** Moves a body to a place and holds it there. If {@code angle} is empty, the body keeps its angle. */
    record Hold(String body, Vec at, OptionalDouble angle, double speed) implements BodyCommand {}

    /** Releases a held body, which keeps its velocity. */
    record Release(String body) implements BodyCommand {}

    /** Sets which of the player's keys are held down from now on. */
    record Keys(boolean left, boolean right, boolean jump) implements BodyCommand {
        public static final Keys NONE = new Keys(false, false, false);
    }
}
