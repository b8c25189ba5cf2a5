package sandlab.experiment.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.analysis.solvers.BrentSolver;
import org.apache.commons.math3.special.Erf;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sandlab.Worlds;
import sandlab.document.ScenarioDocument;
import sandlab.document.Shipped;
import sandlab.document.SweepSpec;
import sandlab.experiment.RunTotals;
import sandlab.material.Heat;
import sandlab.picture.Graph;
import sandlab.sim.EndReason;
import sandlab.sim.Simulation;

/** Each shipped study as it is, against its theory. */
class StudiesTest {
    @TempDir
    Path folder;

    private List<Figure> graphs;

    @Test
    void theGaltonBoardIsBinomial() {
        for (RunGroup group : sweep("galton")) {
            assertThat(group.estimate("variance").mean()).isCloseTo(number(group, "rows"), percent(10));
        }
        List<Graph.Curve> curves = graphs.get(0).graph().curves();
        for (int i = 0; i < 4; i++) {
            List<Graph.Mark> measured = curves.get(i).marks();
            List<Graph.Mark> theory = curves.get(4 + i).marks();
            double misplaced = IntStream.range(0, 17)
                            .mapToDouble(bin -> Math.abs(
                                    measured.get(bin).y() - theory.get(bin).y()))
                            .sum()
                    / 2;
            assertThat(misplaced / measured.stream().mapToDouble(Graph.Mark::y).sum())
                    .isLessThan(0.05);
        }
    }

    /** The mean of the density at which a forest first lets a fire cross is the area above the curve. */
    @Test
    void theFireThresholdIsThatOfSitePercolation() {
        List<RunGroup> large = sweep("percolation").stream()
                .filter(group -> number(group, "size") == 96)
                .toList();
        double threshold = number(large.get(0), "density")
                - 0.005
                + 0.01
                        * large.stream()
                                .mapToDouble(
                                        group -> 1 - group.estimate("crossed").mean())
                                .sum();
        assertThat(threshold).isCloseTo(0.593, within(0.02));
    }

    @Test
    void theMagnetFollowsOnsagersCurveAndItsBinderRatiosCrossAtTheCriticalTemperature() {
        sweep("onsager");
        List<Graph.Curve> magnetisation = graphs.get(0).graph().curves();
        for (int i = 0; magnetisation.get(1).marks().get(i).x() <= 2.1; i++) {
            assertThat(magnetisation.get(1).marks().get(i).y())
                    .isCloseTo(magnetisation.get(2).marks().get(i).y(), within(0.005));
        }
        List<Graph.Curve> binder = graphs.get(1).graph().curves();
        var difference = new SimpleRegression();
        for (int i = 0; i < binder.get(0).marks().size(); i++) {
            Graph.Mark small = binder.get(0).marks().get(i);
            if (Math.abs(small.x() - 2.26) < 0.03) {
                difference.addData(
                        small.x(), small.y() - binder.get(1).marks().get(i).y());
            }
        }
        assertThat(-difference.getIntercept() / difference.getSlope()).isCloseTo(2.269, within(0.02));
        assertThat(graphs.get(2).graph().curves().get(1).marks().get(0).x())
                .isCloseTo((1.6 - 2.269) * 32, within(1e-9));
    }

    @Test
    void theContactProcessDecaysAsAPowerOnlyAtItsThreshold() {
        sweep("contact-decay");
        List<Double> exponents =
                graphs.get(0).fits().stream().map(fit -> fit.slope().value()).toList();
        assertThat(exponents.get(0)).isLessThan(-0.25);
        assertThat(exponents.get(1)).isCloseTo(-0.159, within(0.02));
        assertThat(exponents.get(2)).isGreaterThan(-0.08);
    }

    @Test
    void aHopperIgnoresItsFillAndGrowsInStepWithItsNeck() {
        var power = new SimpleRegression();
        Map<Double, Double> byNeck = new HashMap<>();
        for (RunGroup group : sweep("hopper")) {
            double neck = number(group, "neck");
            double rate = group.estimate("discharge").mean();
            assertThat(rate)
                    .isCloseTo(byNeck.computeIfAbsent(neck, same -> rate), percent(2))
                    .isBetween(neck * (1 - Math.sqrt(1.0 / 8)) / 2, neck / 2);
            power.addData(Math.log(neck), Math.log(rate));
        }
        assertThat(power.getSlope()).as("Beverloo's would be 1.5").isCloseTo(1, within(0.1));
    }

    @Test
    void everyPileStandsAtFortyFiveDegrees() {
        assertThat(sweep("pile-angle"))
                .hasSize(5)
                .allSatisfy(group -> assertThat(group.estimate("angle").mean()).isCloseTo(45, within(2.0)));
    }

    @Test
    void aHeapEndsAtTheAngleThatWasAsked() {
        assertThat(sweep("repose"))
                .hasSize(12)
                .allSatisfy(group ->
                        assertThat(group.estimate("angle").mean()).isCloseTo(number(group, "asked"), within(1.5)));
    }

    @Test
    void powdersSortThemselvesOnlyIfTheirAnglesDiffer() {
        List<Double> sorting = sweep("segregation").stream()
                .map(group -> group.estimate("sorting").mean())
                .toList();

        assertThat(sorting.get(0)).isCloseTo(1, within(0.1));
        assertThat(sorting).hasSize(7).isSorted();
        assertThat(sorting.get(3)).as("15° apart").isGreaterThan(1.5);
    }

    @Test
    void aColumnRunsOutAsFarAsAWedgeAndNoFurther() {
        assertThat(sweep("collapse")).hasSize(10).allSatisfy(group -> {
            double wedge =
                    Math.sqrt(2 * number(group, "aspect") / Math.tan(Math.toRadians(number(group, "angle")))) - 1;
            assertThat(group.estimate("runOut").mean()).isCloseTo(wedge, percent(10));
        });
    }

    @Test
    void oilRaisesTheWaterByTheRatioOfTheirDensities() {
        assertThat(sweep("manometer"))
                .hasSize(9)
                .allSatisfy(group ->
                        assertThat(group.estimate("rise").mean()).isCloseTo(40 * number(group, "ratio"), within(1.0)));
    }

    @Test
    void theMeltingFrontFollowsNeumannsSolution() {
        for (double wall : new double[] {20, 40, 80}) {
            double lambda = new BrentSolver()
                    .solve(99, x -> x * Math.exp(x * x) * Erf.erf(x) - wall / 80 / Math.sqrt(Math.PI), 0, 2);
            var run = Simulation.start(ScenarioDocument.open("stefan")
                    .with(Worlds.settings("parameters.wall=" + wall))
                    .scenario());
            for (int step : new int[] {4000, 8000, 16000}) {
                Worlds.advance(run, step - run.step());
                assertThat(run.readings().get("front")).isCloseTo(2 * lambda * Math.sqrt(0.2 * step), percent(3));
            }
        }
    }

    @Test
    void theResistancesOfTwoBarsAddUp() {
        assertThat(sweep("two-bars")).hasSize(6).allSatisfy(group -> {
            assertThat(group.estimate("joint.mean").mean())
                    .isCloseTo(100 - 1200 / (12.5 + 12.5 / number(group, "ratio")), within(1.0));
        });
    }

    @Test
    void iceStaysAtZeroUntilItsLatentHeatHasComeIn() {
        for (int air : new int[] {25, 40, 80}) {
            var run = Simulation.start(ScenarioDocument.open("plateau")
                    .with(Worlds.settings("parameters.air=" + air))
                    .scenario());
            long atZero = IntStream.range(0, 1200)
                    .filter(step -> Worlds.advance(run, 1).readings().get("layer.mean") == 0)
                    .count();

            assertThat((double) atZero).isCloseTo(80 / (Heat.Air.USUAL_COOLING * air), percent(2));
            assertThat(run.readings().get("layer.mean")).isPositive();
        }
    }

    @Test
    void theCurrentInAPipeIsThatOfTheExclusionProcess() {
        assertThat(sweep("pipe")).hasSize(18).allSatisfy(group -> {
            double density = number(group, "density");
            assertThat(group.estimate("current").mean())
                    .isCloseTo(
                            (1 - Math.sqrt(1 - 4 * number(group, "fall") * density * (1 - density))) / 2,
                            within(0.005));
        });
    }

    /** A gap that goes up steps to a side only if the grain above it waits, in 1 of 8 steps. That alone gives B = 1/16. */
    @Test
    void theFlowInASiloWidensFarLessThanThatOfRealGrains() {
        sweep("silo");

        assertThat(graphs.get(1).fits().get(0).slope().value()).isBetween(1.0 / 16, 0.25);
    }

    @Test
    void smallChunksSaveVisitsOnlyIfFewCellsMove() {
        ToDoubleBiFunction<Double, Integer> visited = (activity, size) -> {
            var totals = new RunTotals(Simulation.start(ScenarioDocument.open("chunk-size")
                    .with(Worlds.settings("parameters.activity=" + activity, "engine.chunkSize=" + size))
                    .scenario()));
            Worlds.advance(totals.run(), 10);
            totals.addLastStep();
            return totals.visitedShare();
        };

        assertThat(visited.applyAsDouble(0.001, 8)).isLessThan(visited.applyAsDouble(0.001, 256) / 10);
        assertThat(visited.applyAsDouble(0.3, 8)).isGreaterThan(0.9);
    }

    @Test
    void aBoxFloatsAsDeepAsArchimedesSays() {
        assertThat(sweep("archimedes"))
                .hasSize(8)
                .allSatisfy(group -> assertThat(group.estimate("under").mean())
                        .isCloseTo(number(group, "density") / 1000, percent(10)));
    }

    /** Times are for a benchmark to show. What they follow from is the work, and that is the same on any machine. */
    @Test
    void dirtyRectVisitsNoMoreThanIsActive() {
        var plan = new Plan(ScenarioDocument.open("speed-up")
                .with(Worlds.settings("sweep.seeds=1", "sweep.vary.engine\\.mode=dirty-rect")));
        for (Plan.Run planned : Shard.WHOLE.runsOf(plan)) {
            ScenarioDocument document = plan.documentOf(planned);
            var totals = new RunTotals(Simulation.start(document.scenario()));
            while (!totals.run().isFinished()) {
                totals.run().advance();
                totals.addLastStep();
            }
            double active = document.parameterValues().get("share");
            assertThat(totals.visitedShare()).as("%s", planned).isBetween(0.4 * active, 1.1 * active + 0.02);
        }
    }

    @Test
    void aSpeedUpIsTheBaselinesTimeOverTheOthers() {
        var plan = new Plan(ScenarioDocument.open("speed-up"));
        List<RunOutcome> outcomes = Shard.WHOLE.runsOf(plan).stream()
                .map(run -> new RunOutcome(
                        run,
                        Optional.of(new RunRecord(
                                2,
                                1,
                                EndReason.STEPS,
                                "",
                                Map.of(),
                                Map.of(SweepSpec.STEP_TIME, run.toString().contains("naive") ? 6.0 : 2.0),
                                "",
                                List.of())),
                        ""))
                .toList();
        assertThat(new Graphs(plan, RunGroup.of(outcomes))
                        .all(new SweepFolder(folder, plan, "")).get(0).graph().curves().stream()
                                .filter(curve -> curve.style() == Graph.Style.MEASURED))
                .hasSize(4)
                .allSatisfy(curve -> assertThat(curve.marks()).hasSize(5).allMatch(mark -> mark.y() == 3));
    }

    @Test
    void everyShippedSweepUsesItsValuesAsTheyAre() {
        assertThat(Shipped.all().stream()
                        .map(Shipped::document)
                        .filter(document -> !document.sweep().axes().isEmpty()))
                .isNotEmpty()
                .allSatisfy(document -> {
                    var plan = new Plan(document.with(Worlds.settings("sweep.seeds=1")));
                    assertThat(Shard.WHOLE.runsOf(plan))
                            .allSatisfy(run -> assertThat(plan.problemOf(run)).isEmpty());
                });
    }

    private List<RunGroup> sweep(String study) {
        var plan = new Plan(ScenarioDocument.open(study));
        List<RunOutcome> outcomes = new SweepRunner(plan, new SweepFolder(folder, plan, ""), () -> false)
                .runRemaining(Shard.WHOLE, List.of(), 2, outcome -> {});
        assertThat(outcomes)
                .hasSize(plan.size())
                .allMatch(outcome -> outcome.error().isEmpty());
        graphs = new Graphs(plan, RunGroup.of(outcomes)).all(new SweepFolder(folder, plan, ""));
        return RunGroup.of(outcomes);
    }

    private static double number(RunGroup group, String parameter) {
        return Double.parseDouble(group.valueOf("parameters." + parameter));
    }

    private static org.assertj.core.data.Percentage percent(double percent) {
        return org.assertj.core.data.Percentage.withPercentage(percent);
    }
}
