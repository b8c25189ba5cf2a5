package sandlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import sandlab.io.Csv;
import sandlab.picture.PlotFile;

class TableHeadingsTest extends CommandFixture {
    @Test
    void aMaterialNamedLikeAColumnGetsAPrefix() throws IOException {
        writeFile("a.json", """
                {"version": 3, "steps": 1, "world": {"width": 4, "height": 4},
                 "materials": {"step": {"like": "sand"}},
                 "probes": [{"name": "sand", "measure": "count"}, {"name": "probe.sand", "measure": "count"},
                            {"name": "probe.oil", "measure": "count"}, {"name": "oil", "measure": "count"}]}""");
        sandlab("run ~/a.json --csv ~/a.csv");
        assertThat(linesOf("a.csv").get(0).split(","))
                .doesNotHaveDuplicates()
                .startsWith("step", "nanoseconds")
                .contains("material.step")
                .endsWith("probe.sand", "probe.probe.sand", "probe.oil", "probe.probe.oil", "warmUp");
    }

    @Test
    void aProbeNamedLikeAVariedPathGetsAPrefix() throws IOException {
        writeFile("a.json", """
                {"version": 3, "world": {"width": 4, "height": 4}, "probes": [{"name": "steps", "measure": "count"}]}""");
        sandlab("sweep ~/a.json --out ~/out --vary steps=1,2 --every 1");
        assertThat(linesOf("out/runs.csv").get(0)).isEqualTo("steps,seed,step,hash,probe.steps,endedBy,model");
        assertThat(linesOf("out/series.csv").get(0)).isEqualTo("steps,seed,step,probe.steps");
    }

    @Test
    void aPlotOfAQuantityNamedLikeAColumnGetsAPrefix() throws IOException {
        var table = new ByteArrayOutputStream();
        new PlotFile("", "series", PlotFile.Style.LINEAR, List.of()).write(PlotFile.Format.CSV, table);
        assertThat(table.toString(StandardCharsets.UTF_8)).isEqualTo("series,step,value.series\n");
    }

    @Test
    void anyNamesGiveDistinctHeadingsAndTheFirstOfEachNameKeepsIt() {
        List<String> awkward = List.of("a", "probe.a", "probe.probe.a", "=a", "'=a", "probe.=a", "b");
        var random = new Random(1);
        for (int round = 0; round < 500; round++) {
            List<String> names =
                    random.ints(6, 0, awkward.size()).mapToObj(awkward::get).toList();
            String[] headings = new Csv.Header().add("probe", names).row().split(",");
            assertThat(headings).hasSameSizeAs(names).doesNotHaveDuplicates();
            List<String> plain = List.of(Csv.row(names).split(","));
            plain.forEach(name -> assertThat(headings[plain.indexOf(name)]).isEqualTo(name));
        }
    }

    @Test
    void chunkTimesThatAreNotMeasuredSaySo() throws IOException {
        sandlab("run hourglass --steps 2 --mode bitwise --chunk-csv ~/a.csv");
        List<String> rows = linesOf("a.csv");
        assertThat(rows.get(0)).isEqualTo("step,chunk,nanoseconds,cellsVisited,timing");
        assertThat(rows.stream().skip(1)).isNotEmpty().allMatch(row -> row.matches("(\\d+,){4}share of a tile's time"));
    }
}
