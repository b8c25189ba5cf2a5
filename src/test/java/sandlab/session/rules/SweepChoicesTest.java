package sandlab.session.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;
import sandlab.Worlds;
import sandlab.document.ScenarioDocument;
import sandlab.document.SweepAxis;
import sandlab.material.Material;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;

class SweepChoicesTest {
    private static final ScenarioDocument DOCUMENT = Worlds.document("""
            'steps': 3, 'parameters': {'p': 0.5}, 'world': {'width': 4, 'height': 4}, 'reactions': [{'cell': 'oil', 'meets': 'mud', 'becomes': 'sand'}],
            'stages': [{'rules': [{'before': ['.'], 'after': ['#'], 'chance': 'p'}, {'name': 'rot', 'before': ['#'], 'after': ['W']}]}]""");

    @Test
    void everyOfferedVariationCanBeSweptWithTheOfferedCounts() {
        var choices = new SweepChoices(DOCUMENT);
        assertThat(choices.variations())
                .extracting(SweepChoices.Variation::path)
                .containsExactly("parameters.p", "stages.0.rules.1.chance", "reactions.0.chance", "rules.preset");
        assertThat(choices.usuallyCounted()).extracting(Material::name).containsExactly("stone", "wood");
        for (SweepChoices.Variation variation : choices.variations()) {
            SweepAxis axis = SweepAxis.parse("test", variation.line());
            for (String value : axis.values()) {
                Scenario scenario = DOCUMENT.with(choices.counting(Set.of("wood")))
                        .with(Worlds.settings(axis.path() + "=" + value))
                        .scenario();
                assertThat(Worlds.advance(Simulation.start(scenario), 3).readings())
                        .containsOnlyKeys("wood cells");
            }
        }
    }
}
