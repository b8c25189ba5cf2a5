package sandlab.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sandlab.Worlds;
import sandlab.grid.Point;
import sandlab.scenario.Scenario;
import sandlab.sim.Timeline;

/** The coins of sinks, emitters and reactions are shown, and they agree with what happens. */
class ChanceExplanationTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            s | 'sinks': [{'name': 'd', 'rect': [0, 0, 1, 1], 'chance': 0.5}]           | in the sink "d". A sink removes grains. | is removed
            . | 'emitters': [{'material': 'sand', 'rect': [0, 0, 1, 1], 'chance': 0.5}] | emitter, which adds sand to empty cells. | becomes sand
            """)
    void theCoinSaysWhatHappens(String cell, String members, String place, String outcome) {
        Set<Boolean> seen = new HashSet<>();
        for (int seed = 0; seed < 20; seed++) {
            Explanation told = explain(cell, members + ", 'seed': " + seed);
            boolean happens = told.headline().contains(outcome);
            seen.add(happens);

            assertThat(told.toString())
                    .contains(
                            place + " The chance is 50%. This time it " + (happens ? "happens." : "does not happen."));
        }
        assertThat(seen).hasSize(2);
    }

    @Test
    void aSolidIsToldWhyItStaysInASink() {
        assertThat(explain("#", "'sinks': [{'rect': [0, 0, 1, 1]}]").toString())
                .contains("This cell is in a sink. A sink removes grains. It never removes a solid.");
    }

    @Test
    void aReactionThatIsNotTriedIsNotShown() {
        String reactions = "'reactions': [{'cell': 'stone', 'becomes': 'wood'}, {'cell': 'stone', 'becomes': 'ice'}]";

        assertThat(explain("#", reactions).toString())
                .contains("it turns into wood")
                .doesNotContain("into ice");
    }

    private static Explanation explain(String cell, String members) {
        Scenario scenario = Worlds.scenario(
                "'world': {'width': 1, 'height': 1}, 'paint': [{'rows': ['" + cell + "']}], " + members);
        return Explainer.explain(new Timeline(scenario, List.of(), 0), 0, new Point(0, 0));
    }
}
