package sandlab.engine.values;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.RandomHeat;
import sandlab.RandomScenario;
import sandlab.Worlds;
import sandlab.engine.kernel.MoveListener;
import sandlab.grid.CellStore;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Topology;
import sandlab.material.CellValue;
import sandlab.material.Heat;
import sandlab.scenario.Scenario;
import sandlab.sim.Phase;
import sandlab.sim.Pipeline;
import sandlab.sim.Simulation;

/** What a user must see with the built-in materials, and the laws that hold in every world with heat. */
@Tag("long")
class HeatTest {
    private static final String FIRE = "'emitters': [{'material': 'flame', 'rect': [10, 34, 20, 3], 'chance': 0.3}]";
    private static final String POT =
            "{'material': '%s', 'rect': [8, 18, 24, 14]}, {'material': 'empty', 'rect': [10, 18, 20, 12]}, {'material': '%s', 'rect': [10, 25, 20, 5]}";

    private static Simulation world(String paint, String... more) {
        return Simulation.start(Worlds.scenario("'world': {'width': 40, 'height': 40, 'temperature': 20}, 'paint': ["
                + paint + "]" + Stream.of(more).map(member -> ", " + member).collect(Collectors.joining())));
    }

    /** Runs for at most ten seconds at 60 steps a second, until there are some cells of a material. */
    private static Simulation awaiting(Simulation run, String material, int cells) {
        for (int step = 0; step < 600 && run.census()[Worlds.id(run, material)] < cells; step++) {
            run.advance();
            Worlds.assertLedgerBalances(run);
        }
        assertThat(Worlds.count(run, material)).as(material).isGreaterThanOrEqualTo(cells);
        return run;
    }

    @ParameterizedTest
    @ValueSource(strings = {"stone", "metal"})
    void aPotBoilsAndItsSteamCondensesOnAColdLid(String pot) {
        Simulation run = world(
                POT.formatted(pot, "water") + ", {'material': 'lid', 'rect': [0, 0, 40, 2]}",
                FIRE,
                "'materials': {'lid': {'like': 'metal', 'thermostat': true}}");
        Worlds.advance(awaiting(run, "steam", 8), 200);
        assertThat(run.census()[Worlds.id(run, "steam")]).isLessThan(50);
        assertThat(Worlds.count(run, "water", new Rect(0, 0, 40, 18))).isPositive();
    }

    @Test
    void brineLeavesItsSalt() {
        awaiting(world(POT.formatted("metal", "brine"), FIRE), "salt", 20);
    }

    @Test
    void iceMeltsOverThinStoneOnLava() {
        awaiting(
                world(
                        "{'material': 'lava', 'rect': [0, 30, 40, 10]}, {'material': 'stone', 'rect': [0, 29, 40, 1]}, {'material': 'ice', 'rect': [0, 26, 40, 3]}"),
                "steam",
                60);
    }

    @Test
    void waterFreezesInTheColdAndAsSnowWhileItFalls() {
        awaiting(
                world(
                        "{'material': 'water', 'rect': [0, 38, 40, 2], 'temperature': 1}, {'material': 'metal', 'rect': [0, 30, 40, 8], 'temperature': -60}"),
                "ice",
                80);
        assertThat(Worlds.count(
                        Worlds.advance(world("{'material': 'water', 'rect': [5, 5, 3, 3], 'temperature': -5}"), 1),
                        "snow"))
                .isEqualTo(9);
    }

    @Test
    void lavaOnWaterSinksAsRubble() {
        Simulation run = awaiting(
                world("{'material': 'water', 'rect': [0, 22, 40, 18]}, {'material': 'lava', 'circle': [20, 10, 6]}"),
                "steam",
                80);
        Worlds.advance(run, 100);
        assertThat(Worlds.count(run, "gravel", new Rect(0, 28, 40, 12))).isEqualTo(113);
    }

    @Test
    void lavaOnTheGroundHardensFromTheOutside() {
        Simulation run = awaiting(
                world("{'material': 'glass', 'rect': [0, 30, 40, 10]}, {'material': 'lava', 'rect': [0, 27, 40, 3]}"),
                "stone",
                40);
        assertThat(Worlds.count(run, "lava", new Rect(0, 28, 40, 1))).isEqualTo(40);
    }

    @Test
    void aMetalBarLightsWoodAtItsOtherEnd() {
        awaiting(
                world(
                        "{'material': 'metal', 'rect': [12, 14, 5, 19]}, {'material': 'stone', 'rect': [0, 28, 12, 1]}, {'material': 'stone', 'rect': [17, 28, 23, 1]}, {'material': 'wood', 'rect': [10, 10, 9, 4]}",
                        FIRE),
                "fire",
                5);
    }

    @Test
    void sandInLavaBecomesGlass() {
        awaiting(
                world("{'material': 'lava', 'rect': [0, 30, 40, 10]}, {'material': 'sand', 'rect': [15, 20, 10, 4]}"),
                "glass",
                35);
    }

    @ParameterizedTest
    @CsvSource({"wood, fire", "ice, steam", "metal, molten-metal"})
    void aBodyInLavaBecomesCells(String material, String product) {
        Simulation run = world(
                "{'material': 'lava', 'rect': [0, 28, 40, 12]}",
                "'materials': {'lava': {'thermostat': true}}",
                "'bodies': [{'box': [6, 6], 'at': [20, 22], 'material': '" + material + "'}]");
        assertThat(awaiting(run, product, 20).offGrid().bodies()).isEmpty();
    }

    @Test
    void sandInWaterBuildsNoPillar() {
        var run = Simulation.start(
                Worlds.scenario(
                        "'world': {'width': 60, 'height': 40}, 'paint': [{'material': 'water', 'rect': [0, 10, 60, 30]}], 'emitters': [{'material': 'sand', 'rect': [30, 0, 2, 1], 'until': 150}]"));
        assertThat(Worlds.count(Worlds.advance(run, 230), "mud", new Rect(0, 0, 60, 25)))
                .isZero();
    }

    @Test
    void heatAloneWakesNoMovement() {
        Simulation run = Worlds.advance(
                world("{'material': 'metal', 'rect': [0, 30, 40, 10]}, {'rect': [0, 30, 9, 10], 'temperature': 400}"),
                5);
        assertThat(run.isAtRest()).isFalse();
        assertThat(run.engine().visits(9, 35)).isFalse();
    }

    /** The engine works on tiles that remember their materials. This adds up the four flows of each cell, one by one. */
    @Property(seed = "37", shrinking = ShrinkingMode.OFF)
    void eachCellGetsTheSumOfItsFourFlows(@ForAll long seed, @ForAll @IntRange(min = 8, max = 100) int chunkSize) {
        var run = Simulation.start(Worlds.scenario(RandomHeat.members(seed), "engine.chunkSize=" + chunkSize));
        Heat heat = run.scenario().automaton().heat().orElseThrow();
        CellValue value = run.scenario().automaton().temperature().orElseThrow();
        Worlds.advance(run, 12);
        for (int phase = 0; phase < run.pipeline().phases().indexOf(Pipeline.HEAT); phase++) {
            run.advancePhase(MoveListener.NONE);
        }
        CellStore before = run.state().cells();
        Topology topology = before.topology(run.scenario().automaton().edges());
        assertThat(run.advancePhase(MoveListener.NONE)).isEqualTo(Pipeline.HEAT);
        before.bounds().forEachCell((x, y) -> {
            int own = before.materialAt(x, y);
            float content = before.values().get(value, x, y);
            for (Point side : List.of(new Point(1, 0), new Point(-1, 0), new Point(0, 1), new Point(0, -1))) {
                Point at = topology.wrap(new Point(x + side.x(), y + side.y()));
                if (before.bounds().contains(at)) {
                    int other = before.materialAt(at.x(), at.y());
                    float warmer = before.numberAt(value, at.x(), at.y()) - before.numberAt(value, x, y);
                    content += side.y() == 0
                            ? heat.flowAcross(other, own, warmer)
                            : side.y() < 0 ? heat.flowDown(other, own, warmer) : -heat.flowDown(own, other, -warmer);
                }
            }
            if (heat.canKeep(own, content) && run.cells().values().get(value, x, y) != content) {
                throw new AssertionError(new Point(x, y) + " should hold " + content);
            }
        });
    }

    @Property(tries = 12, seed = "29", shrinking = ShrinkingMode.OFF)
    void aWorldWithNoSourceOfHeatComesToRest(@ForAll long seed) {
        Scenario scenario = new RandomScenario(seed, 14, 12)
                .inert(members -> new RandomHeat(seed)
                        .addTo(members)
                        .replace("'thermostat':true", "'thermostat':false")
                        .replaceAll("'(fire|flame|oil|wood|plant|sawdust|gunpowder)'", "'metal'")
                        .replaceAll("\\b0.004\\b", "0.1")
                        .replace("':", "': "));
        Worlds.assertLedgerBalances(Worlds.settle(Simulation.start(scenario), 400_000));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'water': {'conductivity': 0.3} | materials.water.conductivity: this would be unstable",
                "'metal': {'heatCapacity': 0.1} | materials.metal.heatCapacity: this would be unstable",
                "'ice': {'above': {'temperature': -5, 'becomes': 'water'}} | would go round for ever: ice becomes water becomes ice",
                "'water': {'below': {'temperature': 200, 'becomes': 'ice'}} | materials.water.below: the temperature of",
                "'water': {'above': {'temperature': 90, 'becomes': 'staem'}} | materials.water.above.becomes",
                "'water': {'above': {'temperature': 90, 'becomes': 'steam', 'share': 0.1}} | leaves",
                "'water': {'above': true} | expected false, or a change",
                "'stone': {'breaksInto': 'water'} | powder"
            })
    void impossibleMaterialsAreRefusedAtTheirPlace(String materials, String message) {
        assertThat(Worlds.problems(() -> world("", "'materials': {" + materials + "}")))
                .singleElement()
                .asString()
                .startsWith("test.json:1:")
                .contains(message);
    }

    @Test
    void aWorldWithoutATemperatureHasNoHeat() {
        assertThat(Worlds.of("L").pipeline().phases()).extracting(Phase::name).doesNotContain("heat");
        assertThat(Worlds.problems(() -> Worlds.scenario(
                        "'world': {'width': 4, 'height': 4}, 'paint': [{'rect': [0, 0, 1, 1], 'temperature': 5}]")))
                .singleElement()
                .asString()
                .contains("this world has no heat");
    }
}
