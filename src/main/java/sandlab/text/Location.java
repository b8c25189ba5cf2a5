package sandlab.text;

/** The place where a piece of input was written. The line is 0 if the source has no lines, such as a flag. */
public record Location(String source, int line, int column) {
    public static Location of(String source) {
        return new Location(source, 0, 0);
    }

    @Override
    public String toString() {
        return line == 0 ? source : source + ":" + line + ":" + column;
    }
}
