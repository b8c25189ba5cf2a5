package sandlab.api;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import sandlab.document.ScenarioDocument;
import sandlab.json.Setting;
import sandlab.text.InputException;
import sandlab.text.Problem;

/** A scenario with its overrides, from which runs and sweeps start. It never changes. Bad input causes an {@link IllegalArgumentException}. */
public final class Source {
    final ScenarioDocument document;

    private Source(ScenarioDocument document) {
        this.document = document;
    }

    /** Opens a scenario file, a checkpoint, a pattern or a shipped scenario. */
    public static Source open(String pathOrName) {
        return checked(() -> new Source(ScenarioDocument.open(pathOrName)));
    }

    /** Reads JSON text as if it came from a file at {@code path}. Images and arrays are looked for beside that file. */
    public static Source parse(String path, String json) {
        return checked(() -> new Source(ScenarioDocument.parse(path, json)));
    }

    /** Returns a copy with overrides, each written as for {@code --set}. */
    public Source with(String... overrides) {
        return checked(() -> new Source(document.with(
                Stream.of(overrides).map(text -> Setting.parse(text, text)).toList())));
    }

    /** Returns what the scenario allows, but its author probably did not mean. */
    public List<String> warnings() {
        return checked(() -> document.warnings().stream().map(Problem::toString).toList());
    }

    /** Does some work, and reports bad input with the exception that the API promises. */
    static <T> T checked(Supplier<T> work) {
        try {
            return work.get();
        } catch (InputException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }
}
