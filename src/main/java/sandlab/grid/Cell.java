package sandlab.grid;

/** A cell's whole state in one int. A bare material id is a cell of that material with no heading. */
public final class Cell {
    /** Every cell is below this number, so it can index a table. */
    public static final int STATES = 1 << 10;

    private static final int HEADING_SHIFT = 8;

    private Cell() {}

    public static int of(int material, Heading heading) {
        return material | heading.ordinal() << HEADING_SHIFT;
    }

    public static int withHeading(int cell, Heading heading) {
        return (cell & ~(3 << HEADING_SHIFT)) | heading.ordinal() << HEADING_SHIFT;
    }

    public static int material(int cell) {
        return cell & 0xff;
    }

    public static Heading heading(int cell) {
        return Heading.of(cell >>> HEADING_SHIFT & 3);
    }
}
