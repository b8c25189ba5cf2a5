package sandlab.grid;

import sandlab.material.Material;

/** A cell's whole state in one int: its material, then two bits of heading, and in the top half its lifetime. */
public final class Cell {
    /** Without its lifetime a cell is below this number, so it can index a table. */
    public static final int STATES = 1 << 10;

    static final int LIFETIME_SHIFT = 16;

    private static final int HEADING_SHIFT = 8;

    private Cell() {}

    public static int of(int material, Heading heading) {
        return material | heading.ordinal() << HEADING_SHIFT;
    }

    /** A cell that has just formed. */
    public static int fresh(Material material) {
        return withLifetime(material.id(), material.lifetime());
    }

    public static int withHeading(int cell, Heading heading) {
        return (cell & ~(3 << HEADING_SHIFT)) | heading.ordinal() << HEADING_SHIFT;
    }

    public static int withLifetime(int cell, int lifetime) {
        return (char) cell | lifetime << LIFETIME_SHIFT;
    }

    /** Whether a number from outside has a heading, and no stray bits. */
    public static boolean isWellFormed(int cell) {
        return (char) cell >>> HEADING_SHIFT < Heading.values().length;
    }

    public static int material(int cell) {
        return cell & 0xff;
    }

    public static Heading heading(int cell) {
        return Heading.of(cell >>> HEADING_SHIFT & 3);
    }

    /** The steps that are left before it decays, or 0 if it lasts. */
    public static int lifetime(int cell) {
        return cell >>> LIFETIME_SHIFT;
    }
}
