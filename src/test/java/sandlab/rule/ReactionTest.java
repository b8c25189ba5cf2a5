package sandlab.rule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import sandlab.Worlds;
import sandlab.engine.Mode;
import sandlab.grid.Cell;
import sandlab.grid.Ledger;
import sandlab.material.Material;
import sandlab.sim.Simulation;
import sandlab.text.EnumNames;

class ReactionTest {
    @ParameterizedTest
    @EnumSource(Mode.class)
    void mudFormsWhereTheWaterWasAndIsSandExactly300StepsLater(Mode mode) {
        Simulation run = Worlds.of("s\nw", "engine.mode=" + EnumNames.of(mode));
        assertThat(Worlds.picture(Worlds.advance(run, 1))).isEqualTo(".\nm\n");
        assertThat(Worlds.picture(Worlds.advance(run, 299))).isEqualTo(".\nm\n");
        assertThat(Worlds.picture(Worlds.advance(run, 1))).isEqualTo(".\ns\n");
        assertThat(run.ledger().entry(run.scenario().materials().named("water").orElseThrow()))
                .isEqualTo(new Ledger.Entry(1, 0, 0, -1));
    }

    @Test
    void aTimerTravelsWithItsCell() {
        Simulation run = Worlds.advance(Worlds.of("m" + "\n.".repeat(40)), 299);
        assertThat(Cell.lifetime(run.cells().get(0, 40))).isOne();
    }

    @Test
    void aScenarioCanReplaceAReactionOrDropThemAll() {
        String bothMud =
                "reactions=[{'cell': 'sand', 'meets': 'water', 'where': 'below', 'becomes': 'mud', 'otherBecomes': 'mud'}]";
        assertThat(after("s\nw", 1, bothMud)).isEqualTo("m\nm");
        assertThat(after("s\nw", 20, "rules.builtInReactions=false")).isEqualTo("w\ns");
        assertThat(after("s\nw", 20, "reactions=[{'cell': 'sand', 'meets': 'water', 'chance': 0}]"))
                .isEqualTo("w\ns");
        assertThat(after("sw", 20)).as("mud needs the water below").isEqualTo("sw");
    }

    @Test
    void aCellTakesPartInOneTwoSidedReactionAndRivalsHaveEvenChances() {
        Map<String, Long> outcomes = IntStream.range(0, 200)
                .mapToObj(seed -> after("LwL", 1, "seed=" + seed))
                .collect(Collectors.groupingBy(picture -> picture, Collectors.counting()));
        assertThat(outcomes).containsOnlyKeys("%^L", "L^%");
        assertThat(outcomes.get("%^L")).isBetween(75L, 125L);
    }

    @Test
    void twoSidedComesBeforeOneSidedAndThatBeforeDecay() {
        String dying = "materials.wood={'lifetime': 1, 'decaysTo': 'ice'}";
        String oneSided = "{'cell': 'wood', 'meets': 'stone', 'becomes': 'plant'}";
        String twoSided = "{'cell': 'stone', 'meets': 'wood', 'otherBecomes': 'dirt'}";
        assertThat(after("W#", 1, dying)).isEqualTo("I#");
        assertThat(after("W#", 1, dying, "reactions=[" + oneSided + "]")).isEqualTo("P#");
        assertThat(after("W#", 1, dying, "reactions=[" + oneSided + ", " + twoSided + "]"))
                .isEqualTo("d#");
    }

    @Test
    void allAreDecidedFromTheFrozenGridSoAFrontMovesOneCellAStep() {
        assertThat(after("WWWWIWWWW", 2, "reactions=[{'cell': 'wood', 'meets': 'ice', 'becomes': 'ice'}]"))
                .isEqualTo("WWIIIIIWW");
    }

    @Test
    void theChanceIsForACellHoweverManyNeighboursItMeets() {
        var run = Simulation.start(Worlds.scenario("""
                'world': {'width': 200, 'height': 200}, 'paint': [{'material': 'wood', 'rect': [0, 0, 200, 200]}],
                'reactions': [{'cell': 'wood', 'meets': 'wood', 'becomes': 'ice', 'chance': 0.05}]"""));
        assertThat(Worlds.count(Worlds.advance(run, 1), "ice")).isCloseTo(2000, within(150));
    }

    @Test
    void twoReactionsOfTheSameIngredientsEachHaveARollOfTheirOwn() {
        var run = Simulation.start(Worlds.scenario("""
                'world': {'width': 200, 'height': 200}, 'paint': [{'material': 'wood', 'rect': [0, 0, 200, 200]}],
                'reactions': [{'cell': 'wood', 'meets': 'wood', 'becomes': 'ice', 'chance': 0.1},
                              {'cell': 'wood', 'meets': 'wood', 'becomes': 'stone', 'chance': 0.1}]"""));
        assertThat(Worlds.count(Worlds.advance(run, 1), "ice")).isCloseTo(4000, within(200));
        assertThat(Worlds.count(run, "stone"))
                .as("a tenth of the other nine tenths")
                .isCloseTo(3600, within(200));
    }

    @Test
    void norDoesOneShareItsRollWithAnIngredientOfALikeName() {
        var run = Simulation.start(Worlds.scenario("""
                'world': {'width': 2000, 'height': 3}, 'materials': {'a1': {'like': 'stone'}, 'a2': {'like': 'stone'}},
                'paint': [{'material': 'a1', 'rect': [0, 0, 2000, 1]}, {'material': 'wood', 'rect': [0, 1, 2000, 1]}, {'material': 'a2', 'rect': [0, 2, 2000, 1]}],
                'reactions': [{'cell': 'wood', 'meets': 'a1', 'becomes': 'ice', 'chance': 0.5},
                              {'cell': 'wood', 'meets': 'a1', 'becomes': 'ice', 'chance': 0.5},
                              {'cell': 'wood', 'meets': 'a2', 'becomes': 'stone', 'chance': 0.5}]"""));
        assertThat(Worlds.count(Worlds.advance(run, 1), "stone")).isCloseTo(250, within(50));
    }

    @Test
    void slowTimersAndRareReactionsFireAtTheSameStepInASleepingWorld() {
        String world = """
                'world': {'width': 40, 'height': 40}, 'engine': {'chunkSize': 8},
                'materials': {'ice': {'lifetime': 5000, 'decaysTo': 'plant'}},
                'reactions': [{'cell': 'wood', 'meets': 'stone', 'becomes': 'plant', 'chance': 0.001}],
                'paint': [{'at': [7, 7], 'rows': ['W', '#']}, {'at': [30, 30], 'rows': ['I']}]""";
        Set<List<Integer>> firings = new HashSet<>();
        for (Mode mode : Mode.values()) {
            var run = Simulation.start(Worlds.scenario(world, "engine.mode=" + EnumNames.of(mode)));
            Material plant = run.scenario().materials().named("plant").orElseThrow();
            List<Integer> steps = new ArrayList<>();
            while (!run.isAtRest()) {
                if (Worlds.advance(run, 1).ledger().entry(plant).reacted() > steps.size()) {
                    steps.add(run.step());
                }
            }
            firings.add(steps);
        }
        assertThat(firings).hasSize(1);
        assertThat(firings.iterator().next()).hasSize(2).contains(5000).allMatch(step -> step > 10);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fire burns along wood   | fWWWWWWWWWWWWWWWWWWW        | wood
            fire burns oil          | f........./oooooooooo       | oil
            fire burns plants       | fPPPPPPPPP                  | plant
            water puts fire out     | wfw                         | fire
            lava sets wood alight   | LWWW                        | wood
            fire melts ice          | fIf                         | ice
            salt dissolves          | S/w/w                       | salt
            plants drink water      | wwww/P###                   | water
            acid eats stone         | AAA/.#.                     | stone
            steam condenses         | ^^^                         | steam
            """)
    void builtInMaterialsDoWhatPeopleExpect(String expectation, String picture, String usedUp) {
        Simulation run =
                Worlds.advance(Worlds.of(picture.replace('/', '\n')), expectation.startsWith("water") ? 1 : 2000);
        assertThat(Worlds.count(run, usedUp)).as(expectation).isZero();
    }

    private static String after(String picture, int steps, String... settings) {
        String[] quoted =
                Stream.of(settings).map(setting -> setting.replace('\'', '"')).toArray(String[]::new);
        return Worlds.picture(Worlds.advance(Worlds.of(picture, quoted), steps)).strip();
    }
}
