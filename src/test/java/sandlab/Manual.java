package sandlab;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** The README and the pages under {@code docs/}. */
public final class Manual {
    private Manual() {}

    /** The README comes first. */
    public static Stream<Path> pages() {
        return Stream.concat(
                Stream.of(Path.of("README.md")),
                FileUtils.listFiles(new File("docs"), new String[] {"md"}, false).stream()
                        .map(File::toPath)
                        .sorted());
    }

    public static String text(Path page) {
        try {
            return Files.readString(page);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The contents of a page's fenced blocks in one language. */
    public static Stream<String> blocks(Path page, String language) {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(text(page))
                .results()
                .map(found -> found.group(1));
    }
}
