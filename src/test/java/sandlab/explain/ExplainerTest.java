package sandlab.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.RandomScenario;
import sandlab.Worlds;
import sandlab.body.state.OffGrid;
import sandlab.document.ScenarioDocument;
import sandlab.engine.Mode;
import sandlab.engine.array.RuleInspector;
import sandlab.grid.Cell;
import sandlab.grid.CellArrays;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.rule.Automaton;
import sandlab.scenario.Checkpoint;
import sandlab.scenario.Scenario;
import sandlab.scenario.StopCondition;
import sandlab.sim.Simulation;
import sandlab.sim.Timeline;
import sandlab.snapshot.Snapshot;
import sandlab.text.EnumNames;

class ExplainerTest {
    private static final int LONG_LIFE = 60_000;

    /**
     * Every grain gets a lifetime that no other has, which goes where it goes. So the engine's own step shows where
     * each
     * ends up, without the explanation's help.
     */
    @Property(tries = 60, seed = "11", shrinking = ShrinkingMode.OFF)
    void theOutcomeIsWhatTheEngineDid(@ForAll long seed) {
        var random = new Random(seed);
        boolean inPlace = random.nextInt(3) == 0;
        Scenario plain = Worlds.scenario(
                new RandomScenario(seed).members(),
                "rules.scheme=" + (inPlace ? "in-place" : "double-buffered"),
                "engine.mode=" + EnumNames.of(Mode.values()[random.nextInt(inPlace ? 2 : 3)]));
        Scenario scenario = tagged(Worlds.advance(Simulation.start(plain), random.nextInt(25)));
        int step = scenario.firstStep();
        var before = Simulation.start(scenario);
        Simulation after = Worlds.advance(Simulation.start(scenario), 1);
        var timeline = new Timeline(scenario, List.of(), 0);
        Rect world = before.cells().bounds();
        for (int i = 0; i < 40; i++) {
            var cell = new Point(random.nextInt(world.width()), random.nextInt(world.height()));
            Explanation told = Explainer.explain(timeline, step, cell);
            int tag = Cell.lifetime(before.cells().get(cell.x(), cell.y()));
            Optional<Point> found = new Region(world, world)
                    .first((x, y) -> tag > 0 && Cell.lifetime(after.cells().get(x, y)) == tag - 1);
            // A grain that reacts starts a new life, and so loses its tag.
            if (!told.headline().contains("turns into")) {
                assertThat(told.place()).as(told.toString()).isEqualTo(found);
            } else {
                assertThat(found).as(told.toString()).isEmpty();
                told.place()
                        .ifPresent(place -> assertThat(told.headline())
                                .contains("turns into "
                                        + scenario.materials()
                                                .get(after.cells().materialAt(place.x(), place.y()))
                                                .name()));
            }
            assertThat(told.after().get(12)).isEqualTo(after.cells().materialAt(cell.x(), cell.y()));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        2-two-grains | 0   | 2 | 1 | The sand at (4, 1) also wants (3, 2)
        2-two-grains | 0   | 4 | 1 | This grain loses to the sand at (2, 1), because left or right is chosen at random
        1-one-grain  | 2   | 4 | 2 | Sand falls in 7 of 8 steps, chosen at random. This time it does not.
        1-one-grain  | 5   | 4 | 4 | Both sides are open, so one is chosen at random. This time it is the left.
        1-one-grain  | 12  | 3 | 7 | So the chunk sleeps
        5-mud-timer  | 2   | 4 | 4 | The sand at (4, 3) can react with this cell, and turn it into mud.
        5-mud-timer  | 302 | 4 | 4 | Its lifetime is over, so it turns into sand.
        7-wake-up    | 6   | 3 | 7 | should fall, but is asleep
        """)
    void itSaysWhy(String lesson, int step, int x, int y, String words) {
        var timeline = new Timeline(ScenarioDocument.open(lesson).scenario(), List.of(), 0);
        assertThat(Explainer.explain(timeline, step, new Point(x, y)).toString())
                .contains(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        'paint': [{'material': 'water', 'rect': [3, 7, 1, 1]}]                                      | There is room beside it      | nowhere
        'paint': [{'material': 'fire', 'rect': [3, 7, 1, 1]}], 'materials': {'fire': {'lifetime': 1}}, 'reactions': [{'cell': 'fire', 'meets': 'empty', 'otherBecomes': 'flame'}] | Its lifetime is over | only one reaction
        'paint': [{'material': '5%d', 'rect': [3, 7, 1, 1]}], 'materials': {'5%d': {'kind': 'gas', 'fall': 0.3}} | 5%d rises in 30% of steps | falls
        'events': [{'step': 0, 'paint': [{'material': 'sand', 'rect': [3, 7, 1, 1]}]}]              | a change nearby wakes it | costs no time
        'bodies': [{'box': [2, 2], 'at': [3, 7], 'velocity': [0, -4]}]                              | moves off this cell          | stays
        """)
    void itSaysNothingThatIsFalse(String members, String said, String notSaid) {
        var timeline = new Timeline(Worlds.scenario("'world': {'width': 8, 'height': 8}, " + members), List.of(), 0);
        assertThat(Explainer.explain(timeline, 0, new Point(3, 7)).toString())
                .contains(said)
                .doesNotContain(notSaid);
    }

    @ParameterizedTest
    @ValueSource(strings = {"engine.mode=bitwise", "rules.scheme=in-place"})
    void followingAGrainChangesNoCell(String setting) {
        Scenario scenario = Worlds.forcingThreads(ScenarioDocument.open("broken-dam")
                .with(Worlds.settings(setting, "engine.threads=2"))
                .scenario());
        try (var watched = Simulation.start(scenario);
                var alone = Simulation.start(scenario)) {
            int water = Worlds.id(watched, "water");
            Point start = new Region(watched.cells().bounds(), watched.cells().bounds())
                    .first((x, y) -> watched.cells().materialAt(x, y) == water)
                    .orElseThrow();
            var inspector = new RuleInspector(scenario.automaton());
            Point place = start;
            while (watched.step() < 150) {
                var tracker = new GrainTracker(watched, inspector, place);
                watched.advance(tracker);
                place = tracker.explanation().place().orElseThrow();
                assertThat(watched.cells().materialAt(place.x(), place.y())).isEqualTo(water);
            }
            assertThat(watched.engine().hasUsedSecondThread()).isTrue();
            assertThat(place).isNotEqualTo(start);
            assertThat(watched.hash()).isEqualTo(Worlds.advance(alone, 150).hash());
        }
    }

    /** A checkpoint of the run, in which all materials last long, and no two cells equally long. */
    private static Scenario tagged(Simulation run) {
        Scenario old = run.scenario();
        var materials = new Materials(old.materials().all().stream()
                .map(m -> new Material(
                        m.id(),
                        m.name(),
                        m.own(),
                        m.kind(),
                        m.density(),
                        m.color(),
                        m.glows(),
                        m.symbol(),
                        m.fall(),
                        m.slide(),
                        m.flow(),
                        m.repose(),
                        m.isEmpty() ? 0 : LONG_LIFE,
                        m.decaysTo(),
                        m.breaksInto(),
                        m.thermal()))
                .toList());
        CellArrays cells = CellArrays.copyOf(run.cells(), old.automaton().edges());
        new Region(cells.bounds(), cells.bounds()).forEach((x, y) -> {
            if (cells.materialAt(x, y) != Material.EMPTY) {
                cells.set(x, y, Cell.withLifetime(cells.get(x, y), 5 + y * cells.width() + x));
            }
        });
        var snapshot = new Snapshot(
                run.step(),
                cells,
                run.ledger(),
                OffGrid.NOTHING,
                Map.of(),
                false,
                run.wasLastStepQuiet(),
                Optional.empty());
        return new Scenario(
                old.model(),
                "",
                "",
                old.seed(),
                0,
                StopCondition.NEVER,
                old.world(),
                new Automaton(
                        materials,
                        List.of(),
                        old.automaton().reactions(),
                        old.automaton().stages(),
                        old.rules(),
                        old.automaton().edges()),
                old.engine(),
                List.of(),
                old.emitters(),
                old.sinks(),
                List.of(),
                List.of(),
                List.of(),
                Optional.of(new Checkpoint(run.step(), Optional.of(snapshot), Optional.empty(), "")));
    }
}
