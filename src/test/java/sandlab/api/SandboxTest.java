package sandlab.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sandlab.Manual;
import sandlab.Programs;
import sandlab.Worlds;
import sandlab.document.ScenarioDocument;
import sandlab.grid.Rect;
import sandlab.sim.Simulation;

class SandboxTest {
    @Test
    void theManualsExampleCompilesAndGivesWhatAScenarioWithThatEventDoes(@TempDir Path folder) throws Exception {
        String example =
                Manual.blocks(Path.of("docs/api.md"), "java").findFirst().orElseThrow();
        Path source = Files.writeString(folder.resolve("Drain.java"), example);
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-cp",
                                System.getProperty("java.class.path"),
                                source.toString()))
                .isZero();

        Process run = Programs.java(folder, "Drain").start();
        var same = Simulation.start(ScenarioDocument.open("hopper")
                .with(Worlds.settings(
                        "parameters.neck=12",
                        "events=[{\"step\": 100, \"paint\": [{\"material\": \"stone\", \"rect\": [70, 204, 20, 4]}]}]"))
                .scenario());
        assertThat(new String(run.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .startsWith("stone at step 240")
                .contains("{discharge=", Worlds.advance(same, 240).hash());
    }

    @Test
    void badInputNamesItsCause() {
        assertThatThrownBy(() -> Sandbox.parse("{\"version\": 3}"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("\"world\" is missing");
        Sandbox sandbox = Sandbox.load("1-one-grain");
        assertThatThrownBy(() -> sandbox.materialAt(9, 0)).hasMessageContaining("outside the world");
        assertThatThrownBy(() -> sandbox.count("snad")).hasMessageContaining("there is no material \"snad\"");
        sandbox.paint("stone", -5, -5, Integer.MAX_VALUE, Integer.MAX_VALUE);
        sandbox.advance(1);
        assertThat(sandbox.count("stone")).isEqualTo(81);
        assertThatThrownBy(() -> sandbox.paint("sand", 4, 4, -1, 1)).hasMessageContaining("-1 by 1");
        sandbox.close();
        assertThatThrownBy(() -> sandbox.advance(1)).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void whateverACellHoldsCanBeCounted() {
        Sandbox sandbox = Sandbox.load("1-one-grain", "bodies=[{\"box\": [2, 2], \"at\": [2, 2]}]");
        assertThat(sandbox.count(sandbox.materialAt(2, 2))).isEqualTo(4);
    }

    @Test
    void allCellsAreReadAtOnceAndACheckpointContinuesTheRun(@TempDir Path folder) {
        try (Sandbox crates = Sandbox.load("crates")) {
            crates.advance(270);
            crates.paint("water", 10, 10, 20, 20);
            crates.advance(5);
            crates.paint("oil", 50, 10, 5, 5);
            int[][] cells = crates.cells();
            new Rect(0, 0, crates.width(), crates.height())
                    .forEachCell((x, y) ->
                            assertThat(crates.materials().get(cells[y][x])).isEqualTo(crates.materialAt(x, y)));

            crates.save(folder.resolve("saved.json"));
            try (Sandbox again = Sandbox.load(folder.resolve("saved.json").toString())) {
                again.advance(10);
                crates.advance(10);
                assertThat(again.hash()).isEqualTo(crates.hash());
                again.save(folder.resolve("saved.json"));
            }
            assertThatThrownBy(() -> crates.save(folder.resolve("no/such/folder.json")))
                    .isInstanceOf(IllegalArgumentException.class);
        }
    }

    @Test
    void valuesCanBeReadAndPainted() {
        try (var world = Sandbox.load("13-values")) {
            world.paintValue("dye", 50, 0, 0, 1, 1);
            world.advance(1);
            assertThat(world.valueNames()).containsExactly("dye");
            assertThat(List.of(world.values("dye")[7][10], world.values("dye")[0][1]))
                    .containsExactly(60f, 5f);
            assertThatThrownBy(() -> world.values("ink"))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContaining("has dye");
            assertThatThrownBy(() -> world.paintValue("dye", Double.NaN, 0, 0, 1, 1))
                    .isInstanceOf(IllegalArgumentException.class);
        }
    }
}
