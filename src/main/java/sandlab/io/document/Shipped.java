package sandlab.io.document;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import sandlab.io.InputFile;

/** A scenario that is included in the jar, identified by its path below {@code experiments/}. */
public record Shipped(String path) {
    private static final String FOLDER = "experiments";
    private static final List<Shipped> ALL = find();

    /** Returns all shipped scenarios, sorted by group and then by name. Those without a group come first. */
    public static List<Shipped> all() {
        return ALL;
    }

    /** Finds a name such as "avalanche" or "bench/avalanche". Names ending in ".json" are left for user files. */
    public static Optional<Shipped> named(String name) {
        String file = "/" + name.toLowerCase(Locale.ROOT) + ".json";
        return ALL.stream()
                .filter(shipped -> ("/" + shipped.path).endsWith(file))
                .findFirst();
    }

    public String name() {
        return FilenameUtils.getBaseName(path);
    }

    /** Returns the sub-folder of {@code experiments/} that holds the scenario, or "" if there is none. */
    public String group() {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }

    public ScenarioDocument document() {
        return ScenarioDocument.parse(FOLDER + "/" + path, InputFile.resource(FOLDER + "/" + path));
    }

    private static List<Shipped> find() {
        try {
            CodeSource code = Shipped.class.getProtectionDomain().getCodeSource();
            Path home = Path.of(code.getLocation().toURI());
            if (Files.isDirectory(home)) {
                return findBelow(home);
            }
            try (FileSystem jar = FileSystems.newFileSystem(home)) {
                return findBelow(jar.getPath("/"));
            }
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("cannot list the shipped scenarios", e);
        }
    }

    private static List<Shipped> findBelow(Path root) throws IOException {
        Path folder = root.resolve("sandlab").resolve(FOLDER);
        try (Stream<Path> files = Files.walk(folder)) {
            return files.map(file -> folder.relativize(file).toString().replace('\\', '/'))
                    .filter(file -> file.endsWith(".json"))
                    .map(Shipped::new)
                    .sorted(Comparator.comparing(Shipped::group).thenComparing(Shipped::name))
                    .toList();
        }
    }
}
