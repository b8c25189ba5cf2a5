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

/** A scenario that the jar carries, by its path below {@code experiments/}. */
public record Shipped(String path) {
    private static final String FOLDER = "experiments";
    private static final List<Shipped> ALL = find();

    /** All of them, those at the top of the folder first. */
    public static List<Shipped> all() {
        return ALL;
    }

    /**
     * Accepts {@code avalanche} or {@code bench/avalanche}. A name with {@code .json} is a user's file, never one of
     * these.
     */
    public static Optional<Shipped> named(String name) {
        String file = "/" + name.toLowerCase(Locale.ROOT) + ".json";
        return ALL.stream()
                .filter(shipped -> ("/" + shipped.path).endsWith(file))
                .findFirst();
    }

    public String name() {
        return FilenameUtils.getBaseName(path);
    }

    /** The folder that it is in, or "" at the top. */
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
