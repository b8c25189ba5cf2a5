package sandlab.experiment.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sandlab.Worlds;
import sandlab.picture.Graph;
import sandlab.sim.EndReason;
import sandlab.sim.Simulation;

/**
 * Of 200 sweeps with different seeds, 91% to 99% must have the true value in a 95% interval. Each run fills the first n cells of a row
 * with a chance of one half. A seed fills the same cells for each n, so the points of a curve are far from independent.
 */
class IntervalsTest {
    private static final int SWEEPS = 200;
    private static final int SEEDS = 5;
    private static final Predicate<RunOutcome> ALL_RUNS = outcome -> true;

    private static Plan plan;
    private static SweepFolder folder;
    private static List<List<RunOutcome>> sweeps;

    @BeforeAll
    static void doAllRuns(@TempDir Path path) {
        plan = new Plan(Worlds.document("""
'steps': 0, 'parameters': {'n': 100}, 'world': {'width': 300, 'height': 1}, 'engine': {'mode': 'naive'},
'paint': [{'material': 'stone', 'rect': [0, 0, 'n', 1], 'fill': 0.5}],
'probes': [{'name': 'c', 'measure': 'count', 'material': 'stone'}],
'sweep': {'vary': {'parameters.n': '50:300:50'}, 'seeds': %d, 'plots': [
  {'y': 'c', 'fit': 'line'}, {'y': 'c', 'fit': 'power'}, {'y': 'c', 'speedUpOver': 'parameters.n=300', 'fit': 'power'}, {'histogram': 'c'}]}""".formatted(SWEEPS * SEEDS)));
        folder = new SweepFolder(path, plan, "");
        sweeps = List.copyOf(Shard.WHOLE.runsOf(plan).stream()
                .map(IntervalsTest::outcomeOf)
                .collect(Collectors.groupingBy(outcome -> (outcome.run().seed() - 1) / SEEDS))
                .values());
        assertThat(sweeps).hasSize(SWEEPS);
    }

    @Test
    void ofALine() {
        assertHolds(0.5, ALL_RUNS, figures -> figures.get(0).fits().get(0).slope());
        assertHolds(0, ALL_RUNS, figures -> figures.get(0).fits().get(0).intercept());
    }

    @Test
    void ofAPowerLaw() {
        assertHolds(1, ALL_RUNS, figures -> figures.get(1).fits().get(0).slope());
        assertHolds(0.5, ALL_RUNS, figures -> figures.get(1).fits().get(0).intercept());
    }

    @Test
    void ofAMean() {
        assertHolds(50, ALL_RUNS, figures -> bar(figures.get(0), 1));
    }

    @Test
    void ofARatioAndOfItsFit() {
        assertHolds(300.0 / 250, ALL_RUNS, figures -> bar(figures.get(2), 4));
        assertHolds(-1, ALL_RUNS, figures -> figures.get(2).fits().get(0).slope());
    }

    @Test
    void ifOneRunInFiveHasFailed() {
        var random = new Random(1);
        Predicate<RunOutcome> succeeded = outcome -> random.nextInt(5) > 0;
        assertHolds(0.5, succeeded, figures -> figures.get(0).fits().get(0).slope());
        assertHolds(1, succeeded, figures -> figures.get(1).fits().get(0).slope());
    }

    @Test
    void ifOnePointHasOnlyTwoSeeds() {
        assertHolds(
                0.5,
                outcome -> outcome.run().combination() < 5 || outcome.run().seed() % SEEDS < 2,
                figures -> figures.get(0).fits().get(0).slope());
    }

    /** The chance of each number of hits in 20 seeds is known, so this needs no runs. */
    @Test
    void ofAYesOrNoAndOfABinAtAnyChance() {
        IntFunction<Graph.Mark> mean =
                hits -> Estimate.of(IntStream.range(0, 20).mapToDouble(seed -> seed < hits ? 1 : 0))
                        .asYesOrNo()
                        .markAt(0, 20);
        IntFunction<Graph.Mark> bin = hits -> Interval.ofShare(hits, 20).markAt(0, 0);
        for (int percent = 1; percent < 100; percent++) {
            double chance = percent / 100.0;
            var counts = new BinomialDistribution(null, 20, chance);
            assertThat(List.of(mean, bin))
                    .allSatisfy(bar -> assertThat(IntStream.rangeClosed(0, 20)
                                    .filter(hits -> bar.apply(hits).low() <= chance
                                            && chance <= bar.apply(hits).high())
                                    .mapToDouble(counts::probability)
                                    .sum())
                            .as("at a chance of %s", chance)
                            .isGreaterThan(0.91));
        }
    }

    @Test
    void oneSeedGivesAFitButNoInterval() {
        List<Figure> figures = figuresOf(sweeps.get(0), outcome -> outcome.run().seed() % SEEDS == 0);

        assertThat(figures.subList(0, 3)).allSatisfy(figure -> {
            assertThat(figure.fits().get(0).slope().value()).isFinite();
            assertThat(figure.fits().get(0).slope().isKnown()).isFalse();
            assertThat(figure.notes()).anyMatch(note -> note.contains("at least two seeds"));
        });
        assertThat(figures)
                .flatMap(figure -> figure.graph().curves().get(0).marks())
                .noneMatch(Graph.Mark::hasBar);
    }

    private static void assertHolds(
            double truth, Predicate<RunOutcome> succeeded, Function<List<Figure>, Interval> pick) {
        long hits = sweeps.stream()
                .map(sweep -> pick.apply(figuresOf(sweep, succeeded)))
                .filter(interval -> interval.low() <= truth && truth <= interval.high())
                .count();
        assertThat(100.0 * hits / SWEEPS)
                .as("the percentage that holds %s", truth)
                .isBetween(91.0, 99.0);
    }

    private static List<Figure> figuresOf(List<RunOutcome> sweep, Predicate<RunOutcome> succeeded) {
        List<RunOutcome> outcomes = sweep.stream()
                .map(outcome ->
                        succeeded.test(outcome) ? outcome : new RunOutcome(outcome.run(), Optional.empty(), "failed"))
                .toList();
        return new Graphs(plan, RunGroup.of(outcomes)).all(folder);
    }

    private static Interval bar(Figure figure, int point) {
        Graph.Mark mark = figure.graph().curves().get(0).marks().get(point);
        return new Interval(mark.y(), mark.low(), mark.high());
    }

    private static RunOutcome outcomeOf(Plan.Run planned) {
        try (var run = Simulation.start(plan.scenarioOf(planned))) {
            return new RunOutcome(
                    planned,
                    Optional.of(new RunRecord(2, 0, EndReason.STEPS, "", run.readings(), Map.of(), "", List.of())),
                    "");
        }
    }
}
