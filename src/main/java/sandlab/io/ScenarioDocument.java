package sandlab.io;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sandlab.scenario.Scenario;

/** A scenario as it was written: valid JSON, not yet checked, and open to overrides. It never changes. */
public final class ScenarioDocument {
    private final String source;
    private final Json tree;
    private final List<Setting> overrides;

    private ScenarioDocument(String source, Json tree, List<Setting> overrides) {
        this.overrides = overrides;
        this.source = source;
        this.tree = tree;
    }

    /** Opens a file, or else the shipped scenario of that name. */
    public static ScenarioDocument open(String pathOrName) {
        Path path;
        try {
            path = Path.of(pathOrName);
        } catch (InvalidPathException e) {
            throw new InputException(Location.of(pathOrName), "this cannot be the name of a file: " + e.getReason());
        }
        if (Files.exists(path) && !Files.isDirectory(path)) {
            return read(path);
        }
        // A folder of results is often named after its scenario, and must not hide it.
        return Shipped.named(pathOrName).map(Shipped::document).orElseGet(() -> {
            if (Files.isDirectory(path) || path.getParent() != null) {
                return read(path);
            }
            String nearest = Spelling.nearest(
                    pathOrName, Shipped.all().stream().map(Shipped::name).toList());
            throw new InputException(
                    Location.of(pathOrName),
                    "no such file or shipped scenario; the nearest that \"sandlab list\" shows is \"" + nearest + "\"");
        });
    }

    public static ScenarioDocument read(Path file) {
        return parse(file.toString(), TextFile.read(file));
    }

    /** Reads text, whose problems will be reported under the name {@code source}. */
    public static ScenarioDocument parse(String source, String text) {
        return new ScenarioDocument(source, JsonTreeParser.parse(source, text), List.of());
    }

    /** The settings that have been applied to it. */
    public List<Setting> overrides() {
        return overrides;
    }

    public String source() {
        return source;
    }

    static String stem(String path) {
        return path.replaceAll("^.*[/\\\\]|\\.[^./\\\\]*$", "");
    }

    public ScenarioDocument with(List<Setting> settings) {
        Json changed = tree;
        for (Setting setting : settings) {
            changed = setting.applyTo(changed);
        }
        return new ScenarioDocument(
                source,
                changed,
                Stream.concat(overrides.stream(), settings.stream()).toList());
    }

    /** Whether {@code engine.mode} is written out, and not left to a default. */
    public boolean namesMode() {
        return tree.member("engine").flatMap(engine -> engine.member("mode")).isPresent();
    }

    /** Checks the document, and throws an {@link InputException} with every problem that it has. */
    public Scenario scenario() {
        return contents().scenario();
    }

    /** The comparison that the window opens with, if there is one. Checks the document, and each pane's settings. */
    public List<PreparedPane> panes() {
        List<PreparedPane> panes = contents().panes();
        List<Problem> problems = new ArrayList<>();
        for (PreparedPane pane : panes) {
            try {
                with(pane.settings()).scenario();
            } catch (InputException e) {
                problems.addAll(e.problems());
            }
        }
        if (!problems.isEmpty()) {
            throw new InputException(problems);
        }
        return panes;
    }

    private ScenarioReader.Contents contents() {
        return Value.readAll(tree, fields -> ScenarioReader.read(fields, stem(source)));
    }
}
