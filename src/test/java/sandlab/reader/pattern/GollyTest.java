package sandlab.reader.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sandlab.api.Sandbox;
import sandlab.grid.Point;
import sandlab.grid.Rect;

/** Random soups against Golly. Each count and checksum is that of the cells that {@code bgolly -m STEPS} wrote. */
class GollyTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            B3/S23:T70,50        | 1 | 300 | 106  | 2557611074
            B36/S23:T70,50       | 2 | 200 | 240  | 3551617597
            B3678/S34678:P70,50  | 3 | 100 | 344  | 1027824244
            B2/S013V:T70,50      | 4 | 100 | 1215 | 1519704733
            /2/3:T70,50          | 5 | 30  | 207  | 770900525
            345/2/4:T70,50       | 6 | 100 | 151  | 1188650062
            23/3                 | 7 | 30  | 578  | 3770240554
            3457/357/5           | 8 | 30  | 2068 | 1306290386
            """)
    void everyModeHasGollysCells(String rule, int seed, int steps, int count, long checksum) throws IOException {
        Path file = Files.writeString(folder.resolve("soup.rle"), soup(rule, seed));
        // Nothing travels faster than a cell in each step, so an endless world can be this small.
        List<String> size = rule.contains(":") ? List.of() : List.of("world.width=140", "world.height=120");
        for (String mode : List.of("naive", "dirty-rect", "bitwise")) {
            String[] settings = Stream.concat(size.stream(), Stream.of("engine.mode=" + mode))
                    .toArray(String[]::new);
            try (Sandbox run = Sandbox.load(file.toString(), settings)) {
                run.advance(steps);
                List<String> cells = cellsFromTheirCorner(run);
                var crc = new CRC32();
                crc.update(String.join("", cells).getBytes(StandardCharsets.UTF_8));
                assertThat(cells.size()).as(mode).isEqualTo(count);
                assertThat(crc.getValue()).as(mode).isEqualTo(checksum);
            }
        }
    }

    private static String soup(String rule, int seed) {
        var text = new StringBuilder("x = 70, y = 50, rule = " + rule + "\n");
        int random = seed;
        for (int cell = 1; cell <= 70 * 50; cell++) {
            random = (random * 1_103_515_245 + 12_345) & Integer.MAX_VALUE;
            text.append((random >> 16 & 1) == 1 ? 'o' : 'b').append(cell % 70 == 0 ? "$\n" : "");
        }
        return text + "!";
    }

    private static List<String> cellsFromTheirCorner(Sandbox run) {
        List<Point> places = new ArrayList<>();
        new Rect(0, 0, run.width(), run.height()).forEachCell((x, y) -> {
            if (!run.materialAt(x, y).equals("empty")) {
                places.add(new Point(x, y));
            }
        });
        int left = places.stream().mapToInt(Point::x).min().orElseThrow();
        int top = places.get(0).y();
        return places.stream()
                .map(at -> (at.x() - left) + "," + (at.y() - top) + "," + stateOf(run.materialAt(at.x(), at.y())) + ";")
                .toList();
    }

    private static int stateOf(String material) {
        return material.equals("live") ? 1 : 1 + Integer.parseInt(material.substring("dying-".length()));
    }
}
