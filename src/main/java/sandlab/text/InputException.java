package sandlab.text;

import java.util.List;
import java.util.stream.Collectors;

/** Thrown when the user's input cannot be used. The message has one line for each {@link Problem}. */
public final class InputException extends RuntimeException {
    private final List<Problem> problems;

    public InputException(List<Problem> problems) {
        super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
        this.problems = List.copyOf(problems);
    }

    public InputException(Location location, String message) {
        this(List.of(new Problem(location, message)));
    }

    public static InputException outOfMemory() {
        return new InputException(
                Location.of("sandlab"),
                "out of memory: this needs more than the "
                        + (Runtime.getRuntime().maxMemory() >> 20)
                        + " MB that Java may use; make the world smaller, or allow more with the environment variable"
                        + " JAVA_TOOL_OPTIONS=-Xmx8g");
    }

    public List<Problem> problems() {
        return problems;
    }
}
