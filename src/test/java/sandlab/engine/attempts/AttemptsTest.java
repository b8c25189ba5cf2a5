package sandlab.engine.attempts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.RandomStages;
import sandlab.Worlds;
import sandlab.document.ScenarioDocument;
import sandlab.engine.Mode;
import sandlab.grid.BoundingBox;
import sandlab.grid.CellArrays;
import sandlab.grid.CellStore;
import sandlab.grid.Cells;
import sandlab.grid.Dice;
import sandlab.grid.LedgerChanges;
import sandlab.grid.Rect;
import sandlab.rule.stage.AttemptCoins;
import sandlab.rule.stage.Stage;
import sandlab.rule.stage.StageEvaluator;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;
import sandlab.text.EnumNames;

class AttemptsTest {
    /** The reference skips nothing, and uses no table and no mirror. */
    @Property(tries = 120, seed = "32", shrinking = ShrinkingMode.OFF)
    void everyModeDoesWhatTheEvaluatorDoesOneAttemptAtATime(@ForAll long seed) {
        String members = new RandomStages(seed)
                .withOneStageOfSolids()
                .withSchedules("random", "checkerboard")
                .members();
        for (Mode mode : Mode.values()) {
            Scenario scenario = Worlds.scenario(
                    members,
                    "events=[]",
                    "engine.mode=" + EnumNames.of(mode),
                    "engine.threads=2",
                    "engine.chunkSize=16");
            try (var run = Simulation.start(Worlds.forcingThreads(scenario))) {
                CellStore expected =
                        CellArrays.copyOf(run.cells(), scenario.automaton().edges());
                for (int step = 0; step < 12; step++) {
                    attemptAll(run.stages().get(0), expected, scenario.dice(step));
                    assertThat(Cells.hash(Worlds.advance(run, 1).cells(), scenario.materials()))
                            .as("%s in step %d of %s", mode, step, members)
                            .isEqualTo(Cells.hash(expected, scenario.materials()));
                }
                Worlds.assertLedgerBalances(run);
            }
        }
    }

    private static void attemptAll(StageEvaluator evaluator, CellStore cells, Dice dice) {
        AttemptCoins coins = evaluator.plan().attemptCoins;
        Rect area = evaluator.plan().stage.area();
        if (evaluator.plan().stage.schedule() == Stage.Schedule.RANDOM) {
            for (int i = 0; i < area.area(); i++) {
                long place = AttemptCoins.place(coins.stream(dice), i);
                attempt(
                        evaluator,
                        cells,
                        AttemptCoins.x(place, area),
                        AttemptCoins.y(place, area),
                        AttemptCoins.coin(coins.stream(dice), i),
                        dice);
            }
            return;
        }
        for (int colour : List.of(0, 1)) {
            area.forEachCell((x, y) -> {
                if ((x + y) % 2 == colour) {
                    attempt(
                            evaluator,
                            cells,
                            x,
                            y,
                            AttemptCoins.coinFrom(coins.draw(dice, x, y, new long[AttemptCoins.WORDS]), x),
                            dice);
                }
            });
        }
    }

    private static void attempt(StageEvaluator evaluator, CellStore cells, int x, int y, long coin, Dice dice) {
        int number = evaluator.attempt(cells, x, y, coin, dice, StageEvaluator.Listener.NONE);
        if (number >= 0) {
            evaluator.apply(
                    evaluator.plan().proposals.get(number).variant(),
                    cells,
                    x,
                    y,
                    StageEvaluator.newScratch(),
                    new LedgerChanges(evaluator.materials()),
                    new BoundingBox());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "random, dirty-rect",
        "checkerboard, dirty-rect",
        "checkerboard, bitwise",
        "cells, dirty-rect",
        "cells, bitwise"
    })
    void cellsWhoseChanceIsZeroSleepAndAnEpidemicComesToRest(String schedule, String mode) {
        Simulation run = Simulation.start(ScenarioDocument.open("epidemic")
                .with(Worlds.settings(
                        "stages.0.schedule=" + schedule, "engine.mode=" + mode, "parameters.infection=0.02"))
                .scenario());
        assertThat(Worlds.advance(run, 3).activity().cellsVisited()).isBetween(1L, 1500L);
        assertThat(Worlds.count(Worlds.settle(run, 1000), "sick")).isZero();
        assertThat(Worlds.count(run, "immune")).isGreaterThan(20);
    }

    /** The dirty rectangle starts far from most of these cells, so the wave must wake them within the step. */
    @Test
    void aChangeWakesTheAttemptsAfterItInTheSameStep() {
        String members = """
                'world': {'width': 3000, 'height': 1}, 'paint': [{'rows': ['#']}],
                'stages': [{'schedule': 'random', 'rules': [{'before': ['#?????.'], 'after': ['#?????#']}]}]""";
        Simulation naive = Worlds.advance(Simulation.start(Worlds.scenario(members, "engine.mode=naive")), 300);
        assertThat(Worlds.advance(Simulation.start(Worlds.scenario(members, "engine.mode=dirty-rect")), 300)
                        .hash())
                .isEqualTo(naive.hash());
        assertThat(Worlds.count(naive, "stone")).isBetween(250, 350);
    }

    @ParameterizedTest
    @ValueSource(strings = {"random", "checkerboard"})
    void eachDirectionOfARotatedRuleIsTriedAQuarterOfTheTime(String schedule) {
        Simulation run = Simulation.start(Worlds.scenario("""
                'world': {'width': 2, 'height': 1}, 'paint': [{'rows': ['W#']}],
                'stages': [{'schedule': '%s', 'legend': {'1': 'wood'}, 'rules': [{'before': ['1#'], 'after': ['W#'], 'symmetry': 'rotate'}]}]""".formatted(schedule)));
        assertThat(Worlds.advance(run, 20_000).firings().ofStage(0)[0]).isBetween(4700L, 5300L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            random       | count4(sick) / 4 * 0.1 * exp(-step / 100)
            checkerboard | 1 - (1 - 0.02 / (1 + step))^count4(sick)
            cells        | min(1, count8(sick) / (100 + step))
            """)
    void anEpidemicWhoseChanceFadesComesToRestToo(String schedule, String chance) {
        for (Mode mode : Mode.values()) {
            Simulation run = Simulation.start(ScenarioDocument.open("epidemic")
                    .with(Worlds.settings(
                            "stages.0.schedule=" + schedule,
                            "engine.mode=" + EnumNames.of(mode),
                            "stages.0.rules.0.chance=" + chance))
                    .scenario());
            assertThat(Worlds.count(Worlds.settle(run, 500), "sick")).isZero();
        }
    }
}
