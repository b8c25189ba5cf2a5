package sandlab.io;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;
import sandlab.json.JsonLayout;
import sandlab.json.JsonTreeParser;
import sandlab.json.Spelling;
import sandlab.reader.pattern.CellPattern;
import sandlab.reader.pattern.PatternScenario;
import sandlab.text.InputException;
import sandlab.text.Location;

/**
 * Finds, reads and writes the files that can be opened as a scenario.
 *
 * @param text the scenario as JSON
 * @param generated whether the file is a pattern, for which sandlab has written the text
 */
public record ScenarioFile(String text, boolean generated) {
    public static final List<String> PATTERN_EXTENSIONS =
            List.of("rle", "cells", "lif", "life", "mc", "mcl", "txt", "gz");

    /** Files that come with Golly, and that hold no pattern which sandlab could read. */
    private static final Map<String, String> OTHER_FORMATS = Map.of(
            "rule",
                    "a rule table of Golly, and not a pattern. To write a rule of your own, use \"stages\" in a scenario",
            "table",
                    "a rule table of Golly, and not a pattern. To write a rule of your own, use \"stages\" in a scenario",
            "tree",
                    "a rule tree of Golly, and not a pattern. To write a rule of your own, use \"stages\" in a scenario",
            "lua", "a Lua script. Run it in Golly, and save the result as RLE",
            "zip", "a zip archive. Unpack it, and open a pattern that is in it");

    /**
     * Returns the file that the user means, or empty if the user means a shipped scenario.
     *
     * @param isShipped whether a shipped scenario has this name
     * @param shippedNames the names to suggest if nothing has this name
     */
    public static Optional<Path> find(String pathOrName, boolean isShipped, List<String> shippedNames) {
        Path path;
        try {
            path = Path.of(pathOrName);
        } catch (InvalidPathException e) {
            throw FileProblems.invalidPath(e);
        }
        // A folder of results is often named after its scenario, so a shipped scenario is preferred to a folder.
        if (isShipped && (!Files.exists(path) || Files.isDirectory(path))) {
            return Optional.empty();
        }
        if (Files.exists(path) || path.getParent() != null || hasPatternExtension(path)) {
            return Optional.of(path);
        }
        throw new InputException(
                Location.of(pathOrName),
                "no such file or shipped scenario; the closest name in \"sandlab list\" is \""
                        + Spelling.nearest(pathOrName, shippedNames) + "\"");
    }

    public static ScenarioFile read(Path file) {
        String otherFormat =
                OTHER_FORMATS.get(FilenameUtils.getExtension(file.toString()).toLowerCase(Locale.ROOT));
        if (otherFormat != null) {
            throw new InputException(Location.of(file.toString()), "this is " + otherFormat);
        }
        return patternLines(file)
                .map(lines -> JsonLayout.of(PatternScenario.of(
                        CellPattern.parse(file.toString(), lines), String.valueOf(file.getFileName()))))
                .map(text -> new ScenarioFile(text, true))
                .orElseGet(() -> new ScenarioFile(InputFile.text(file), false));
    }

    /** Whether a text is small enough for {@link #write}. */
    public static boolean canBeOpened(String text) {
        return text.getBytes(StandardCharsets.UTF_8).length <= JsonTreeParser.MAX_MEGABYTES << 20;
    }

    /** Writes the text of a scenario. Throws if the file would be too large to open again. */
    public static void write(String text, OutputFile file) {
        file.write(out -> {
            if (!canBeOpened(text)) {
                throw new IOException(
                        "it would be over " + JsonTreeParser.MAX_MEGABYTES + " MB, too large to open again");
            }
            out.write(text.getBytes(StandardCharsets.UTF_8));
        });
    }

    /** Whether {@link #read} takes an existing file for a pattern. */
    static boolean isPattern(Path file) {
        return patternLines(file).isPresent();
    }

    /** A scenario may have been saved under any name. It starts with a brace or a comment, and no pattern does. */
    private static Optional<List<String>> patternLines(Path file) {
        if (!hasPatternExtension(file)) {
            return Optional.empty();
        }
        List<String> lines =
                InputFile.lines(InputFile.bytes(file, JsonTreeParser.MAX_MEGABYTES, "use a smaller pattern"));
        boolean isJson = lines.stream()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .limit(1)
                .anyMatch(line -> line.startsWith("{") || line.startsWith("/"));
        return isJson ? Optional.empty() : Optional.of(lines);
    }

    private static boolean hasPatternExtension(Path file) {
        return FilenameUtils.isExtension(file.toString().toLowerCase(Locale.ROOT), PATTERN_EXTENSIONS);
    }
}
