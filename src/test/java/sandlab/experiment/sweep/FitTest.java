package sandlab.experiment.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sandlab.Worlds;
import sandlab.document.SweepPlot;
import sandlab.picture.Graph;

class FitTest {
    private static final SweepPlot.Fitting POWER = new SweepPlot.Fitting(SweepPlot.Law.POWER, 0, 1e9);
    private static final RunGroup NO_GROUP = new RunGroup(List.of(), Map.of());

    @Test
    void theIntervalHoldsTheTrueExponentIn95PercentOfFits() {
        var random = new Random(18);
        long hits = Stream.generate(() -> points(
                        IntStream.of(1, 2, 4, 8, 16),
                        x -> 3 * Math.pow(x, -1.5) * Math.exp(0.1 * random.nextGaussian())))
                .limit(2000)
                .map(points -> Fit.of("", points, POWER).orElseThrow().slope())
                .filter(slope -> slope.low() < -1.5 && -1.5 < slope.high())
                .count();

        assertThat(hits / 2000.0).isCloseTo(0.95, within(0.015));
    }

    @Test
    void aLineUsesOnlyThePointsInItsRangeAndNeedsThree() {
        List<PlotPoint> bent = points(IntStream.range(0, 9), x -> 1 + 2 * Math.min(x, 5));
        Fit fit = Fit.of("", bent, new SweepPlot.Fitting(SweepPlot.Law.LINE, 0, 5))
                .orElseThrow();

        assertThat(new double[] {
                    fit.points(), fit.slope().value(), fit.intercept().value()
                })
                .containsExactly(new double[] {6, 2, 1}, within(1e-9));
        assertThat(Fit.of("", bent, new SweepPlot.Fitting(SweepPlot.Law.LINE, 0, 1)))
                .isEmpty();
    }

    @Test
    void aHistogramOfAPowerLawHasItsExponent() {
        var histogram = new Histogram();
        new Random(18).doubles(1_000_000).map(uniform -> 1 / (1 - uniform)).forEach(value -> histogram.add(1, value));
        Fit fit = Fit.of("", histogram.points(NO_GROUP, 1).toList(), new SweepPlot.Fitting(SweepPlot.Law.POWER, 1, 500))
                .orElseThrow();

        assertThat(fit.slope().value()).isCloseTo(-2, within(0.02));
        assertThat(fit.intercept().value()).isCloseTo(1, within(0.05));
    }

    /** Each run has 200 values with a density of 1 / x², and repeats each five times, as if its avalanches came in bursts. */
    @Test
    void theIntervalsOfAHistogramHoldAlthoughTheValuesOfARunDependOnEachOther() {
        var random = new Random(18);
        int fitHits = 0;
        int barHits = 0;
        for (int sweep = 0; sweep < 200; sweep++) {
            var histogram = new Histogram();
            LongStream.range(0, 4)
                    .forEach(seed -> random.doubles(200)
                            .forEach(uniform ->
                                    IntStream.range(0, 5).forEach(again -> histogram.add(seed, 1 / (1 - uniform)))));
            List<PlotPoint> points = histogram.points(NO_GROUP, 4).toList();
            Interval slope = Fit.of("", points, new SweepPlot.Fitting(SweepPlot.Law.POWER, 1, 64))
                    .orElseThrow()
                    .slope();
            Graph.Mark fromTwoToFour = points.get(1).mark();
            fitHits += slope.low() < -2 && -2 < slope.high() ? 1 : 0;
            barHits += fromTwoToFour.low() < 0.125 && 0.125 < fromTwoToFour.high() ? 1 : 0;
        }

        assertThat(List.of(fitHits, barHits))
                .allSatisfy(hits -> assertThat(hits).isBetween(182, 198));
    }

    @Test
    void theThinTailOfAHistogramDoesNotFlattenItsFit() {
        var random = new Random(18);
        List<Interval> slopes = Stream.generate(() -> {
                    var histogram = new Histogram();
                    LongStream.range(0, 300).forEach(seed -> histogram.add(seed, 1 / (1 - random.nextDouble())));
                    return Fit.of("", histogram.points(NO_GROUP, 300).toList(), POWER)
                            .orElseThrow()
                            .slope();
                })
                .limit(200)
                .toList();

        assertThat(slopes.stream().mapToDouble(Interval::value).average().orElseThrow())
                .isCloseTo(-2, within(0.05));
        assertThat(slopes.stream()
                        .filter(slope -> slope.low() < -2 && -2 < slope.high())
                        .count())
                .isBetween(182L, 198L);
    }

    @Test
    void aSweepOfRandomWalkersFindsThatTheySpreadWithTheRootOfTime(@TempDir Path folder) {
        var plan = new Plan(Worlds.document("""
'world': {'width': 201, 'height': 256}, 'paint': [{'material': 'stone', 'rect': [100, 0, 1, 256]}],
'stages': [{'rules': [{'before': ['#.'], 'after': ['.#'], 'symmetry': 'mirror'}]}],
'probes': [{'name': 'spread', 'measure': 'spread', 'material': 'stone'}],
'sweep': {'vary': {'steps': [8, 16, 32, 64, 128, 256]}, 'seeds': 4, 'plots': [{'x': 'steps', 'y': 'spread.x', 'fit': 'power', 'logX': true, 'log': true}]}"""));
        var results = new SweepFolder(folder, plan, "");
        List<RunOutcome> outcomes =
                new SweepRunner(plan, results, () -> false).runRemaining(Shard.WHOLE, List.of(), 2, outcome -> {});
        Interval exponent = new Graphs(plan, RunGroup.of(outcomes))
                .all(results)
                .get(0)
                .fits()
                .get(0)
                .slope();

        assertThat(0.5).isBetween(exponent.low(), exponent.high());
        assertThat(exponent.high() - exponent.low()).isLessThan(0.1);
    }

    /** Returns the mean of five seeds at each x. Each seed calls {@code y} once. */
    private static List<PlotPoint> points(IntStream xs, IntToDoubleFunction y) {
        return xs.mapToObj(x -> {
                    Map<Long, Jackknife.Part> parts = new HashMap<>();
                    LongStream.range(0, 5).forEach(seed -> parts.put(seed, new Jackknife.Part(y.applyAsDouble(x), 1)));
                    Jackknife mean = Jackknife.ofParts(parts);
                    return new PlotPoint(mean.interval().markAt(x, 0), () -> mean, NO_GROUP, 0, true);
                })
                .toList();
    }
}
