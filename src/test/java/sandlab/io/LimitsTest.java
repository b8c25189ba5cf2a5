package sandlab.io;

import static org.assertj.core.api.Assertions.assertThat;
import static sandlab.Worlds.problems;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.Worlds;
import sandlab.document.ScenarioDocument;

/** Each limit of {@code docs/scenarios.md}, from the far side. */
class LimitsTest {
    private static final String WORLD = "'world': {'width': 8, 'height': 8}, ";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'bodies': [%s]                                     | {'box': [1, 1], 'at': ['# % 8 + 0.5', 'floor(# / 700) + 0.5']} | 5000
            'events': [{'step': 1, 'bodies': [%s]}]            | {'box': [1, 1], 'at': ['# % 8 + 0.5', 'floor(# / 700) + 0.5']} | 5000
            'probes': [%s]                                     | {'name': 'p#', 'measure': 'count'}                     | 1000
            'parameters': {%s}                                 | 'p#': 1                                                | 1000
            'materials': {%s}                                  | 'm#': {'like': 'sand'}                                 | 200
            'reactions': [%s]                                  | {'cell': 'oil', 'meets': 'mud', 'becomes': 'sand'}     | 4000
            'paint': [{'material': 'sand', 'polygon': [%s]}]   | [#, 1]                                                 | 10000
            'sweep': {'vary': {%s}}                            | 'parameters.p#': [1]                                   | 100
            """)
    void aListMayReachItsLimitAndNotPassIt(String members, String item, int most) {
        IntFunction<ScenarioDocument> with = count -> Worlds.document(WORLD
                + members.formatted(IntStream.range(0, count)
                        .mapToObj(i -> item.replace("#", String.valueOf(i)))
                        .collect(Collectors.joining(", "))));
        with.apply(most).scenario();
        assertThat(problems(() -> with.apply(most + 1).scenario()))
                .singleElement()
                .asString()
                .contains(most + " ", "at most", "leave some out");
    }

    @Test
    void theProbesMayMeasureAMillionHeightsAndNoMore() {
        IntFunction<ScenarioDocument> with = width -> Worlds.document(IntStream.range(0, 1000)
                .mapToObj(i -> "{'name': 'p" + i + "', 'measure': 'heights'}")
                .collect(Collectors.joining(", ", "'world': {'width': " + width + ", 'height': 1}, 'probes': [", "]")));
        with.apply(1000).scenario();
        assertThat(problems(() -> with.apply(16384).scenario()))
                .singleElement()
                .asString()
                .contains("probes[61]", "more than 1,000,000 heights");
    }

    @Test
    void aFileThatIsTooLargeIsRefused() throws IOException {
        Path huge = folder.resolve("huge");
        try (var file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength((64 << 20) + 1);
        }
        assertThat(problems(() -> ScenarioDocument.read(huge)))
                .singleElement()
                .asString()
                .contains("64 MB at most");
        assertThat(problems(() -> withImage("huge"))).singleElement().asString().contains("32 MB at most", "scale");
    }

    @Test
    void theLargestImageFitsInsideAFileAsOneString() {
        String text = "a".repeat((32 << 20) / 3 * 4 + 30);
        assertThat(Worlds.document(WORLD + "'$schema': '" + text + "'")
                        .scenario()
                        .name())
                .isEqualTo("test");
    }

    @Test
    void anImageIsRefusedByTheSizeInItsHeader() throws IOException {
        var png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB), "png", png);
        Files.write(
                folder.resolve("a.png"),
                ByteBuffer.wrap(png.toByteArray())
                        .putInt(16, 9000)
                        .putInt(20, 9000)
                        .array());
        assertThat(problems(() -> withImage("a.png")))
                .singleElement()
                .asString()
                .contains("9000 by 9000", "scale it down");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "file:///a.png",
                "file:/a.png",
                "jar:file:/a.jar!/a.png",
                "https://sandlab.invalid/a.png",
                "//sandlab.invalid/a.png",
                "\\\\\\\\sandlab.invalid\\\\a.png"
            })
    void anImageIsNeverAnAddress(String name) {
        assertThat(problems(() -> withImage(name))).singleElement().asString().contains("not an address");
    }

    @Test
    void aStateIsNotUnpackedWithoutEnd() throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var out = new DeflaterOutputStream(packed)) {
            for (int megabytes = 0; megabytes < 257; megabytes++) {
                out.write(new byte[1 << 20]);
            }
        }
        String state = Base64.getEncoder().encodeToString(packed.toByteArray());
        assertThat(problems(() ->
                        Worlds.scenario(WORLD + "'checkpoint': {'version': 1, 'step': 0, 'state': ['" + state + "']}")))
                .singleElement()
                .asString()
                .contains("much larger world");
    }

    @Test
    void problemsEndAfterAHundred() {
        assertThat(problems(() -> Worlds.scenario(WORLD + "'paint': [" + "7, ".repeat(50_000) + "]")))
                .hasSize(101)
                .last()
                .asString()
                .contains("more problems");
    }

    @Test
    void aPathIsNoDeeperThanAFile() {
        ScenarioDocument document =
                Worlds.document(WORLD + "'view': {'panes': [{}, {'set': {'" + "a.".repeat(20_000) + "a': 1}}]}");
        assertThat(problems(document::panes)).singleElement().asString().contains("32 parts");
    }

    @Test
    void aProblemIsOneShortLineWhateverItQuotes() {
        String odd = "'parameters': {'a\\u001b\\u009b\\n" + "b".repeat(40_000) + "': 1}";
        assertThat(problems(() -> Worlds.scenario(WORLD + odd)))
                .singleElement()
                .asString()
                .matches("\\P{Cc}{1,1600}")
                .contains("a name must start with a letter");
    }

    private void withImage(String name) {
        ScenarioDocument.parse(
                        folder.resolve("a.json").toString(),
                        Worlds.document(WORLD + "'paint': [{'image': '" + name + "'}]")
                                .text())
                .scenario();
    }
}
