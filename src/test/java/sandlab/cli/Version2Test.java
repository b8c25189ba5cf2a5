package sandlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URISyntaxException;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sandlab.api.Sandbox;

/** A stored checkpoint of scenario version 2, with a {@code past}. Neither that file nor these hashes may change. */
class Version2Test {
    @ParameterizedTest
    @CsvSource({
        "naive, checkpoint.step=300",
        "dirty-rect, checkpoint.step=300",
        "bitwise, checkpoint.step=300",
        "bitwise, checkpoint=null"
    })
    void theCheckpointAndItsScenarioMeetTheirHashes(String mode, String start) throws URISyntaxException {
        Path file = Path.of(getClass().getResource("version-2/checkpoint.json").toURI());
        try (Sandbox run = Sandbox.load(file.toString(), "engine.mode=" + mode, start)) {
            run.advance(300 - run.step());
            assertThat(run.hash()).isEqualTo("53f1770486c99853");
            run.finish();
            assertThat(run.hash()).isEqualTo("d9c2bd3b9ebd555c");
        }
    }
}
