package sandlab.io;

/** A mistake in the input. The message says what is wrong, and what would be right. */
public record Problem(Location location, String message) {
    @Override
    public String toString() {
        return location + ": " + message;
    }
}
