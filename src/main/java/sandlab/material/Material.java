package sandlab.material;

/**
 * What a cell is made of.
 *
 * @param id its place in {@link Materials}, and what a cell stores
 * @param density in kg/m³
 * @param color as 0xRRGGBB
 * @param fall a {@link Chance}, like {@code slide} and {@code flow}
 */
public record Material(
        int id, String name, Kind kind, double density, int color, char symbol, int fall, int slide, int flow) {
    /** The id of the absence of matter. */
    public static final int EMPTY = 0;

    /** The id of whatever lies beyond the world's edge. */
    public static final int WALL = 255;

    public boolean isEmpty() {
        return id == EMPTY;
    }

    public boolean canMove() {
        return !isEmpty() && kind != Kind.SOLID;
    }

    /** Whether this material may take the place of {@code other}. Gases do not sort among themselves. */
    public boolean displaces(Material other) {
        return other.isEmpty() || (kind != Kind.GAS && other.kind.isFluid() && other.density < density);
    }
}
