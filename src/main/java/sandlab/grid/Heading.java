package sandlab.grid;

/** The way a fluid last went sideways, which it remembers. */
public enum Heading {
    NONE(0),
    LEFT(-1),
    RIGHT(1);

    private static final Heading[] ALL = values();

    private final int dx;

    Heading(int dx) {
        this.dx = dx;
    }

    public static Heading of(int ordinal) {
        return ALL[ordinal];
    }

    public int dx() {
        return dx;
    }
}
