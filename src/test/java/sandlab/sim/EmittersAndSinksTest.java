package sandlab.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sandlab.Worlds;

class EmittersAndSinksTest {
    @Test
    void aStepVisitsOnlyTheEmittersThatWorkInItInTheOrderOfTheFile() {
        String emitters = IntStream.range(0, 1000)
                .mapToObj(i -> "{'material': 'sand', 'rect': [0, 0, 1, 1], 'from': %d, 'until': %d}"
                        .formatted(999 - i, 1001 - i))
                .collect(Collectors.joining(", "));
        var all = new EmittersAndSinks(
                Worlds.scenario("'world': {'width': 4, 'height': 4}, 'emitters': [" + emitters + "]"));
        for (int step = 1; step < 1000; step++) {
            assertThat(all.runningIn(step))
                    .extracting(EmittersAndSinks.ActiveEmitter::number)
                    .containsExactly(999 - step, 1000 - step);
        }
        assertThat(all.runningIn(1001)).isEmpty();
        assertThat(all.emitters()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"., 31", "'#', 1"})
    void aWaitingEmitterPreventsRestOnlyIfItHasRoom(String cell, int restsAt) {
        Simulation run = Worlds.of(cell, "emitters=[{\"material\": \"stone\", \"rect\": [0, 0, 1, 1], \"from\": 29}]");
        assertThat(Worlds.settle(run, 99).step()).isEqualTo(restsAt);
    }
}
