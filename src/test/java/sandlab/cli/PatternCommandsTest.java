package sandlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PatternCommandsTest extends CommandFixture {
    private static final String SPACESHIP = "x = 5, y = 4, rule = B3/S23\nbo2bo$o4b$o3bo$4o!";
    private static final String REPLICATOR = "x = 5, y = 5, rule = B36/S23\n2b3o$bo2bo$o3bo$o2bo$3o!";

    /** The populations are those that bgolly gives. */
    @Test
    void aPatternHasAllTheRoomThatItNeeds() throws IOException {
        writeFile("ship.rle", SPACESHIP);
        writeFile("acorn.rle", "bo$3bo$2o2b3o!");
        assertThat(succeed("run ~/ship.rle").out).contains("population: 9\n");
        assertThat(succeed("run ~/acorn.rle --steps 5206").out).contains("population: 633\n");
    }

    @Test
    void aSweepRunsEachPatternUnderItsOwnRule() throws IOException {
        writeFile("ship.rle", SPACESHIP);
        writeFile("high.rle", REPLICATOR);
        writeFile("brain.rle", "x = 2, y = 1, rule = /2/3:T9,9\n2A!");
        assertThat(succeed("sweep ~/ship.rle --out ~/s --steps 40 --vary paint.0.pattern=ship.rle,high.rle,brain.rle")
                        .err)
                .doesNotContain("warning");
        for (String name : List.of("ship.rle", "high.rle", "brain.rle")) {
            String hash = StringUtils.substringBetween(succeed("run ~/" + name + " --steps 40").out, "hash ", "\n");
            assertThat(linesOf("s/runs.csv")).anyMatch(row -> row.contains(name) && row.contains(hash));
            assertThat(succeed("run ~/s/scenario.json --set paint.0.pattern=../" + name).out)
                    .contains(hash);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"B3/S23", "B36/S23:T9,8", "B3/S23:P7,10", "B2/S013V:T0,9", "345/2/30:P9,0", "B0/S:T8,8"})
    void aSavedPatternGoesOnAsTheRunDoes(String rule) throws IOException {
        writeFile("a.rle", REPLICATOR.replace("B36/S23", rule));
        succeed("run ~/a.rle --steps 33 --save ~/half.rle");
        succeed("run ~/half.rle --steps 10 --save ~/continued.rle");
        succeed("run ~/a.rle --steps 43 --save ~/whole.rle");
        Function<List<String>, List<String>> cells = lines -> lines.stream()
                .filter(line -> !line.startsWith(
                                rule.contains("0,") || rule.endsWith(",0") || !rule.contains(":") ? "#" : "#C ")
                        && !line.startsWith("#N"))
                .toList();
        assertThat(cells.apply(linesOf("continued.rle")))
                .isEqualTo(cells.apply(linesOf("whole.rle")))
                .anyMatch(line -> line.endsWith("rule = " + rule))
                .allMatch(line -> line.length() <= 70);
    }

    @Test
    void aHandWrittenLifeIsSavedAsAPattern() throws IOException {
        succeed("run life --steps 0 --save ~/gun.rle");
        assertThat(linesOf("gun.rle").get(3)).startsWith("x = ").contains("rule = B3/S23");
        assertThat(sandlab("run life --steps 0 --save ~/a.rle --set paint.0={\"rows\":[\"s\"]}").err)
                .contains("it holds sand");
    }

    @ParameterizedTest
    @CsvSource({
        "hourglass --save ~/a.rle, not one stage with a Life-like",
        "life --save ~/a.cells, cannot end in .cells",
        "life --save ~/a.json.gz, cannot end in .gz",
        "life --png ~/a.JPG, let it end in .png",
        "life --csv ~/a.xlsx, let it end in .csv",
        "life --grid ~/a.rle, plain text",
        "life --frames ~/a.npy, let it end in .npz"
    })
    void noOutputGetsTheEndingOfAnotherFormat(String arguments, String message) {
        Result result = sandlab("run " + arguments);
        assertThat(result.status).isEqualTo(2);
        assertThat(result.err).contains(message);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aRunThatOutgrowsTheLargestWorldSaysSo() throws IOException {
        writeFile("a.json", """
            {"version": 3, "steps": 9000, "world": {"width": 8, "height": 1, "edges": {"right": "endless"}}, "paint": [{"rows": ["#"]}],
             "stages": [{"rules": [{"before": ["#...."], "after": ["....#"]}]}]}""");
        Result result = succeed("run ~/a.json --json");
        assertThat(result.out).contains("\"endedBy\": \"edge\"");
        assertThat(result.err).contains("cannot grow any further");
        succeed("sweep ~/a.json --out ~/s --every 1000");
        assertThat(linesOf("s/runs.csv").get(1)).contains(",edge,");
    }
}
