package sandlab.cli;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the pages that {@link ManualCommandsTest} leaves out, once the web player has been built. */
class ManualCommandsIT {
    static Stream<Path> pages() {
        return ManualCommands.pages().filter(ManualCommands::needsPlayer);
    }

    @ParameterizedTest
    @MethodSource("pages")
    void theyRun(Path page, @TempDir Path folder) throws Exception {
        new ManualCommands(folder).runThoseOf(page);
    }
}
