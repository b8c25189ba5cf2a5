package sandlab.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import sandlab.RandomScenario;
import sandlab.RandomStages;
import sandlab.Worlds;
import sandlab.document.ScenarioDocument;
import sandlab.engine.EngineSettings;
import sandlab.engine.Mode;
import sandlab.grid.CellArrays;
import sandlab.grid.CellStore;
import sandlab.grid.Dice;
import sandlab.grid.Edges;
import sandlab.grid.Rect;
import sandlab.text.EnumNames;

class CountingProbesTest {
    private static final String PROBES = """
, 'probes': [{'name': 'changed', 'measure': 'changed'}, {'name': 'down', 'measure': 'crossings', 'row': 1},
{'name': 'right', 'measure': 'crossings', 'column': 0}, {'name': 'groups', 'measure': 'clusters', 'material': 'sand'}]""";

    @Property(tries = 40, seed = "18", shrinking = ShrinkingMode.OFF)
    void everyModeReportsTheSameMovesAndReadings(@ForAll long seed) {
        String members =
                (seed % 2 == 0 ? new RandomScenario(seed).members() : new RandomStages(seed).members()) + PROBES;
        Set<List<Object>> results = new HashSet<>();
        for (Mode mode : Mode.values()) {
            try (var run = Simulation.start(Worlds.forcingThreads(Worlds.scenario(
                    members, "engine.mode=" + EnumNames.of(mode), "engine.threads=2", "engine.chunkSize=16")))) {
                var moves = new AtomicLong();
                run.engine()
                        .moveReports()
                        .add((x, y, dx, dy, material) -> moves.addAndGet(Dice.mix(
                                run.step(), List.of(x, y, dx, dy, material).hashCode())));
                List<Object> seen = new ArrayList<>();
                for (int step = 0; step < 40; step++) {
                    CellStore before = CellArrays.copyOf(run.cells(), Edges.CLOSED);
                    run.advance();
                    assertThat(run.readings().get("changed")).isEqualTo(differences(before, run.cells()));
                    seen.add(run.readings());
                }
                results.add(List.of(seen, moves.get(), run.hash()));
            }
        }
        assertThat(results).hasSize(1);
    }

    private static double differences(CellStore one, CellStore other) {
        int[] count = {0};
        one.bounds().forEachCell((x, y) -> count[0] += one.materialAt(x, y) == other.materialAt(x, y) ? 0 : 1);
        return count[0];
    }

    /** Where nothing is made or used up, what has crossed a line is what the other side has gained. */
    @ParameterizedTest
    @CsvSource({"double-buffered, bitwise", "double-buffered, dirty-rect", "in-place, naive"})
    void crossingsAreTheGainBeyondTheLine(String scheme, String mode) {
        List<String> names = List.of("water", "oil", "gravel", "sawdust", "steam");
        String probes = names.stream().map(name -> """
{'name': '@', 'measure': 'crossings', 'material': '@', 'row': 25}, {'name': '@Right', 'measure': 'crossings', 'material': '@', 'column': 33}""".replace("@", name)).collect(Collectors.joining(", "));
        var run = Simulation.start(
                Worlds.scenario("""
'world': {'width': 70, 'height': 40}, 'probes': [%s],
'stages': [{'legend': {'g': 'gravel'}, 'rules': [{'before': ['g..'], 'after': ['..g'], 'chance': 0.1, 'symmetry': 'all'}]}],
'paint': [{'material': 'water', 'rect': [0, 5, 25, 35]}, {'material': 'oil', 'rect': [25, 20, 45, 10]}, {'material': 'gravel', 'rect': [28, 0, 9, 18]},
{'material': 'sawdust', 'rect': [5, 32, 20, 8]}, {'material': 'steam', 'rect': [40, 30, 25, 10]}]""".formatted(probes), "rules.scheme=" + scheme, "engine.mode=" + mode));
        var below = new Rect(0, 25, 70, 15);
        var beside = new Rect(33, 0, 37, 40);
        Supplier<List<Double>> counts = () -> names.stream()
                .flatMap(name -> Stream.of(
                        Worlds.count(run, name, below) - run.readings().get(name),
                        Worlds.count(run, name, beside) - run.readings().get(name + "Right")))
                .toList();
        List<Double> atStart = counts.get();
        Worlds.advance(run, 150);

        assertThat(counts.get()).isEqualTo(atStart);
        assertThat(run.readings().values()).doesNotContain(0.0);
    }

    @Test
    void aGrainCrossesEveryLineOfARingOnceInEachRound() {
        var run = Simulation.start(Worlds.scenario("""
'world': {'width': 5, 'height': 1, 'edges': {'left': 'wrap', 'right': 'wrap'}}, 'paint': [{'rows': ['#']}],
'stages': [{'rules': [{'before': ['#.'], 'after': ['.#']}]}],
'probes': [{'name': 'edge', 'measure': 'crossings', 'column': 0}, {'name': 'late', 'measure': 'crossings', 'column': 2, 'from': 5}]"""));

        assertThat(Worlds.advance(run, 15).readings()).containsExactly(Map.entry("edge", 3.0), Map.entry("late", 2.0));
    }

    @ParameterizedTest
    @CsvSource({"wall, 4, 4", "wrap, 3, 6"})
    void clustersShareASideAlsoAcrossAWrappedEdge(String edge, double count, double largest) {
        Simulation run = Worlds.of(
                """
##..#
##..#
..#..
...#.
""",
                "world.edges.left=" + edge,
                "world.edges.right=" + edge,
                "probes=[{\"name\": \"c\", \"measure\": \"clusters\"}]");

        assertThat(run.readings()).containsExactly(Map.entry("c.count", count), Map.entry("c.largest", largest));
    }

    @Test
    void theCountsSurviveRewindingAndSaving() {
        ScenarioDocument document = Worlds.document(
                "'world': {'width': 9, 'height': 30}, 'paint': [{'material': 'sand', 'rect': [0, 0, 9, 5]}]" + PROBES);
        var timeline = new Timeline(document.scenario(), List.of(), 1 << 20);
        timeline.goTo(8);
        Map<String, Double> at8 = timeline.run().readings();
        Simulation saved =
                Simulation.start(document.withCheckpoint(timeline).reparsed().scenario());

        assertThat(at8.get("changed") * at8.get("down")).isPositive();
        assertThat(saved.readings()).isEqualTo(at8);
        assertThat(timeline.fork(8, EngineSettings.DEFAULT).readings()).isEqualTo(at8);
        assertThat(Worlds.problems(() -> document.withCheckpoint(timeline)
                                .reparsed()
                                .with(Worlds.settings("probes.1.row=2"))
                                .scenario())
                        .get(0))
                .contains("\"down\" is new or changed");
        timeline.goTo(20);
        assertThat(Worlds.advance(saved, 12).readings())
                .isEqualTo(timeline.run().readings());
    }

    @ParameterizedTest
    @EnumSource(Mode.class)
    void aCellThatChangesAsItMovesIsCountedWithoutBeingNamed(Mode mode) {
        var run = Simulation.start(Worlds.scenario("""
     'world': {'width': 10, 'height': 1, 'edges': {'left': 'wrap', 'right': 'wrap'}}, 'paint': [{'rows': ['#']}],
     'stages': [{'rules': [{'before': ['#.'], 'after': ['.W']}, {'before': ['W.'], 'after': ['.#']}]}],
     'probes': [{'name': 'laps', 'measure': 'crossings', 'column': 5}, {'name': 'cars', 'measure': 'count'}]""", "engine.mode=" + EnumNames.of(mode)));
        assertThat(Worlds.advance(run, 100).readings())
                .containsExactly(Map.entry("laps", 10.0), Map.entry("cars", 1.0));
    }

    @ParameterizedTest
    @CsvSource({"'#.', '.W', 1", "'#I', 'IW', 1", "'#.', 'W#', 1", "'#.', '#W', 0", "'#.', 'IW', 0", "'#I', '.W', 0"})
    void onlyARuleThatTakesACellAwayAndPutsOneElsewhereIsAMove(String before, String after, double moves) {
        var run = Simulation.start(Worlds.scenario("""
     'world': {'width': 2, 'height': 1}, 'paint': [{'rows': ['%s']}], 'stages': [{'rules': [{'before': ['%s'], 'after': ['%s']}]}],
     'probes': [{'name': 'moves', 'measure': 'crossings', 'material': 'stone', 'column': 1}]""".formatted(before, before, after)));
        assertThat(Worlds.advance(run, 1).readings()).containsEntry("moves", moves);
    }

    /** A group of cells is rolled round a torus. Its centre goes with it, and its spread stays the same. */
    @Property(tries = 30, seed = "23", shrinking = ShrinkingMode.OFF)
    void theCentreAndTheSpreadDoNotFeelAWrappedEdge(@ForAll @IntRange(max = 19) int shift) {
        String paint = Stream.of(shift, shift - 20)
                .map(at -> "{'rows': ['#..#'], 'at': [%d, 0]}".formatted(at))
                .collect(Collectors.joining(", "));
        assertThat(Simulation.start(Worlds.scenario("""
     'world': {'width': 20, 'height': 1, 'edges': {'left': 'wrap', 'right': 'wrap'}}, 'paint': [%s],
     'probes': [{'name': 'c', 'measure': 'centre', 'material': 'stone'}, {'name': 's', 'measure': 'spread', 'material': 'stone'}]""".formatted(paint))).readings())
                .containsEntry("c.x", (shift + 2) % 20.0)
                .containsEntry("s.x", 1.5);
    }

    @Test
    void aCheckpointKeepsItsCountsWhenAStageAddsToTheUsualMaterials() {
        ScenarioDocument document = Worlds.document(
                "'world': {'width': 9, 'height': 30}, 'paint': [{'material': 'sand', 'rect': [0, 0, 9, 5]}]" + PROBES);
        var timeline = new Timeline(document.scenario(), List.of(), 0);
        timeline.goTo(8);
        ScenarioDocument changed = document.withCheckpoint(timeline)
                .reparsed()
                .with(Worlds.settings("stages=[{\"rules\": [{\"before\": [\"#\"], \"after\": [\"W\"]}]}]"));
        assertThat(Simulation.start(changed.scenario()).readings())
                .isEqualTo(timeline.run().readings());
    }

    @ParameterizedTest
    @CsvSource({"sand, 60", "water, 60", "water, 50"})
    void grainsThatBodiesPushCarryAndThrowAreCounted(String material, int row) {
        String members = """
 'world': {'width': 120, 'height': 100},
 'paint': [{'material': '%s', 'rect': [0, 56, 120, 44]}, {'material': '%1$s', 'rect': [92, 10, 6, 4]}],
 'bodies': [{'circle': 8, 'at': [30, 10], 'density': 7800, 'velocity': [0, 3]},
   {'box': [24, 6], 'at': [95, 17], 'density': 7800}],
 'probes': [{'name': 'down', 'measure': 'crossings', 'row': %d}]""".formatted(material, row);
        try (var run = Simulation.start(Worlds.scenario(members))) {
            int id = run.scenario().materials().named(material).orElseThrow().id();
            long atStart = grainsFromRow(run, id, row);
            int mostParticles = 0;
            for (int step = 0; step < 200; step++) {
                run.advance();
                mostParticles =
                        Math.max(mostParticles, run.offGrid().particles().size());
                assertThat(run.readings().get("down"))
                        .as("step %d", step)
                        .isEqualTo(grainsFromRow(run, id, row) - atStart);
            }
            assertThat(mostParticles).isPositive();
        }
    }

    private static long grainsFromRow(Simulation run, int material, int row) {
        long count = run.offGrid().particles().stream()
                .filter(particle -> particle.at().cell().y() >= row)
                .count();
        for (int y = row; y < run.cells().height(); y++) {
            for (int x = 0; x < run.cells().width(); x++) {
                count += run.cells().materialAt(x, y) == material ? 1 : 0;
            }
        }
        return count;
    }
}
