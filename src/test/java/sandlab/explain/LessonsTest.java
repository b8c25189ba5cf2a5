package sandlab.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sandlab.Worlds;
import sandlab.grid.Rect;
import sandlab.io.document.PreparedPane;
import sandlab.io.document.ScenarioDocument;
import sandlab.scenario.Note;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;
import sandlab.sim.Timeline;

/** The notes of a lesson describe particular coins. This checks that what they say is what the student sees. */
class LessonsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1-one-grain        | 0 | 0 | falls to (4, 1)
            1-one-grain        | 1 | 0 | the coin says no
            1-one-grain        | 2 | 0 | slides
            1-one-grain        | 3 | 0 | so it rests until a neighbour changes
            2-two-grains       | 2 | 0 | also wants (3, 2)
            4-heading          | 1 | 1 | The water at (12, 2) flows
            5-mud-timer        | 1 | 0 | mud
            5-mud-timer        | 4 | 0 | sand
            6-dirty-rectangles | 2 | 1 | the coin says no
            7-wake-up          | 1 | 1 | The sand at (3, 7)
            """)
    void theWhyPanelAgreesWithTheNote(String lesson, int page, int pane, String words) {
        Note note = ScenarioDocument.open(lesson).notes().get(page);
        try (var timeline = new Timeline(pane(lesson, pane), List.of(), 0)) {
            assertThat(Explainer.explain(timeline, note.step(), note.explain().orElseThrow())
                            .toString())
                    .contains(words);
        }
    }

    @Test
    void aLeftToRightScanFavoursTheLeftGrainAndSendsThePouredSandRight() {
        var ordered = new Simulation(pane("3-scan-drift", 0));
        var shuffled = new Simulation(pane("3-scan-drift", 1));
        assertThat(Worlds.picture(Worlds.advance(ordered, 1))).contains("#..s#..s#..s#");
        assertThat(Worlds.picture(Worlds.advance(shuffled, 1))).contains("#..s#", "#s..#");
        assertThat(shareOnTheRight(Worlds.advance(ordered, 149))).isGreaterThan(0.6);
        assertThat(shareOnTheRight(Worlds.advance(shuffled, 149))).isBetween(0.45, 0.55);
    }

    @Test
    void theDropWithMemoryLeavesTheLedgeWhileTheOtherWandersOnIt() {
        var ledge = new Rect(2, 2, 21, 1);
        assertThat(Worlds.count(Worlds.advance(new Simulation(pane("4-heading", 0)), 4), "water", new Rect(8, 2, 1, 1)))
                .isOne();
        assertThat(Worlds.count(Worlds.advance(new Simulation(pane("4-heading", 0)), 16), "water", ledge))
                .isZero();
        assertThat(Worlds.count(Worlds.advance(new Simulation(pane("4-heading", 1)), 16), "water", ledge))
                .isOne();
    }

    private static double shareOnTheRight(Simulation run) {
        return (double) Worlds.count(run, "sand", new Rect(24, 0, 24, 36)) / Worlds.count(run, "sand");
    }

    private static Scenario pane(String lesson, int number) {
        ScenarioDocument document = ScenarioDocument.open(lesson);
        List<PreparedPane> panes = document.panes();
        return document.with(panes.isEmpty() ? List.of() : panes.get(number).settings())
                .scenarioForDisplay();
    }
}
