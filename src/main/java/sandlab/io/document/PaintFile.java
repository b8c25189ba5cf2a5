package sandlab.io.document;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import sandlab.io.FileProblems;
import sandlab.io.InputFile;
import sandlab.json.Spelling;
import sandlab.text.InputException;
import sandlab.text.Location;

/** An image or a pattern that a scenario names. A scenario can make sandlab read no other kind of file, and never a URL. */
public record PaintFile(String name, String scenarioPath) {
    static final String DATA_URL_PREFIX = "data:image/png;base64,";
    private static final int MAX_MEGABYTES = 32;

    /** Matches a URL, or a Windows path to another computer. */
    private static final Pattern ADDRESS = Pattern.compile("([\\w+.:-]{2,}:/|//)");

    /** Resolves the name against the scenario's folder. Backslashes count as slashes, so Windows paths work too. */
    public Path path() {
        String portable = FilenameUtils.separatorsToUnix(name);
        if (ADDRESS.matcher(portable).lookingAt()) {
            throw error("this must be a local file, not an address; copy it to the scenario's folder");
        }
        try {
            return Path.of(scenarioPath).resolveSibling(portable);
        } catch (InvalidPathException e) {
            throw FileProblems.invalidPath(e);
        }
    }

    public byte[] bytes() {
        if (name.startsWith(DATA_URL_PREFIX)) {
            try {
                return Base64.getDecoder().decode(name.substring(DATA_URL_PREFIX.length()));
            } catch (IllegalArgumentException e) {
                throw error("this is not valid Base64; give the path of a PNG file instead");
            }
        }
        Path file = path();
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw error("this must be a file, not a folder or a device");
        }
        return InputFile.bytes(file, MAX_MEGABYTES, "scale an image down, or cut a pattern up");
    }

    private InputException error(String message) {
        return new InputException(Location.of(Spelling.quote(name)), message);
    }
}
