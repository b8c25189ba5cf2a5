package sandlab.text;

/** Where something was written. A line of 0 stands for a source that has none, such as a flag. */
public record Location(String source, int line, int column) {
    public static Location of(String source) {
        return new Location(source, 0, 0);
    }

    @Override
    public String toString() {
        return line == 0 ? source : source + ":" + line + ":" + column;
    }
}
