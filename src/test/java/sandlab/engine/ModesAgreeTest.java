package sandlab.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import sandlab.RandomScenario;
import sandlab.Worlds;
import sandlab.experiment.Lockstep;
import sandlab.grid.CellStore;
import sandlab.grid.Cells;
import sandlab.grid.Dice;
import sandlab.rule.Rules;
import sandlab.scenario.Scenario;
import sandlab.scenario.Words;
import sandlab.sim.Simulation;

class ModesAgreeTest {
    @Property(tries = 200, seed = "1", shrinking = ShrinkingMode.OFF)
    void everyModeHasTheSameCellsAndABalancedLedger(
            @ForAll long seed, @ForAll @IntRange(min = 8, max = 256) int chunkSize) {
        String world = new RandomScenario(seed).members();
        assertAgreement(
                130,
                Stream.of(
                                new String[] {"engine.mode=naive"},
new String[] {"engine.mode=bitwise", "engine.threads=" + (1 + chunkSize % 8)},
                                new String[] {"engine.mode=dirty-rect", "engine.chunkSize=13"},
                                new String[] {"engine.mode=dirty-rect", "engine.chunkSize=" + chunkSize})
                        .map(settings -> Worlds.scenario(world, settings))
                        .toList());
    }

    /** Chunk size is part of this scheme's result, so the runs share one. */
    @Property(tries = 150, seed = "5", shrinking = ShrinkingMode.OFF)
    void inPlaceTheModesAgreeToo(
            @ForAll long seed, @ForAll @IntRange(min = 8, max = 70) int chunkSize, @ForAll Rules.Order order) {
        Scenario scenario = Worlds.scenario(
                new RandomScenario(seed).members(),
                "rules.scheme=in-place",
                "rules.order=" + Words.of(order),
                "engine.chunkSize=" + chunkSize);
        assertAgreement(
                130,
                Stream.of(Mode.NAIVE, Mode.DIRTY_RECT)
                        .map(mode -> scenario.withEngine(scenario.engine().withMode(mode)))
                        .toList());
    }

    /** Small worlds stay on the calling thread, so these are large and busy enough to be shared out in every phase. */
    @Property(tries = 6, seed = "2", shrinking = ShrinkingMode.OFF)
    void threadsChangeNoCell(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 8) int threads,
            @ForAll @IntRange(min = 8, max = 100) int chunkSize) {
        for (Rules.Scheme scheme : Rules.Scheme.values()) {
            Scenario scenario = Worlds.scenario(
                    new RandomScenario(seed).crowded(701, 603),
                    "rules.scheme=" + Words.of(scheme),
                    "engine.chunkSize=" + chunkSize);
            EngineSettings naive = scenario.engine().withMode(Mode.NAIVE);
            assertAgreement(
                    5,
                    Stream.of(
                                    naive,
                                    naive.withThreads(threads),
                                    naive.withMode(Mode.DIRTY_RECT).withThreads(threads))
                            .map(scenario::withEngine)
                            .toList());
        }
    }

    /** The engine works on strips and tables. This plays the same step from the rules' description, cell by cell. */
    @Property(tries = 60, seed = "3", shrinking = ShrinkingMode.OFF)
    void theEngineDoesWhatTheRulesSay(@ForAll long seed) {
        var run = new Simulation(Worlds.scenario(new RandomScenario(seed).members(), "rules.levelling=false"));
        for (int step = 0; step < 30; step++) {
            assertThat(List.of(run.advancePhase(), run.advancePhase())).endsWith(Phase.REACT);
            CellStore expected = PlainStep.after(
                    run.cells(), run.scenario(), new Dice(run.scenario().seed(), step));
            run.advance();
            assertThat(Cells.firstDifference(expected, run.cells()))
                    .as("step %d", step)
                    .isEmpty();
        }
    }

    private static void assertAgreement(int steps, List<Scenario> variants) {
        try (Lockstep lockstep = Lockstep.start(variants)) {
            while (lockstep.step() < steps) {
                lockstep.advance();
                assertThat(lockstep.firstDifference()).isEmpty();
                for (Simulation run : lockstep.runs()) {
                    Worlds.assertLedgerBalances(run);
                    assertThat(run.isAtRest()).isEqualTo(lockstep.leader().isAtRest());
                }
            }
            assertThat(lockstep.runs())
                    .extracting(Simulation::hash)
                    .containsOnly(lockstep.leader().hash());
        }
    }
}
