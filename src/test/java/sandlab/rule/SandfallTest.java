package sandlab.rule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sandlab.Worlds;
import sandlab.sim.Simulation;
import sandlab.text.EnumNames;

class SandfallTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sand goes down                      | .s./... > .../.s.
            then left                           | .s./.#. > .../s#.
            then right                          | .s./##. > .../##s
            and otherwise stays                 | .s./### > .s./###
            water goes down                     | .w./... > .../.w.
            never diagonally, but left first    | .w./.#. > w../.#. > .../w#.
            right if left is blocked            | #w. > #.w
            keeps its way and turns at a wall   | .w.. > w... > .w.. > ..w. > ...w > ..w.
            forgets its way when it falls       | w.../##.#/.... > .w../##.#/.... > ..w./##.#/.... > ..../##w#/.... > ..../##.#/..w. > ..../##.#/.w..
            sand on water makes one cell of mud | s/w > ./m
            """)
    void eachRuleHoldsInBothSchemesWhateverTheSeed(String rule, String film) {
        List<String> frames = List.of(film.replace('/', '\n').split(" > "));
        for (Rules.Scheme scheme : Rules.Scheme.values()) {
            for (int seed = 0; seed < 8; seed++) {
                Simulation run = Worlds.of(
                        frames.get(0), "rules.preset=sandfall", "rules.scheme=" + EnumNames.of(scheme), "seed=" + seed);
                for (String frame : frames.subList(1, frames.size())) {
                    assertThat(Worlds.picture(Worlds.advance(run, 1)).strip())
                            .as(rule)
                            .isEqualTo(frame);
                }
            }
        }
    }

    @Test
    void withoutMemoryWaterNeverGetsFar() {
        Simulation run = Worlds.of("w.....", "rules.preset=sandfall", "rules.memory=false");
        assertThat(Worlds.picture(Worlds.advance(run, 4))).isEqualTo("w.....\n");
    }
}
