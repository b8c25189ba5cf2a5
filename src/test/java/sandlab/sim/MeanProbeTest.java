package sandlab.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.Worlds;
import sandlab.document.ScenarioDocument;

class MeanProbeTest {
    private static final ScenarioDocument DOCUMENT = Worlds.document("""
            'parameters': {'k': 2, 'w': 20}, 'world': {'width': 20, 'height': 10},
            'stages': [{'schedule': 'random', 'rules': [{'before': ['.'], 'after': ['#'], 'chance': 0.3}, {'before': ['#'], 'after': ['.'], 'chance': 0.3}]}],
            'probes': [{'name': 'n', 'measure': 'count', 'material': 'stone', 'rect': [0, 0, 'w', 10]}, {'name': 'twice', 'measure': 'formula', 'of': 'k * n'},
              {'name': 'm', 'measure': 'mean', 'of': 'twice + step', 'from': 5}, {'name': 'ofMean', 'measure': 'mean', 'of': 'm.value', 'from': 7}]""");

    @Test
    void eachStepFromTheFirstCountsOnceHoweverOftenItIsRead() {
        Simulation read = Simulation.start(DOCUMENT.scenario());
        List<Double> values = new ArrayList<>();
        List<Double> means = new ArrayList<>();
        for (int step = 1; step <= 300; step++) {
            Map<String, Double> readings = Worlds.advance(read, 1).readings();
            assertThat(read.readings()).isEqualTo(readings);
            assertThat(readings.get("m.value").isNaN()).isEqualTo(step < 5);
            values.add(readings.get("twice") + step);
            means.add(readings.get("m.value"));
        }
        Map<String, Double> unread =
                Worlds.advance(Simulation.start(DOCUMENT.scenario()), 300).readings();
        assertThat(unread).isEqualTo(read.readings());
        assertThat(unread.get("m.value")).isCloseTo(meanFrom(5, values), within(1e-9));
        assertThat(unread.get("ofMean.value")).isCloseTo(meanFrom(7, means), within(1e-9));
    }

    private static double meanFrom(int step, List<Double> fromStepOne) {
        return fromStepOne.stream()
                .skip(step - 1)
                .mapToDouble(Double::doubleValue)
                .average()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 5, 6, 200})
    void aMeanSurvivesRewindingAndACheckpoint(int step) {
        var timeline = new Timeline(DOCUMENT.scenario(), List.of(), 1 << 20);
        timeline.goTo(400);
        Map<String, Double> atEnd = timeline.run().readings();
        timeline.goTo(step);
        Simulation saved =
                Simulation.start(DOCUMENT.withCheckpoint(timeline).reparsed().scenario());
        assertThat(saved.readings()).isEqualTo(timeline.run().readings());
        assertThat(Worlds.advance(saved, 400 - step).readings()).isEqualTo(atEnd);
        timeline.goTo(400);
        assertThat(timeline.run().readings()).isEqualTo(atEnd);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "probes.0.material=empty",
                "parameters.k=3",
                "parameters.w=5",
                "probes.2.from=6",
                "probes.2.of=twice"
            })
    void aCheckpointRefusesAMeanThatNowMeansSomethingElse(String setting) {
        var timeline = new Timeline(DOCUMENT.scenario(), List.of(), 0);
        timeline.goTo(20);
        ScenarioDocument saved = DOCUMENT.withCheckpoint(timeline).reparsed();
        assertThat(Worlds.problems(() -> saved.with(Worlds.settings(setting)).scenario())
                        .get(0))
                .contains("\"m\" is new or changed");
    }

    @Test
    void aMeanMayBeginAtTheStepOfACheckpoint() {
        var timeline = new Timeline(DOCUMENT.scenario(), List.of(), 0);
        timeline.goTo(20);
        Map<String, Double> readings = Simulation.start(DOCUMENT.withCheckpoint(timeline)
                        .reparsed()
                        .with(Worlds.settings("probes.2.from=20", "probes.3.from=30"))
                        .scenario())
                .readings();
        assertThat(readings.get("m.value")).isEqualTo(readings.get("twice") + 20);
    }
}
