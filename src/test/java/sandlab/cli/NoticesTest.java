package sandlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class NoticesTest extends CommandFixture {
    @Test
    void validateTellsOnceOfTheFlawOfVersion1AndStillSaysOk() {
        Result first = sandlab("validate scan-order --set version=1");
        assertThat(first.status).isZero();
        assertThat(first.out).contains("scan-order: ok");
        assertThat(first.err).containsOnlyOnce("32 columns apart").contains("change \"version\" to 2");
        assertThat(sandlab("validate scan-order").err).isEmpty();
    }

    @Test
    void aWarningIsPrintedOnceAndStopsNothing() throws IOException {
        sandlab("run 1-one-grain --png ~/a.png");
        Files.writeString(folder.resolve("a.json"), """
                {"version": 2, "steps": 1, "world": {"width": 9, "height": 9},
                 "paint": [{"image": "a.png", "legend": {"#808080": "stone", "#ff00ff": "oil"}}]}
                """);
        for (String command : List.of("validate", "run", "compare")) {
            Result result = sandlab(command + " ~/a.json");
            assertThat(result.status).as(result.err).isZero();
            assertThat(result.err).containsOnlyOnce("a.json:2:22: warning: paint[0].image: no visible pixel");
        }
    }
}
