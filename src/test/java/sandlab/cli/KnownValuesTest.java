package sandlab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sandlab.Python;
import sandlab.Worlds;
import sandlab.document.ScenarioDocument;
import sandlab.sim.Simulation;

/** Models whose results are known from theory, or from another program. */
class KnownValuesTest {
    @TempDir
    Path folder;

    @Test
    void diffusionKeepsItsSumAndHasTheVarianceTwoDT() {
        var run = Worlds.advance(Simulation.start(Worlds.scenario("""
                'world': {'width': 201, 'height': 201}, 'values': {'u': {}}, 'paint': [{'rect': [100, 100, 1, 1], 'set': {'u': 1}}],
                'stages': [{'set': {'u': 'u + 0.2 * laplace(u)'}}],
                'probes': [{'name': 'u', 'measure': 'value', 'of': 'u'}, {'name': 'xx', 'measure': 'value', 'of': 'u * (x - 100)^2'}, {'name': 'yy', 'measure': 'value', 'of': 'u * (y - 100)^2'}]""")), 300);
        assertThat(run.readings().get("u.sum")).isCloseTo(1, within(1e-5));
        assertThat(List.of("xx.sum", "yy.sum"))
                .allSatisfy(
                        name -> assertThat(run.readings().get(name)).isCloseTo(2 * 0.2 * 300, withinPercentage(0.01)));
    }

    /** NumPy writes the start, sandlab runs from it and writes frames, and NumPy runs the same steps in double precision. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'set': {'u': 'u + 0.16 * laplace(u) - u*v*v + 0.035 * (1 - u)', 'v': 'v + 0.08 * laplace(v) + u*v*v - 0.1 * v'}} | u, v = u + 0.16 * lap(u) - u*v*v + 0.035 * (1 - u), v + 0.08 * lap(v) + u*v*v - 0.1 * v
            {'set': {'v': 'v + 0.25 * laplace(u)'}}, {'set': {'u': 'u + v'}} | v = v + 0.25 * lap(u); u = u + v
            """)
    void grayScottAndWavesGiveTheNumbersOfNumPy(String stages, String step) throws Exception {
        Python.run(
                folder,
                "import numpy as np; r = np.random.default_rng(1); np.save('u.npy', r.random((40, 70))); np.save('v.npy', r.random((40, 70), np.float32) / 4)");
        Files.writeString(
                folder.resolve("a.json"), Worlds.document("""
                'steps': 50, 'world': {'width': 70, 'height': 40, 'edges': {'left': 'wrap', 'right': 'wrap', 'top': 'wrap', 'bottom': 'wrap'}}, 'values': {'u': {}, 'v': {}},
                'paint': [{'array': 'u.npy', 'set': {'u': 'array'}}, {'array': 'v.npy', 'set': {'v': 'array'}}], 'stages': [%s]""".formatted(stages)).text());
        var output = new PrintWriter(new StringWriter());
        assertThat(Main.execute(
                        output, output, "run", folder + "/a.json", "--frames", folder + "/f.npz", "--every", "25"))
                .isZero();
        assertThat(Python.run(folder, """
                import numpy as np
                f, u, v = np.load('f.npz'), np.load('u.npy'), np.load('v.npy').astype(float)
                lap = lambda a: sum(np.roll(a, s, axis) for s in (1, -1) for axis in (0, 1)) - 4 * a
                for _ in range(50):
                    %s
                print(f['value.u'].shape, f['value.u'].dtype, max(abs(f['value.u'][-1] - u).max(), abs(f['value.v'][-1] - v).max()) < 1e-4)
                """.formatted(step))).isEqualToIgnoringNewLines("(3, 40, 70) float32 True");
    }

    @Test
    void theSandpileAsOneValueRestsAsTheOneOfMaterialsDoes() {
        List<String> start = List.of(
                "parameters.size.value=32",
                "stages.1.rules=[]",
                "paint=[{'material': 'height-3', 'rect': [0, 0, 32, 32]}, {'material': 'height-7', 'rect': [5, 9, 12, 7]}]"
                        .replace('\'', '"'));
        var materials = Worlds.settle(
                Simulation.start(ScenarioDocument.open("sandpile")
                        .with(Worlds.settings(start.toArray(String[]::new)))
                        .scenario()),
                5000);
        var value = Worlds.settle(
                Simulation.start(ScenarioDocument.open("sandpile-heights")
                        .with(Worlds.settings(
                                "world.width=32",
                                "world.height=32",
                                "paint=[{'rect': [0, 0, 32, 32], 'set': {'height': 3}}, {'rect': [5, 9, 12, 7], 'set': {'height': 7}}]"
                                        .replace('\'', '"')))
                        .scenario()),
                5000);
        var heights = new StringBuilder();
        for (float height :
                value.cells().values().array(value.cells().values().all().get(0))) {
            heights.append((int) height);
        }
        assertThat(heights)
                .hasToString(Worlds.picture(materials).replace('.', '0').replace("\n", ""))
                .contains("0", "1", "2", "3");
    }
}
