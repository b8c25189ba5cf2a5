package sandlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.Programs;
import sandlab.Worlds;

class RecordingTest extends CommandFixture {

    @Test
    void theFilesAreTheSameInEveryModeAndTheRunIsNotChanged() throws Exception {
        String hash = succeed("run cascade --steps 80").out.lines().findFirst().orElseThrow();
        Set<List<String>> contents = new HashSet<>();
        for (String mode : List.of("naive", "dirty-rect", "bitwise")) {
            assertThat(succeed(
                                    "run cascade --steps 80 --frames ~/f.npz --every 9 --fields ~/g.npz --from 5 --threads 2 --mode "
                                            + mode)
                            .out)
                    .startsWith(hash);
            contents.add(List.of(
                    checksum("f.npz", "cells"),
                    checksum("g.npz", "occupancy"),
                    checksum("g.npz", "flow_x"),
                    checksum("g.npz", "flow_y")));
        }
        assertThat(contents).hasSize(1);
    }

    private String checksum(String file, String array) throws IOException {
        try (var zip = new ZipFile(folder.resolve(file).toFile())) {
            return Long.toHexString(zip.getEntry(array + ".npy").getCrc());
        }
    }

    @Test
    void twoThousandFramesOfALargeWorldFitInASmallHeap() throws Exception {
        Process process = Programs.java(
                        folder,
                        "-Xmx256m",
                        Main.class.getName(),
                        "run",
                        "trickle",
                        "--steps",
                        "1999",
                        "--frames",
                        "f.npz")
                .start();

        assertThat(process.waitFor())
                .as(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .isZero();
        try (var zip = new ZipFile(folder.resolve("f.npz").toFile())) {
            assertThat(zip.getEntry("cells.npy").getSize()).isEqualTo(128 + 2000L * 1024 * 1024);
        }
    }

    /** A limit on the size of a file makes a write fail halfway, as a full disk does. */
    @ParameterizedTest
    @ValueSource(strings = {"--frames", "--fields"})
    @EnabledOnOs(OS.LINUX)
    void aWriteThatFailsLeavesTheOlderFileWhole(String flag) throws Exception {
        writeFile("f.npz", "older");
        ProcessBuilder builder = Programs.java(
                folder, "-XX:-UsePerfData", Main.class.getName(), "run", "avalanche", "--steps", "5", flag, "f.npz");
        builder.command().addAll(0, List.of("bash", "-c", "ulimit -f 64; exec \"$@\"", "bash"));
        Process process = builder.start();

        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("f.npz", "cannot write");
        assertThat(process.waitFor()).isEqualTo(2);
        assertThat(linesOf("f.npz")).containsExactly("older");
        assertThat(folder.toFile().list()).containsExactly("f.npz");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --avalanches ~/a.csv          | 2 | "when": "rest"
            --fields ~/f.npz --from 9     | 2 | the run ends at step 9
            --frames ~/f.npz --every 0    | 2 | --every 0
            --png ~/a.png --scale 1.5     | 2 | --scale 1.5
            --every 3                     | 0 | --every has no effect
            --frames ~/f.npz --from 3     | 0 | --from has no effect
            --flat                        | 0 | --flat have no effect
            """)
    void aFlagThatCannotWorkIsNamed(String flags, int status, String message) {
        Result result = sandlab("run hourglass --steps 9 " + flags);

        assertThat(result.status).isEqualTo(status);
        assertThat(result.err).contains(message);
    }

    @Test
    void aSweepWritesEachRunsFilesAndDoesARunAgainIfOneIsMissing() throws Exception {
        String sweep = "sweep sandpile --out ~/s --vary parameters.size=16 --seeds 2 --steps 3000 --from 10";
        succeed(sweep);
        assertThat(succeed(sweep + " --fields").out).contains("2 done now");
        assertThat(linesOf("s/runs.csv").get(0)).endsWith("endedBy,fields,avalanches,model");
        String avalanches = StringUtils.substringAfterLast(
                StringUtils.substringBeforeLast(linesOf("s/runs.csv").get(2), ","), ",");
        succeed("run ~/s/scenario.json --set parameters.size=16 --seed 2 --from 10 --avalanches ~/a.csv");

        assertThat(linesOf("s/" + avalanches)).hasSizeGreaterThan(20).isEqualTo(linesOf("a.csv"));
        assertThat(folder.resolve("s/graphs").toFile().list())
                .contains("graph-1.svg", "graph-1.csv", "graph-3.svg", "fits.csv");
        assertThat(sandlab(sweep.replace("--from 10", "--from 20")).err).contains("--from");

        succeed(sweep + " --set sweep.plots=[{\"histogram\":\"threes\"}]");
        assertThat(folder.resolve("s/graphs").toFile().list()).containsExactlyInAnyOrder("graph-1.svg", "graph-1.csv");
    }

    @Test
    void aFlatPictureReadsBackAsTheSameMaterialsEvenIfTwoHaveOneColour() throws Exception {
        String start =
                "{\"version\": 3, \"steps\": 0, \"world\": {\"width\": 5, \"height\": 2}, \"materials\": {\"grit\": {\"like\": \"sand\", \"symbol\": \"g\"}}, \"paint\": ";
        writeFile("a.json", start + "[{\"rows\": [\"sgLf~\", \"#.w*,\"]}]}");
        writeFile("b.json", start + "[{\"image\": \"flat.png\"}]}");
        succeed("run ~/a.json --png ~/flat.png --flat");
        succeed("run ~/b.json --grid ~/grid.txt");

        assertThat(linesOf("grid.txt")).containsExactly("sgLf~", "#.w*,");
    }

    @Test
    void picturesTakeTheirScaleAndInterval() throws Exception {
        succeed("run pipe --steps 10 --png ~/a.png --gif ~/a.gif --scale 3 --every 4 --flat");
        BufferedImage png = ImageIO.read(folder.resolve("a.png").toFile());
        ImageReader gif = ImageIO.getImageReadersByFormatName("gif").next();
        try (var in = ImageIO.createImageInputStream(folder.resolve("a.gif").toFile())) {
            gif.setInput(in);

            assertThat(gif.getNumImages(true)).as("steps 0, 4, 8 and 10").isEqualTo(4);
            assertThat(List.of(png.getWidth(), png.getHeight(), gif.getWidth(0), gif.getHeight(0)))
                    .containsExactly(48, 600, 48, 600);
            assertThat(gif.read(3).getRGB(0, 0, 48, 600, null, 0, 48))
                    .isEqualTo(png.getRGB(0, 0, 48, 600, null, 0, 48));
        }
    }

    /** Each drop is followed by one change, which is made by a later stage, by an earlier one, or by a reaction. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "'stages': [DROP, CLEAR]",
                "'stages': [CLEAR, DROP]",
                "'stages': [DROP], 'reactions': [{'cell': 'stone', 'becomes': 'empty'}]"
            })
    void anAvalancheHasTheSameSizeWhereverItsStageStands(String members) throws Exception {
        writeFile(
                "a.json",
                Worlds.document("'steps': 20, 'world': {'width': 4, 'height': 4}, "
                                + members.replace(
                                                "DROP",
                                                "{'when': 'rest', 'rules': [{'before': ['.'], 'after': ['#']}]}")
                                        .replace("CLEAR", "{'rules': [{'before': ['#'], 'after': ['.']}]}"))
                        .text());
        succeed("run ~/a.json --avalanches ~/a.csv");
        assertThat(linesOf("a.csv").stream().skip(1)).hasSizeGreaterThan(5).allMatch(row -> row.matches("\\d+,1,1,.*"));
    }
}
