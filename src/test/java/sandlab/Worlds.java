package sandlab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sandlab.document.ScenarioDocument;
import sandlab.engine.EngineSettings;
import sandlab.grid.Cell;
import sandlab.grid.Region;
import sandlab.grid.Shape;
import sandlab.json.Setting;
import sandlab.material.Material;
import sandlab.palette.Symbols;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;
import sandlab.text.InputException;

/** Small worlds for tests. */
public final class Worlds {
    private Worlds() {}

    /** Reads a scenario in which ' stands for ". It has today's version, unless another comes first. */
    public static Scenario scenario(String members, String... settings) {
        return document(members).with(settings(settings)).scenario();
    }

    /** Makes a scenario use all its threads, even if the world is so small that one thread would be faster. */
    public static Scenario forcingThreads(Scenario scenario) {
        EngineSettings engine = scenario.engine();
        return scenario.withEngine(
                new EngineSettings(engine.mode(), engine.chunkSize(), engine.threads(), engine.wakeNeighbours(), true));
    }

    public static ScenarioDocument document(String members) {
        String versioned = members.startsWith("'version'") ? members : "'version': 3, " + members;
        return ScenarioDocument.parse("test.json", "{" + versioned.replace('\'', '"') + "}");
    }

    public static List<Setting> settings(String... assignments) {
        return Stream.of(assignments).map(text -> Setting.parse("test", text)).toList();
    }

    /** The lines with which a reading is refused. */
    public static List<String> problems(Runnable reading) {
        return catchThrowableOfType(InputException.class, reading::run)
                .getMessage()
                .lines()
                .toList();
    }

    /** A world that is exactly the picture. */
    public static Simulation of(String picture, String... settings) {
        List<String> rows = picture.lines().toList();
        return Simulation.start(scenario(
                "'world': {'width': %d, 'height': %d}, 'paint': [{'rows': ['%s']}]"
                        .formatted(rows.get(0).length(), rows.size(), String.join("', '", rows)),
                settings));
    }

    public static String picture(Simulation run) {
        return Symbols.rows(run.cells(), run.scenario().materials()).collect(Collectors.joining("\n", "", "\n"));
    }

    public static Simulation advance(Simulation run, int steps) {
        for (int i = 0; i < steps; i++) {
            run.advance();
        }
        return run;
    }

    public static Simulation settle(Simulation run, int limit) {
        while (!run.isAtRest() && run.step() < limit) {
            run.advance();
        }
        assertThat(run.isAtRest()).as("at rest within %d steps", limit).isTrue();
        return run;
    }

    public static int id(Simulation run, String material) {
        return run.scenario().materials().named(material).orElseThrow().id();
    }

    public static int count(Simulation run, String material, Shape area) {
        int id = id(run, material);
        int[] count = {0};
        new Region(area, run.cells().bounds())
                .forEach((x, y) -> count[0] += Cell.material(run.cells().get(x, y)) == id ? 1 : 0);
        return count[0];
    }

    public static int count(Simulation run, String material) {
        return count(run, material, run.cells().bounds());
    }

    public static void assertLedgerBalances(Simulation run) {
        long[] census = run.census();
        if (run.scenario().automaton().heat().isPresent()) {
            assertThat(run.offGrid().heatWith(run.cells()))
                    .as("the heat at step %d", run.step())
                    .isEqualTo(run.ledger().heat().entry().balance());
        }
        for (Material material : run.scenario().materials().nonEmpty()) {
            if (run.ledger().entry(material).balance() != census[material.id()]) {
                throw new AssertionError("step %d has %d of %s, against %s"
                        .formatted(
                                run.step(),
                                census[material.id()],
                                material.name(),
                                run.ledger().entry(material)));
            }
        }
    }
}
