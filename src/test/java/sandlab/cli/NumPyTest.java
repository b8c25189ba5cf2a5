package sandlab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import sandlab.Python;
import sandlab.io.Version;

/** Real NumPy reads what sandlab writes, and sandlab reads what real NumPy writes. */
class NumPyTest extends CommandFixture {
    private static final String WORLD = "{'version': 3, 'world': {'width': 3, 'height': 2}, 'steps': 0, 'paint': [%s]}";

    @Test
    void framesHoldTheFirstStepEachNthStepAndTheLast() throws Exception {
        writeFile("drop.json", """
{"version": 3, "seed": -7, "stop": "rest", "world": {"width": 2, "height": 8}, "materials": {"sånd 🙂": {"kind": "powder", "fall": 1}},
 "paint": [{"material": "sånd 🙂", "rect": [1, 0, 1, 1]}]}""");
        succeed("run ~/drop.json --frames ~/f.npz --every 3 --set name=Drop");

        assertThat(Python.run(folder, """
import json, numpy as np
f = np.load("f.npz")
cells = f["cells"]
print(cells.dtype, cells.shape, f["steps"].tolist(), f["materials"][0], f["materials"][cells.max()])
print(np.argwhere(cells).tolist(), f["seed"], json.loads(str(f["scenario"]))["name"], f["version"])
""").lines())
                .containsExactly(
                        "uint8 (4, 8, 2) [0, 3, 6, 8] empty sånd 🙂",
                        "[[0, 0, 1], [1, 3, 1], [2, 6, 1], [3, 7, 1]] -7 Drop " + Version.number());
    }

    @Test
    void theMeanFlowInAPipeIsTheExactCurrent() throws Exception {
        succeed("run pipe --fields ~/f.npz --from 2000");
        String[] means = Python.run(
                        folder,
                        "import numpy as np; f = np.load('f.npz'); print(f['flow_y'].mean(), f['occupancy'].mean(), abs(f['flow_x']).max(), *f['flow_y'].shape)")
                .strip()
                .split(" ");

        assertThat(Double.parseDouble(means[0]))
                .isCloseTo((1 - Math.sqrt(1 - 4 * 0.875 * 0.3 * 0.7)) / 2, within(0.005));
        assertThat(Double.parseDouble(means[1])).isCloseTo(0.3, within(1e-9));
        assertThat(means).endsWith("0.0", "200", "16");
    }

    @Test
    void theFieldsAndAvalanchesAgreeWithTheFrames() throws Exception {
        succeed("run sandpile --set parameters.size=8 --steps 600 --from 100 --frames ~/pile.npz --avalanches ~/a.csv");
        succeed("run hourglass --steps 60 --from 20 --frames ~/f.npz --fields ~/g.npz");

        assertThat(Python.run(folder, """
import numpy as np, pandas as pd
pile, rows = np.load("pile.npz")["cells"], pd.read_csv("a.csv")
changed = [0] + list((pile[1:] != pile[:-1]).sum(axis=(1, 2)))
for row in rows.itertuples():
    during = changed[row.step + 1:row.step + 1 + row.duration]
    assert changed[row.step] == 1 and all(during) and changed[row.step + row.duration + 1] == 0 and sum(during) == row.changed
assert (rows.step[1:].values == (rows.step + rows.duration + 2)[:-1].values).all() and rows.step[0] > 100
f, g = np.load("f.npz"), np.load("g.npz")
sand = f["cells"] == list(f["materials"]).index("sand")
assert np.allclose(g["occupancy"], sand[21:].mean(axis=0))
depth = np.arange(sand.shape[1])[:, None]
assert np.isclose(g["flow_y"].sum() * 40, (sand[-1] * depth).sum() - (sand[20] * depth).sum())
print(len(rows) > 50, rows.changed.max() > 20, g["flow_y"].sum() > 0, rows.scenario[0], rows.seed[0])
""").strip()).isEqualTo("True True True Sandpile avalanches 1");
    }

    @Test
    void everyIntegerTypeOrderAndVersionPaintsTheSame() throws Exception {
        Python.run(folder, """
import numpy as np
world = np.array([[1, 0, 1], [0, 1, 1]])
for kind in "i1 i2 i4 i8 u1 u2 u4 u8 b1".split():
    for end, sign in ("little", "<"), ("big", ">"):
        for order in "CF":
            np.save(f"{kind}-{end}-{order}.npy", np.array(world, dtype=sign + kind, order=order))
for version in 2, 3:
    with open(f"version-{version}.npy", "wb") as file:
        np.lib.format.write_array(file, world, version=(version, 0))
""");
        List<String> files = Stream.of(folder.toFile().list())
                .filter(name -> name.endsWith(".npy"))
                .toList();

        assertThat(files)
                .hasSize(38)
                .allSatisfy(name -> assertThat(painted("{'array': '" + name + "', 'legend': {'1': 'sand'}}"))
                        .containsExactly("s.s", ".ss"));
    }

    @Test
    void extremeValuesKeepTheirSignAndASavedScenarioHoldsItsArray() throws Exception {
        Python.run(folder, """
import numpy as np
np.save("signed.npy", np.array([[-128, -1, 127]], dtype="i1"))
np.save("unsigned.npy", np.array([[2**64 - 1, 255, 2**63]], dtype=">u8"))
""");
        List<String> rows = painted("""
{'array': 'signed.npy', 'legend': {'-128': 'sand', '-1': 'water', '127': 'oil'}},
{'array': 'unsigned.npy', 'at': [0, 1], 'legend': {'18446744073709551615': 'stone', '255': 'ice', '9223372036854775808': 'wood'}}""");
        assertThat(rows).containsExactly("swo", "#IW");

        assertThat(sandlab("run ~/world.json --grid ~/signed.npy").err).contains("signed.npy", "input");
        succeed("run ~/world.json --save ~/saved.json");
        Files.delete(folder.resolve("signed.npy"));
        succeed("run ~/saved.json --set checkpoint=null --grid ~/grid.txt");
        assertThat(linesOf("grid.txt")).isEqualTo(rows);
    }

    @Test
    void aFramePaintsItsOwnWorldWithoutALegend() throws Exception {
        List<String> rows = painted("{'rows': ['sw.', '#o%']}");
        succeed("run ~/world.json --frames ~/f.npz");
        Python.run(folder, "import numpy as np; np.save('last.npy', np.load('f.npz')['cells'][-1])");

        assertThat(painted("{'array': 'last.npy'}")).isEqualTo(rows);
    }

    @Test
    void anArrayThatCannotBePaintIsRefusedWithItsCause() throws Exception {
        Python.run(folder, """
import pickle, numpy as np
np.save("floats", np.ones((2, 3)))
np.save("pickled", np.array([[{}, 1]], dtype=object))
np.save("text", np.array([["sand"]]))
np.save("records", np.zeros((2, 3), dtype=[("a", "i4"), ("b", "f4")]))
np.save("layer", np.zeros((2, 3, 4), dtype=int))
np.save("dimensions", np.zeros(3, dtype=int))
np.save("side", np.zeros((0, 3), dtype=int))
np.save("material", np.full((2, 3), 999))
with open("archive.npy", "wb") as file:
    np.savez(file, np.zeros((2, 3), dtype=int))
with open("pickle.npy", "wb") as file:
    pickle.dump(np.zeros((2, 3), dtype=int), file)
with open("short.npy", "wb") as file:
    file.write(open("material.npy", "rb").read()[:-1])
""");

        for (String cause : List.of(
                "floats",
                "pickled",
                "text",
                "records",
                "layer",
                "dimensions",
                "side",
                "material",
                "archive",
                "pickle",
                "short")) {
            writeFile(
                    "world.json",
                    WORLD.formatted("{'array': '" + cause + ".npy'}").replace('\'', '"'));
            Result result = sandlab("validate ~/world.json");

            assertThat(result.status).isEqualTo(2);
            assertThat(StringUtils.substringAfter(result.err, "paint[0].array: "))
                    .contains(cause);
        }
    }

    private List<String> painted(String paint) throws IOException {
        writeFile("world.json", WORLD.formatted(paint).replace('\'', '"'));
        assertThat(succeed("run ~/world.json --grid ~/grid.txt").err).isEmpty();
        return linesOf("grid.txt");
    }

    @Test
    void everyGrainOfASplashIsInEachFrameAndInTheFields() throws Exception {
        writeFile("a.json", """
     {"version": 3, "steps": 60, "world": {"width": 60, "height": 80}, "paint": [{"material": "sand", "rect": [0, 60, 60, 20]}],
      "bodies": [{"circle": 8, "at": [30, 20], "velocity": [0, 6], "density": 8000}]}""");
        succeed("run ~/a.json --frames ~/f.npz --fields ~/g.npz");
        assertThat(Python.run(folder, """
     import numpy as np, pandas as pd
     f, g = np.load("f.npz"), np.load("g.npz")
     sand = list(f["materials"]).index("sand")
     flying = np.bincount(f["particle_frame"][f["particle_material"] == sand], minlength=61)
     print(set(((f["cells"] == sand).sum(axis=(1, 2)) + flying).tolist()), flying.max() > 100, round(g["occupancy"].sum(), 6))
     """).strip()).isEqualTo("{1200} True 1200.0");
    }

    @Test
    void framesAndFieldsCoverAllThatAnEndlessWorldReaches() throws Exception {
        writeFile("a.rle", "3o$o$bo!");
        succeed(
                "run ~/a.rle --set world.width=4 --set world.height=4 --steps 1200 --frames ~/f.npz --every 400 --fields ~/g.npz");
        assertThat(Python.run(folder, """
     import numpy as np, pandas as pd
     f, g = np.load("f.npz"), np.load("g.npz")
     print(f["corner"].tolist(), f["cells"].shape, [(np.argwhere(cells)[0] + f["corner"]).tolist() for cells in f["cells"]], round(g["occupancy"].sum(), 6))
     """).strip())
                .isEqualTo("[-299, -299] (4, 303, 303) [[1, 1], [-99, -99], [-199, -199], [-299, -299]] 5.0");
    }

    @Test
    void theFlowOfTrafficIsItsCurrent() throws Exception {
        succeed("run traffic --fields ~/f.npz --csv ~/steps.csv");
        assertThat(Python.run(folder, """
     import numpy as np, pandas as pd
     f, steps = np.load("f.npz"), pd.read_csv("steps.csv")
     print(np.isclose(f["flow_x"][-1].mean(), steps.current.mean()), np.isclose(f["occupancy"][-1].sum(), steps.cars[0]), steps.current.mean() > 0.2)
     """).strip()).isEqualTo("True True True");
    }
}
