package sandlab.grid;

/** The direction in which a liquid or gas is flowing. Each cell remembers its heading from step to step. */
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
