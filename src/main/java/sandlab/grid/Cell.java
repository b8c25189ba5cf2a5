package sandlab.grid;

import sandlab.material.Material;

/** Packs the state of a cell into an int: bits 0 to 7 are its material, 8 and 9 its heading, 16 to 31 its lifetime. */
public final class Cell {
    /** Material and heading together are less than this number, so they can be the index into a table. */
    public static final int STATES = 1 << 10;

    static final int LIFETIME_SHIFT = 16;

    private static final int HEADING_SHIFT = 8;

    private Cell() {}

    public static int of(int material, Heading heading) {
        return material | heading.ordinal() << HEADING_SHIFT;
    }

    /** A new cell of a material, with no heading and its full lifetime. */
    public static int fresh(Material material) {
        return withLifetime(material.id(), material.lifetime());
    }

    public static int withHeading(int cell, Heading heading) {
        return (cell & ~(3 << HEADING_SHIFT)) | heading.ordinal() << HEADING_SHIFT;
    }

    public static int withLifetime(int cell, int lifetime) {
        return (char) cell | lifetime << LIFETIME_SHIFT;
    }

    /** Whether a number that was read from a file has a valid heading and no unused bit set. */
    public static boolean isWellFormed(int cell) {
        return (char) cell >>> HEADING_SHIFT < Heading.values().length;
    }

    public static int material(int cell) {
        return cell & 0xff;
    }

    public static Heading heading(int cell) {
        return Heading.of(cell >>> HEADING_SHIFT & 3);
    }

    /** The number of steps until the cell decays, or 0 if it never does. */
    public static int lifetime(int cell) {
        return cell >>> LIFETIME_SHIFT;
    }
}
