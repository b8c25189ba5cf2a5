package sandlab.experiment.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.Worlds;
import sandlab.picture.Graph;

/** Plots whose x is the step or a formula. */
class FormulaPlotsTest {
    /** Each cell decays with the chance p, so 400 × (1 - p)^step are left. */
    private static final String DECAY = """
            'steps': 40, 'parameters': {'p': 0.1, 'k': 1, 'life': '1 / p'}, 'world': {'width': 20, 'height': 20}, 'paint': [{'material': 'stone', 'rect': [0, 0, 20, 20]}],
            'stages': [{'rules': [{'before': ['#'], 'after': ['.'], 'chance': 'p'}]}],
            'probes': [{'name': 'left', 'measure': 'count', 'material': 'stone'}, {'name': 'power', 'measure': 'formula', 'of': 'k * step^-0.5'},
              {'name': 'gone', 'measure': 'formula', 'of': '400 - left'}, {'name': 'm', 'measure': 'mean', 'of': 'left + step'}],
            'sweep': {'vary': {'parameters.k': [1, 2], 'parameters.p': [0.02, 0.05, 0.1]}, 'seeds': 6, 'every': 2, 'plots': [%s]}""";

    @TempDir
    Path folder;

    private Figure figure(String plot, String... settings) {
        var plan = new Plan(Worlds.document(DECAY.formatted(plot)).with(Worlds.settings(settings)));
        var out = new SweepFolder(folder.resolve(String.valueOf(settings.length)), plan, "");
        List<RunOutcome> outcomes =
                new SweepRunner(plan, out, () -> false).runRemaining(Shard.WHOLE, List.of(), 2, outcome -> {});
        return new Graphs(plan, RunGroup.of(outcomes)).all(out).get(0);
    }

    @Test
    void aPlotAgainstTheStepHasACurveForEachCombinationAndATheoryThatUsesTheStep() {
        List<Graph.Curve> curves = figure("{'x': 'step', 'y': 'left', 'theory': [{'y': '400 * (1 - p)^step'}]}")
                .graph()
                .curves();
        assertThat(curves.stream().filter(Graph.Curve::isMeasured)).hasSize(6);
        assertThat(curves.get(2).marks())
                .hasSize(21)
                .allSatisfy(mark -> assertThat(mark.y()).isCloseTo(400 * Math.pow(0.9, mark.x()), within(15.0)));
        assertThat(curves.get(8).marks().get(5).y()).isCloseTo(400 * Math.pow(0.9, 10), within(1e-9));
    }

    @Test
    void aPowerLawInTimeIsFittedInTheUnitsOfTheFormula() {
        Fit fit = figure("{'x': 'step / 4', 'y': 'power', 'logX': true, 'fit': 'power'}")
                .fits()
                .get(0);
        assertThat(fit.slope().value()).isCloseTo(-0.5, within(1e-9));
        assertThat(fit.intercept().value()).isCloseTo(0.5, within(1e-9));
    }

    @Test
    void thePointsAreSpreadOverTheAxisAndNotOverTheSteps() {
        Graph graph = figure("{'x': 'step - 1000', 'y': 'left', 'logX': true}", "steps=1020", "sweep.vary={}")
                .graph();
        assertThat(graph.curves().get(0).marks())
                .extracting(Graph.Mark::x)
                .startsWith(2.0, 4.0, 6.0, 8.0)
                .endsWith(20.0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 / p", "life"})
    void aCurveRunsAlongTheParameterThatItsFormulaUses(String x) {
        Graph graph = figure("{'x': '" + x + "', 'y': 'left'}").graph();
        assertThat(graph.xLabel()).isEqualTo(x);
        assertThat(graph.curves()).extracting(Graph.Curve::name).containsExactly("k 1", "k 2");
        assertThat(graph.curves().get(0).marks()).extracting(Graph.Mark::x).containsExactly(10.0, 20.0, 50.0);
    }

    /** Both x and y are noisy, but every seed lies on the same line. So the slope has no error at all. */
    @Test
    void aFitKnowsThatAMeasuredXDependsOnTheSeeds() {
        Interval slope = figure("{'x': 'gone + 0 * p', 'y': 'left', 'fit': 'line'}")
                .fits()
                .get(0)
                .slope();
        assertThat(List.of(slope.low(), slope.high()))
                .allSatisfy(end -> assertThat(end).isCloseTo(-1, within(1e-9)));
    }

    @Test
    void theMeanOfARunThatCameToRestGoesOnAsItWouldHave() {
        String plot = "{'x': 'step', 'y': 'm.value'}";
        String fast = "sweep.vary={\"parameters.p\": [0.4]}";
        List<Graph.Mark> stopped =
                figure(plot, fast, "stop=rest").graph().curves().get(0).marks();
        List<Graph.Mark> whole = figure(plot, fast).graph().curves().get(0).marks();
        assertThat(stopped).hasSizeBetween(6, 15);
        for (int i = 0; i < stopped.size() - 1; i++) {
            assertThat(stopped.get(i).y()).isCloseTo(whole.get(i).y(), within(1e-9));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'x': 'step', 'y': 'left'}           | sweep.every=0 | needs the probes over time
            {'x': 'step', 'y': 'meanStepMillis'} | seed=1        | belong to a whole run
            {'x': 'q * 2', 'y': 'left'}          | seed=1        | "q" is unknown
            {'x': 'parameters.pp', 'y': 'left'}  | seed=1        | did you mean "parameters.p"
            """)
    void aPlotThatCannotBeDrawnIsRefused(String plot, String setting, String complaint) {
        assertThat(Worlds.problems(() -> Worlds.document(DECAY.formatted(plot))
                        .with(Worlds.settings(setting))
                        .sweep()))
                .singleElement()
                .asString()
                .contains("sweep.plots[0].x", complaint);
    }
}
