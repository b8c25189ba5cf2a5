package sandlab.cli;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** Runs commands that are written as one line. */
abstract class CommandFixture {
    @TempDir
    Path folder;

    /** A tilde stands for the test's folder. */
    Result sandlab(String command) {
        return Result.of(Stream.of(command.split(" "))
                .map(word -> word.replace("~", folder.toString()))
                .toArray(String[]::new));
    }
}
