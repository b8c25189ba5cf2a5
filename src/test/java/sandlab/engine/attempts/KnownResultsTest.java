package sandlab.engine.attempts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.Worlds;
import sandlab.document.ScenarioDocument;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;

/** Models of statistical physics against their exact results. */
class KnownResultsTest {
    private static final double ONSAGER_AT_2 = Math.pow(1 - Math.pow(Math.sinh(1), -4), 1.0 / 8);
    private static final String WRAPPED = "{'left': 'wrap', 'right': 'wrap', 'top': 'wrap', 'bottom': 'wrap'}";

    private static Simulation magnet(String schedule, int side, long seed) {
        return Simulation.start(Worlds.scenario("""
                'seed': %d, 'parameters': {'T': 2, 'L': %d}, 'world': {'width': 'L', 'height': 'L', 'edges': %s},
                'materials': {'up': {'kind': 'solid', 'symbol': 'x'}}, 'paint': [{'material': 'up', 'rect': [0, 0, 'L', 'L']}],
                'stages': [{'schedule': '%s', 'rules': [
                  {'before': ['x'], 'after': ['.'], 'chance': 'min(1, exp(-4 * (count4(up) - 2) / T))'},
                  {'before': ['.'], 'after': ['x'], 'chance': 'min(1, exp(4 * (count4(up) - 2) / T))'}]}],
                'probes': [{'name': 'ups', 'measure': 'count', 'material': 'up'},
                  {'name': 'm', 'measure': 'mean', 'of': 'abs(2 * ups / L^2 - 1)', 'from': 200}]""".formatted(seed, side, WRAPPED, schedule)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"random", "checkerboard"})
    void aMagnetHasOnsagersMagnetisation(String schedule) {
        assertThat(Worlds.advance(magnet(schedule, 64, 1), 5000).readings().get("m.value"))
                .isCloseTo(ONSAGER_AT_2, within(0.003));
    }

    @Test
    void twoErrorsAroundAMeanHoldTheExactValueAboutNineteenTimesInTwenty() {
        long hits = LongStream.range(0, 300)
                .mapToObj(seed ->
                        Worlds.advance(magnet("checkerboard", 32, seed), 2000).readings())
                .filter(readings -> Math.abs(readings.get("m.value") - ONSAGER_AT_2) <= 2 * readings.get("m.error"))
                .count();
        assertThat(hits / 300.0).isBetween(0.91, 0.985);
    }

    /** Both rules of a colour match at each cell. With a coin for each rule, and not a shared one, the second would be too rare. */
    @ParameterizedTest
    @ValueSource(strings = {"random", "checkerboard"})
    void chancesAreTrueRates(String schedule) {
        Simulation run = Simulation.start(Worlds.scenario("""
                'world': {'width': 100, 'height': 100}, 'paint': [{'material': 'stone', 'rect': [0, 0, 100, 100]}],
                'stages': [{'schedule': '%s', 'legend': {'1': ['stone', 'wood'], '2': ['stone', 'wood']}, 'rules': [
                  {'before': ['1'], 'after': ['#'], 'chance': 0.5}, {'before': ['1'], 'after': ['W'], 'chance': 0.3},
                  {'before': ['2'], 'after': ['W'], 'chance': 0.9}]}]""".formatted(schedule)));
        long[] firings = Worlds.advance(run, 100).firings().ofStage(0);
        assertThat(LongStream.of(firings).mapToDouble(count -> count / 1e6).toArray())
                .containsExactly(new double[] {0.5, 0.3, 0.2}, within(0.002));
        assertThat(LongStream.of(firings).sum()).isEqualTo(1_000_000);
    }

    @ParameterizedTest
    @ValueSource(ints = {40, 100, 150})
    void theCurrentOfTheExclusionProcessIsDensityTimesRoom(int cars) {
        Simulation run = Simulation.start(Worlds.scenario("""
                'world': {'width': 200, 'height': 1, 'edges': {'left': 'wrap', 'right': 'wrap'}},
                'paint': [{'material': 'stone', 'rect': [0, 0, 200, 1], 'exactly': %d}],
                'stages': [{'schedule': 'random', 'rules': [{'before': ['#.'], 'after': ['.#']}]}],
                'probes': [{'name': 'passed', 'measure': 'crossings', 'column': 0}]""".formatted(cars)));
        double density = cars / 200.0;
        assertThat(Worlds.advance(run, 20_000).readings().get("passed") / 20_000)
                .isCloseTo(density * (1 - density), within(0.005));
    }

    @Test
    void aWalkerSpendsAThirdOfItsTimeOnEachOfThreeCells() {
        Simulation run = Simulation.start(Worlds.scenario("""
                'world': {'width': 3, 'height': 1}, 'paint': [{'rows': ['#']}],
                'stages': [{'schedule': 'random', 'rules': [{'before': ['#.'], 'after': ['.#'], 'symmetry': 'mirror'}]}]"""));
        double[] shares = new double[3];
        for (int step = 0; step < 40_000; step++) {
            shares[Worlds.picture(Worlds.advance(run, 1)).indexOf('#')] += 1.0 / 40_000;
        }
        assertThat(shares).containsExactly(new double[] {1 / 3.0, 1 / 3.0, 1 / 3.0}, within(0.015));
    }

    @Test
    void kawasakiExchangeKeepsTheMagnetisationAndShortensTheBorder() {
        Simulation run = Simulation.start(ScenarioDocument.open("kawasaki").scenario());
        double border = run.readings().get("border");
        for (int step = 0; step < 10; step++) {
            assertThat(Worlds.count(Worlds.advance(run, 30), "up")).isEqualTo(144 * 96 / 2);
        }
        assertThat(run.readings().get("border")).isLessThan(border / 2);
    }

    @ParameterizedTest
    @ValueSource(ints = {12, 36, 120})
    void theMotorwayHasTheFlowOfAPlainLoopOverItsCars(int cars) {
        Scenario scenario = ScenarioDocument.open("motorway")
                .with(Worlds.settings("parameters.density=" + cars / 240.0))
                .scenario();
        assertThat(Worlds.advance(Simulation.start(scenario), 8000).readings().get("flow.value"))
                .isCloseTo(flowOfPlainLoop(cars, 240), within(0.01));
    }

    private static double flowOfPlainLoop(int cars, int length) {
        var random = new Random(1);
        int[] places = IntStream.range(0, cars).map(car -> car * length / cars).toArray();
        int[] speeds = new int[cars];
        long driven = 0;
        for (int step = 0; step < 41_000; step++) {
            for (int car = 0; car < cars; car++) {
                int gap = Math.floorMod(places[(car + 1) % cars] - places[car] - 1, length);
                speeds[car] =
                        Math.max(0, Math.min(Math.min(speeds[car] + 1, 5), gap) - (random.nextDouble() < 0.25 ? 1 : 0));
            }
            Arrays.setAll(places, car -> places[car] + speeds[car]);
            driven += step < 1000 ? 0 : IntStream.of(speeds).sum();
        }
        return driven / 40_000.0 / length;
    }

    @Test
    void langtonsAntBuildsARoadThatGainsTwelveCellsIn104Steps() {
        Simulation run = Worlds.advance(
                Simulation.start(ScenarioDocument.open("langtons-ant").scenario()), 10_400);
        for (int period = 0; period < 20; period++) {
            double marked = run.readings().get("marked");
            assertThat(Worlds.advance(run, 104).readings().get("marked")).isEqualTo(marked + 12);
        }
    }
}
