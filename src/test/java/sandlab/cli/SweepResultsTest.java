package sandlab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sandlab.Worlds;

/** The tables and graphs of a sweep say what really happened in its runs. */
class SweepResultsTest extends CommandFixture {
    /** One cell, which vanishes with a chance of 0.1 in each step. */
    private static final String DECAY = """
        'steps': 40, 'world': {'width': 1, 'height': 1}, 'paint': [{'rows': ['#']}],
        'stages': [{'rules': [{'before': ['#'], 'after': ['.'], 'chance': 0.1}]}],
        'probes': [{'name': 'alive', 'measure': 'count', 'material': 'stone'}, {'name': 'at', 'measure': 'centre', 'material': 'stone'}]""";

    @Test
    void aRunAtRestStillCountsInTheSeriesAndInTheGraph() throws IOException {
        writeScenario(DECAY + ", 'stop': 'rest'");
        succeed("sweep ~/a.json --out ~/out --seeds 200 --every 5");

        List<CSVRecord> series = rowsOf("out/series.csv");
        double mean = series.stream()
                .filter(row -> row.get("step").equals("10"))
                .mapToDouble(row -> number(row, "alive"))
                .average()
                .orElseThrow();
        assertThat(mean).isCloseTo(Math.pow(0.9, 10), within(0.07));
        assertThat(series).hasSize(200 * 9);

        CSVRecord point = rowsOf("out/graphs/graph-1.csv").get(2);
        assertThat(number(point, "y")).isCloseTo(mean, within(1e-12));
        assertThat(Math.pow(0.9, 10)).isBetween(number(point, "ci95Low"), number(point, "ci95High"));
        assertThat(number(point, "ci95High") - number(point, "ci95Low")).isCloseTo(0.13, within(0.01));
    }

    @Test
    void theRowsAfterRestAreThoseOfARunThatGoesOn() throws IOException {
        writeScenario("""
'steps': 1000000000, 'stop': 'rest', 'world': {'width': 3, 'height': 9}, 'materials': {'sand': {'fall': 0.25}},
'paint': [{'material': 'sand', 'rect': [0, 0, 3, 2], 'fill': 0.6}], 'sinks': [{'name': 'drain', 'rect': [0, 8, 1, 1]}],
'probes': [{'name': 'left', 'measure': 'count'}, {'name': 'at', 'measure': 'centre'}, {'name': 'moved', 'measure': 'changed'},
  {'name': 'out', 'measure': 'flux', 'sink': 'drain'}, {'name': 'rate', 'measure': 'rate', 'sink': 'drain', 'from': 3},
  {'name': 'late', 'measure': 'rate', 'sink': 'drain', 'from': 45, 'until': 55}, {'name': 'mix', 'measure': 'formula', 'of': 'rate * 7 + left / step'}]""");
        succeed("sweep ~/a.json --out ~/rest --seeds 20 --every 7");
        List<Integer> ends = rowsOf("rest/runs.csv").stream()
                .map(row -> (int) number(row, "step"))
                .sorted()
                .toList();
        assertThat(ends.get(0)).isLessThan(45);
        assertThat(ends.get(19)).isGreaterThan(55);
        succeed("sweep ~/a.json --out ~/on --seeds 20 --every 7 --set stop=null --steps " + ends.get(19));

        assertThat(linesOf("rest/series.csv")).isEqualTo(linesOf("on/series.csv"));
        assertThat(linesOf("rest/graphs/graph-6.csv")).isEqualTo(linesOf("on/graphs/graph-6.csv"));
    }

    @Test
    void aCurveEndsWhereAProbeHasStoppedARun() throws IOException {
        writeScenario(DECAY + ", 'stop': {'probe': 'alive', 'atMost': 0}");
        succeed("sweep ~/a.json --out ~/out --seeds 4 --every 1");
        List<Double> ends = rowsOf("out/runs.csv").stream()
                .map(row -> number(row, "step"))
                .sorted()
                .toList();

        assertThat(ends.get(0)).isLessThan(ends.get(3));
        assertThat(rowsOf("out/graphs/graph-1.csv")).last().matches(row -> number(row, "x") == ends.get(0));
        assertThat(report())
                .contains("ends early, because a run was stopped at step "
                        + ends.get(0).intValue());
    }

    @Test
    void aRunThatHasOutgrownTheWorldCountsInNoLaterMean() throws IOException {
        writeScenario("""
'steps': 36, 'world': {'width': 8, 'height': 1, 'edges': {'right': 'endless'}}, 'rules': {'levelling': false},
'paint': [{'material': 'stone', 'rect': [16360, 0, 1, 1]}], 'stages': [{'rules': [{'before': ['#.'], 'after': ['.#'], 'chance': 0.5}]}],
'probes': [{'name': 'at', 'measure': 'centre', 'material': 'stone'}]""");
        sandlab("sweep ~/a.json --out ~/out --seeds 10 --every 1");
        List<Double> cutAt = rowsOf("out/runs.csv").stream()
                .filter(row -> row.get("endedBy").equals("edge"))
                .map(row -> number(row, "step"))
                .sorted()
                .toList();

        assertThat(cutAt).hasSizeBetween(1, 9);
        assertThat(number(rowsOf("out/summary.csv").get(0), "n")).isEqualTo(10 - cutAt.size());
        assertThat(rowsOf("out/graphs/graph-1.csv")).last().matches(row -> number(row, "x") == cutAt.get(0));
        assertThat(report()).contains(cutAt.size() + " of the runs outgrew the largest world");
    }

    @Test
    void aMeanOfOnlySomeSeedsSaysSo() throws IOException {
        writeScenario(DECAY);
        succeed("sweep ~/a.json --out ~/out --seeds 20 --every 5 --steps 5");
        long alive = rowsOf("out/runs.csv").stream()
                .filter(row -> number(row, "alive") == 1)
                .count();

        assertThat(alive).isBetween(1L, 19L);
        assertThat(report()).contains("0.5, from " + alive + " of 20 seeds", "At a point with a cross");
        assertThat(rowsOf("out/graphs/graph-2.csv"))
                .map(row -> (long) number(row, "missingSeeds"))
                .containsExactly(0L, 20 - alive);
        assertThat(Files.readString(folder.resolve("out/graphs/graph-2.svg"))).doesNotContain("NaN");
    }

    @Test
    void aRandomYesOrNoHasAnIntervalEvenWhereAllSeedsAgree() throws IOException {
        writeScenario(DECAY);
        succeed("sweep ~/a.json --out ~/out --seeds 10 --vary steps=5,60");
        CSVRecord late = rowsOf("out/summary.csv").stream()
                .filter(row ->
                        row.get("steps").equals("60") && row.get("measure").equals("alive"))
                .findFirst()
                .orElseThrow();

        assertThat(number(late, "mean")).isZero();
        assertThat(Math.pow(0.9, 60)).isBetween(number(late, "ci95Low"), number(late, "ci95High"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        n            | would use 10 in place of 10.5
        30 - n       | would use 11 in place of 10.5
        copy         | would use 10 in place of 10.5
        floor(n)     |
        2 * n        |
        """)
    void aVariedValueIsNotRoundedInSilence(String width, String error) throws IOException {
        writeScenario("'steps': 0, 'parameters': {'n': 4, 'copy': 'n'}, 'world': {'width': '%s', 'height': 1}"
                .formatted(width));
        sandlab("sweep ~/a.json --out ~/out --vary parameters.n=10:11:0.5");
        List<CSVRecord> rows = rowsOf("out/runs.csv");

        assertThat(rows).map(row -> row.get("step")).containsExactly("0", error == null ? "0" : "", "0");
        if (error != null) {
            assertThat(rows.get(1).get("error")).contains("world.width", error);
        }
    }

    @Test
    void aVariedSpeedIsNotLimitedInSilence() throws IOException {
        writeScenario(
                "'steps': 1, 'world': {'width': 40, 'height': 20}, 'bodies': [{'box': [4, 4], 'at': [9, 9], 'velocity': [1, 0]}]");
        sandlab("sweep ~/a.json --out ~/out --vary bodies.0.velocity.0=8,12");

        assertThat(rowsOf("out/runs.csv"))
                .satisfiesExactly(
                        row -> assertThat(row.get("error")).isEmpty(),
                        row -> assertThat(row.get("error")).contains("in place of 12"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        0.1:0.3:0.1                 | 0.3
        0.1,0.2,0.30000000000000004 | 0.30000000000000004
        """)
    void aNumberIsUsedWithAllItsDigits(String values, String last) throws IOException {
        writeScenario("""
'steps': 0, 'parameters': {'p': 1}, 'world': {'width': 1, 'height': 1}, 'probes': [{'name': 'used', 'measure': 'formula', 'of': 'p'}],
'sweep': {'plots': [{'y': 'used', 'fit': 'line'}]}""");
        succeed("sweep ~/a.json --out ~/out --vary parameters.p=" + values);

        assertThat(rowsOf("out/runs.csv").get(2).toMap())
                .containsEntry("parameters.p", last)
                .containsEntry("used", last);
        assertThat(number(rowsOf("out/graphs/fits.csv").get(0), "slope")).isCloseTo(1, within(1e-9));
    }

    /** Writing to /dev/full fails as on a full disk. It takes the place of one file of the second run. */
    @ParameterizedTest
    @CsvSource({"--fields, .fields.npz", "--frames, .frames.npz", "--every=1, .csv"})
    void aFullDiskStopsTheSweepAtOnce(String flag, String ending) throws IOException {
        assumeTrue(Files.exists(Path.of("/dev/full")), "needs /dev/full");
        writeScenario(DECAY);
        succeed("sweep ~/a.json --out ~/second --seed 2 " + flag);
        succeed("sweep ~/a.json --out ~/out " + flag);
        Path link = Files.createSymbolicLink(
                folder.resolve("out/runs").resolve(runFiles("second", ending).get(0)), Path.of("/dev/full"));
        Result result = sandlab("sweep ~/a.json --out ~/out --seeds 9 --threads 1 " + flag);

        Files.delete(link);

        assertThat(result.status).isEqualTo(2);
        assertThat(result.err).hasLineCount(1).contains("cannot write this file");
        assertThat(runFiles("out", ending)).hasSize(1);
        assertThat(runFiles("out", ".tmp")).isEmpty();
    }

    private List<String> runFiles(String sweep, String ending) throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve(sweep).resolve("runs"))) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(ending))
                    .toList();
        }
    }

    private void writeScenario(String members) throws IOException {
        writeFile("a.json", Worlds.document(members).text());
    }

    private String report() throws IOException {
        return Files.readString(folder.resolve("out/report.html"));
    }

    private List<CSVRecord> rowsOf(String name) throws IOException {
        try (CSVParser rows =
                CSVFormat.DEFAULT.builder().setHeader().get().parse(Files.newBufferedReader(folder.resolve(name)))) {
            return rows.getRecords();
        }
    }

    private static double number(CSVRecord row, String column) {
        return Double.parseDouble(row.get(column));
    }
}
