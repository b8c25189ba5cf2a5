package sandlab.engine.values;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sandlab.RandomFormulas;
import sandlab.Worlds;
import sandlab.engine.Mode;
import sandlab.grid.Dice;
import sandlab.grid.Edge;
import sandlab.grid.Edges;
import sandlab.grid.Rect;
import sandlab.material.CellValue;
import sandlab.material.Material;
import sandlab.scenario.Scenario;
import sandlab.sim.Lockstep;
import sandlab.sim.Simulation;
import sandlab.text.EnumNames;

@Tag("long")
class FormulaStageTest {
    private static final String DROP =
            "'world': {'width': 200, 'height': 200}, 'engine': {'chunkSize': 16}, 'values': {'u': {}}, 'paint': [{'rect': [100, 100, 1, 1], 'set': {'u': 1}}]";

    /** The cells as they are before a step, with the edges as the manual describes them. */
    private record Before(Simulation run, Map<String, float[]> numbers, int step) implements RandomFormulas.World {
        @Override
        public float value(String name, int x, int y) {
            Edges edges = run.scenario().automaton().edges();
            int column = inside(x, run.cells().width(), edges.left(), edges.right());
            int row = inside(y, run.cells().height(), edges.top(), edges.bottom());
            return column < 0 || row < 0
                    ? valueNamed(run, name).initial()
                    : numbers.get(name)[row * run.cells().width() + column];
        }

        @Override
        public boolean is(String material, int x, int y) {
            Edges edges = run.scenario().automaton().edges();
            int column = inside(x, run.cells().width(), edges.left(), edges.right());
            int row = inside(y, run.cells().height(), edges.top(), edges.bottom());
            boolean isWall =
                    (column >= 0 && column != x && !edges.wrapsX()) || (row >= 0 && row != y && !edges.wrapsY());
            return !isWall
                    && Worlds.id(run, material)
                            == (column < 0 || row < 0
                                    ? Material.EMPTY
                                    : run.cells().materialAt(column, row));
        }

        private static int inside(int place, int size, Edge before, Edge after) {
            Edge edge = place < 0 ? before : place >= size ? after : Edge.WALL;
            return edge == Edge.OPEN
                    ? -1
                    : edge == Edge.WRAP ? Math.floorMod(place, size) : Math.max(0, Math.min(size - 1, place));
        }
    }

    private static CellValue valueNamed(Simulation run, String name) {
        return CellValue.named(run.cells().values().all(), name).orElseThrow();
    }

    @Property(seed = "23", shrinking = ShrinkingMode.OFF)
    void everyModeGivesTheBitsOfAPlainReference(
            @ForAll long seed, @ForAll @IntRange(min = 8, max = 140) int chunkSize) {
        var random = new Random(Dice.mix(0, seed));
        var formulas = new RandomFormulas(random, List.of("stone", "empty"));
        Map<String, RandomFormulas.Written> set = new TreeMap<>();
        RandomFormulas.VALUES.stream().skip(random.nextInt(2)).forEach(name -> set.put(name, formulas.bounded()));
        int width = random.nextInt(4) == 0 ? random.nextInt(120, 150) : random.nextInt(1, 40);
        int height = random.nextInt(1, 30);
        Rect area = random.nextInt(3) > 0
                ? new Rect(0, 0, width, height)
                : new Rect(width / 3, height / 4, 1 + width / 2, 1 + height / 2);
        String members = """
                'world': {'width': %d, 'height': %d, 'edges': {%s, %s}}, 'values': {'u': {'initial': 0.5}, 'v': {}, 'w': {'moves': true, 'initial': -1}},
                'paint': [{'material': 'stone', 'rect': [0, 0, 200, 30], 'fill': 0.3, 'set': {'w': 'random()'}}, {'circle': [3, 3, 5], 'set': {'u': 'random()', 'v': 'x'}}],
                'stages': [{'rect': [%d, %d, %d, %d], 'set': {%s}}]""".formatted(
                        width,
                        height,
                        edges(random, "left", "right"),
                        edges(random, "top", "bottom"),
                        area.x(),
                        area.y(),
                        area.width(),
                        area.height(),
                        set.entrySet().stream()
                                .map(one -> "'%s': '%s'"
                                        .formatted(one.getKey(), one.getValue().text()))
                                .collect(Collectors.joining(", ")));
        List<Scenario> variants = Stream.of(Mode.values())
                .map(mode -> Worlds.forcingThreads(Worlds.scenario(
                        members,
                        "engine.mode=" + EnumNames.of(mode),
                        "engine.chunkSize=" + chunkSize,
                        "engine.threads=" + random.nextInt(1, 4))))
                .toList();
        try (Lockstep lockstep = Lockstep.start(variants)) {
            Simulation run = lockstep.firstRun();
            while (run.step() < 12) {
                Map<String, float[]> old = RandomFormulas.VALUES.stream()
                        .collect(Collectors.toMap(
                                name -> name,
                                name -> run.cells()
                                        .values()
                                        .array(valueNamed(run, name))
                                        .clone()));
                var before = new Before(run, old, run.step());
                lockstep.advance();
                assertThat(lockstep.firstDifference()).isEmpty();
                for (String name : RandomFormulas.VALUES) {
                    float[] expected = expected(name, set, area, before);
                    assertThat(Arrays.mismatch(run.cells().values().array(valueNamed(run, name)), expected))
                            .as("%s in step %d of %s", name, before.step, members)
                            .isEqualTo(-1);
                }
            }
        }
    }

    private static float[] expected(String name, Map<String, RandomFormulas.Written> set, Rect area, Before before) {
        float[] expected = before.numbers.get(name).clone();
        area.intersection(before.run.cells().bounds()).forEachCell((x, y) -> {
            if (set.containsKey(name) && !(name.equals("w") && before.is("empty", x, y))) {
                float number = set.get(name).plain().at(before, x, y);
                expected[y * before.run.cells().width() + x] = Math.abs(number) < Float.MIN_NORMAL ? 0 : number;
            }
        });
        return expected;
    }

    private static String edges(Random random, String one, String other) {
        boolean wraps = random.nextInt(3) == 0;
        return Stream.of(one, other)
                .map(side -> "'%s': '%s'".formatted(side, wraps ? "wrap" : random.nextBoolean() ? "wall" : "open"))
                .collect(Collectors.joining(", "));
    }

    @Test
    void aValueThatFadesEndsAtZeroAndSleeps() {
        var run = Worlds.settle(
                Simulation.start(
                        Worlds.scenario(DROP + ", 'stages': [{'set': {'u': '0.25 * u + 0.05 * laplace(u)'}}]")),
                200);
        assertThat(run.cells().values().array(valueNamed(run, "u"))).containsOnly(0f);
        assertThat(Worlds.advance(run, 1).activity().cellsVisited()).isZero();
    }

    @Test
    void onlyTheCellsNearAChangeAreVisitedAndMovementSleeps() {
        var run = Worlds.advance(
                Simulation.start(Worlds.scenario(DROP + ", 'stages': [{'set': {'u': 'u + 0.1 * laplace(u)'}}]")), 5);
        assertThat(run.activity().cellsVisited()).isBetween(41L, 11L * 11);
        assertThat(run.visits(100, 100)).isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void aRunThatBlowsUpStopsAndSaysWhere(Mode mode) {
        var run = Simulation.start(Worlds.scenario(
                DROP + ", 'stages': [{'name': 'spread', 'set': {'u': 'u + 1e20 * laplace(u)'}}]",
                "engine.mode=" + EnumNames.of(mode)));
        assertThat(Worlds.problems(() -> Worlds.advance(run, 9)))
                .singleElement()
                .asString()
                .startsWith("test.json:1:")
                .contains("stages[0].set.u", "in step 1, stage 1 (spread)", "(100, 98)", "diffusion constant");
    }

    @Test
    void aValueSpreadsBeyondTheEdgeOfAnEndlessWorld() {
        String rest =
                "'values': {'u': {}}, 'stages': [{'set': {'u': 'max(u, max(u(1, 0), u(0, 1)) - 1)'}}], 'probes': [{'name': 'u', 'measure': 'value', 'of': 'u'}]";
        var endless = Simulation.start(
                Worlds.scenario(
                        rest
                                + ", 'world': {'width': 9, 'height': 9, 'edges': {'left': 'endless', 'right': 'endless', 'top': 'endless', 'bottom': 'endless'}}, 'paint': [{'rect': [0, 0, 1, 1], 'set': {'u': 300}}]"));
        // There are k + 1 cells at the distance k, and each gets 300 - k.
        assertThat(Worlds.settle(endless, 400).readings()).containsEntry("u.sum", 300 * 301 * 302 / 6.0);
    }
}
