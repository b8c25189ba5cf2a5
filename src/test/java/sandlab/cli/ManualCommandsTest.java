package sandlab.cli;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ManualCommandsTest {
    static Stream<Path> pages() {
        return ManualCommands.pages().filter(page -> !ManualCommands.needsPlayer(page));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void theyRun(Path page, @TempDir Path folder) throws Exception {
        new ManualCommands(folder).runThoseOf(page);
    }
}
