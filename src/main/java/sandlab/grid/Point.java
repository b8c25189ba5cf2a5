package sandlab.grid;

/** The position of a cell. */
public record Point(int x, int y) {
    /** A record's own hash, 31x + y, would give one value to many cells of a large area, and make hash maps slow. */
    @Override
    public int hashCode() {
        return 92_821 * x + y;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Point point && x == point.x && y == point.y;
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ")";
    }
}
