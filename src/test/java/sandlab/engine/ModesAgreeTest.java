package sandlab.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;
import sandlab.RandomHeat;
import sandlab.RandomScenario;
import sandlab.RandomStages;
import sandlab.RandomValues;
import sandlab.Worlds;
import sandlab.engine.kernel.MoveListener;
import sandlab.grid.CellStore;
import sandlab.grid.Cells;
import sandlab.grid.Circle;
import sandlab.rule.Rules;
import sandlab.scenario.Paint;
import sandlab.scenario.Scenario;
import sandlab.sim.Lockstep;
import sandlab.sim.Pipeline;
import sandlab.sim.Simulation;
import sandlab.text.EnumNames;

/** A property that names no number of tries gets a few in the usual run, and many more in the profile {@code slow}. */
@Tag("long")
class ModesAgreeTest {
    @Property(seed = "1", shrinking = ShrinkingMode.OFF)
    void everyModeHasTheSameCellsAndABalancedLedger(
            @ForAll long seed, @ForAll @IntRange(min = 8, max = 256) int chunkSize) {
        String world = new RandomScenario(seed).members();
        assertAgreement(
                130,
                Stream.concat(
                                Stream.of(Mode.values())
                                        .map(mode -> Worlds.scenario(
                                                world,
                                                "engine.mode=" + EnumNames.of(mode),
                                                "engine.chunkSize=" + chunkSize,
                                                "engine.threads=" + (mode == Mode.NAIVE ? 1 : 1 + chunkSize % 8))),
                                Stream.of(Worlds.scenario(world, "engine.mode=dirty-rect", "engine.chunkSize=13")))
                        .map(Worlds::forcingThreads)
                        .toList());
    }

    @Property(seed = "13", shrinking = ShrinkingMode.OFF)
    void theModesAgreeOnGeneratedStages(@ForAll long seed, @ForAll @IntRange(min = 8, max = 70) int chunkSize) {
        Scenario scenario = Worlds.scenario(
                new RandomStages(seed).members(),
                "rules.scheme=" + (chunkSize % 4 == 0 ? "in-place" : "double-buffered"),
                "engine.chunkSize=" + chunkSize);
        assertAgreement(
                50,
                naiveAndThreaded(scenario, 1 + chunkSize % 3)
                        .map(Worlds::forcingThreads)
                        .toList());
    }

    @Property(seed = "19", shrinking = ShrinkingMode.OFF)
    void theModesAgreeOnGeneratedValues(@ForAll long seed, @ForAll @IntRange(min = 8, max = 70) int chunkSize) {
        Scenario scenario = Worlds.scenario(
                RandomValues.members(seed),
                "rules.scheme=" + (chunkSize % 4 == 0 ? "in-place" : "double-buffered"),
                "engine.chunkSize=" + chunkSize);
        List<Simulation> runs = assertAgreement(
                45,
                naiveAndThreaded(scenario, 1 + chunkSize % 3)
                        .map(Worlds::forcingThreads)
                        .toList());
        assertThat(runs)
                .extracting(Simulation::readings)
                .containsOnly(runs.get(0).readings());
    }

    @Property(seed = "23", shrinking = ShrinkingMode.OFF)
    void theModesAgreeOnHeatAndBlasts(@ForAll long seed, @ForAll @IntRange(min = 8, max = 70) int chunkSize) {
        Scenario scenario = Worlds.scenario(
                RandomHeat.members(seed),
                "rules.scheme=" + (chunkSize % 5 == 0 ? "in-place" : "double-buffered"),
                "engine.chunkSize=" + chunkSize);
        assertAgreement(
                60,
                naiveAndThreaded(scenario, 1 + chunkSize % 3)
                        .map(Worlds::forcingThreads)
                        .toList());
    }

    @Property(tries = 12, seed = "17", shrinking = ShrinkingMode.OFF)
    void aSecondThreadRunsStagesAndChangesNoCell(@ForAll long seed, @ForAll @IntRange(min = 2, max = 4) int threads) {
        Scenario scenario = Worlds.scenario(
                new RandomStages(seed)
                        .sized(600, 20)
                        .withSchedules("cells", "cells", "cells", "blocks")
                        .members(),
                "engine.chunkSize=16");
        List<Simulation> runs = assertAgreement(
                20,
                naiveAndThreaded(scenario, threads).map(Worlds::forcingThreads).toList());
        assertThat(runs)
                .allMatch(run -> run.engine().hasUsedSecondThread()
                        == run.scenario().engine().threads() > 1);
    }

    /** Taller than a tile, and edited on the way with materials that the planes have no rank for yet. */
    @Property(tries = 24, seed = "7", shrinking = ShrinkingMode.OFF)
    void bitwiseHoldsAcrossItsTilesAndUnderEdits(
            @ForAll long seed, @ForAll("awkwardWidths") int width, @ForAll @IntRange(min = 1, max = 8) int threads) {
        String world = new RandomScenario(seed, width, 290).members();
        List<Scenario> variants = List.of(
                Worlds.scenario(world, "engine.mode=naive"),
                Worlds.forcingThreads(Worlds.scenario(world, "engine.mode=bitwise", "engine.threads=" + threads)));
        var random = new Random(seed);
        try (Lockstep lockstep = Lockstep.start(variants)) {
            while (lockstep.step() < 120) {
                if (lockstep.step() % 15 == 0) {
                    var spot = new Circle(random.nextInt(width), random.nextInt(225, 280), 12);
                    var paint = new Paint.Patch(
                            random.nextInt(variants.get(0).materials().count()), spot, 0.8);
                    lockstep.runs().forEach(run -> run.edit(paint));
                }
                lockstep.advance();
                assertThat(lockstep.firstDifference()).isEmpty();
                lockstep.runs().forEach(Worlds::assertLedgerBalances);
            }
        }
    }

    @Provide
    Arbitrary<Integer> awkwardWidths() {
        return Arbitraries.of(1, 63, 64, 65, 200);
    }

    /** Chunk size is part of this scheme's result, so the runs share one. */
    @Property(seed = "5", shrinking = ShrinkingMode.OFF)
    void inPlaceTheModesAgreeToo(
            @ForAll long seed, @ForAll @IntRange(min = 8, max = 70) int chunkSize, @ForAll Rules.Order order) {
        Scenario scenario = Worlds.scenario(
                new RandomScenario(seed).members(),
                "rules.scheme=in-place",
                "rules.order=" + EnumNames.of(order),
                "engine.chunkSize=" + chunkSize);
        assertAgreement(
                130,
                Stream.of(Mode.values())
                        .filter(mode -> mode.serves(Rules.Scheme.IN_PLACE))
                        .map(mode -> scenario.withEngine(scenario.engine().withMode(mode)))
                        .toList());
    }

    /** Each world is wider than one band of the bitwise mode, so every mode has work for two threads. */
    @Property(tries = 30, seed = "11", shrinking = ShrinkingMode.OFF)
    void aSecondThreadRunsInSmallWorldsAndChangesNoCell(
            @ForAll long seed,
            @ForAll Rules.Scheme scheme,
            @ForAll @IntRange(min = 2, max = 4) int threads,
            @ForAll @IntRange(min = 8, max = 40) int chunkSize) {
        Scenario scenario = Worlds.scenario(
                new RandomScenario(seed).crowded(330, 41),
                "rules.scheme=" + EnumNames.of(scheme),
                "engine.chunkSize=" + chunkSize);
        List<Simulation> runs = assertAgreement(
                60,
                naiveAndThreaded(scenario, threads).map(Worlds::forcingThreads).toList());
        assertThat(runs)
                .allMatch(run -> run.engine().hasUsedSecondThread()
                        == run.scenario().engine().threads() > 1);
    }

    /** These worlds are so large and busy that the engine shares them among threads without being forced to. */
    @Property(tries = 6, seed = "2", shrinking = ShrinkingMode.OFF)
    void threadsChangeNoCell(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 8) int threads,
            @ForAll @IntRange(min = 8, max = 100) int chunkSize) {
        for (Rules.Scheme scheme : Rules.Scheme.values()) {
            Scenario scenario = Worlds.scenario(
                    new RandomScenario(seed).crowded(701, 603),
                    "rules.scheme=" + EnumNames.of(scheme),
                    "engine.chunkSize=" + chunkSize);
            List<Simulation> runs =
                    assertAgreement(5, naiveAndThreaded(scenario, threads).toList());
            assertThat(runs)
                    .allMatch(run -> run.engine().hasUsedSecondThread()
                            == run.scenario().engine().threads() > 1);
        }
    }

    private static Stream<Scenario> naiveAndThreaded(Scenario scenario, int threads) {
        EngineSettings naive = scenario.engine().withMode(Mode.NAIVE);
        Stream<EngineSettings> threaded = Stream.of(Mode.values())
                .filter(mode -> mode.serves(scenario.rules().scheme()))
                .map(mode -> naive.withMode(mode).withThreads(threads));
        return Stream.concat(Stream.of(naive), threaded).map(scenario::withEngine);
    }

    /** The engine works on strips and tables. This plays the same step from the rules' description, cell by cell. */
    @Property(tries = 60, seed = "3", shrinking = ShrinkingMode.OFF)
    void theEngineDoesWhatTheRulesSay(@ForAll long seed) {
        var run = Simulation.start(
                Worlds.scenario(new RandomScenario(seed).members(), "rules.levelling=false", "engine.mode=naive"));
        for (int step = 0; step < 30; step++) {
            assertThat(List.of(run.advancePhase(MoveListener.NONE), run.advancePhase(MoveListener.NONE)))
                    .endsWith(Pipeline.REACT);
            CellStore expected =
                    PlainStep.after(run.cells(), run.scenario(), run.scenario().dice(step));
            run.advance();
            assertThat(Cells.firstDifference(expected, run.cells()))
                    .as("step %d", step)
                    .isEmpty();
        }
    }

    private static List<Simulation> assertAgreement(int steps, List<Scenario> variants) {
        try (Lockstep lockstep = Lockstep.start(variants)) {
            while (lockstep.step() < steps) {
                lockstep.advance();
                assertThat(lockstep.firstDifference()).isEmpty();
                for (Simulation run : lockstep.runs()) {
                    Worlds.assertLedgerBalances(run);
                    assertThat(run.isAtRest()).isEqualTo(lockstep.firstRun().isAtRest());
                    for (int stage = 0; stage < run.stages().size(); stage++) {
                        assertThat(run.firings().ofStage(stage))
                                .isEqualTo(lockstep.firstRun().firings().ofStage(stage));
                    }
                }
            }
            assertThat(lockstep.runs())
                    .extracting(Simulation::hash)
                    .containsOnly(lockstep.firstRun().hash());
            return lockstep.runs();
        }
    }
}
