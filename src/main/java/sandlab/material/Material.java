package sandlab.material;

import java.util.Locale;

/**
 * What a cell is made of.
 *
 * @param id its place in {@link Materials}, and what a cell stores
 * @param density in kg/m³
 * @param color as 0xRRGGBB
 * @param fall a {@link Chance}, like {@code slide} and {@code flow}
 * @param lifetime the steps after which it turns into {@code decaysTo}, or 0 if it lasts
 */
public record Material(
        int id,
        String name,
        Kind kind,
        double density,
        int color,
        char symbol,
        int fall,
        int slide,
        int flow,
        int lifetime,
        int decaysTo) {
    /** The id of the absence of matter. */
    public static final int EMPTY = 0;

    /** The id of whatever lies beyond a closed edge of the world. All other ids are below it. */
    public static final int WALL = 255;

    public static final int MAX_LIFETIME = 65_535;

    public static final String BODY_NAME = "body";
    public static final char BODY_SYMBOL = 'B';

    /** It looks empty, since the body is drawn over it. */
    public static Material forBodies(int id, Material empty) {
        return new Material(id, BODY_NAME, Kind.SOLID, 0, empty.color, BODY_SYMBOL, 0, 0, 0, 0, EMPTY);
    }

    public Material withColor(int rgb) {
        return new Material(id, name, kind, density, rgb, symbol, fall, slide, flow, lifetime, decaysTo);
    }

    /** Stands for it in hashes and rolls. Unlike its id, no other material changes this, and nor does letter case. */
    public int nameHash() {
        return name.toLowerCase(Locale.ROOT).hashCode();
    }

    public boolean isEmpty() {
        return id == EMPTY;
    }

    public boolean canMove() {
        return !isEmpty() && kind != Kind.SOLID;
    }

    public boolean decays() {
        return lifetime > 0;
    }

    /** Whether this material may take the place of {@code other}. Gases do not sort among themselves. */
    public boolean displaces(Material other) {
        return other.isEmpty() || (kind != Kind.GAS && other.kind.isFluid() && other.density < density);
    }
}
