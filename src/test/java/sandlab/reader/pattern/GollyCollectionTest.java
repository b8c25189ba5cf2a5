package sandlab.reader.pattern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sandlab.api.Sandbox;
import sandlab.document.ScenarioDocument;
import sandlab.text.InputException;

/** Runs the patterns that come with Golly, beside its program {@code bgolly}. Debian's package {@code golly} has both. */
@Tag("slow")
class GollyCollectionTest {
    private static final Path PATTERNS = Path.of("/usr/share/golly/Patterns");
    private static final Pattern POPULATION = Pattern.compile("(?m)^([\\d,]+): ([\\d,]+)$");

    @TempDir
    Path folder;

    @Test
    void everyPatternThatOpensHasGollysPopulation() throws Exception {
        Assumptions.assumeTrue(
                Files.isDirectory(PATTERNS) || System.getenv("SANDLAB_TEST_GOLLY") != null, "needs Golly");
        Path half = folder.resolve("half.rle");
        int opened = 0;
        try (Stream<Path> files = Files.walk(PATTERNS)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                if (catchThrowableOfType(InputException.class, () -> ScenarioDocument.read(file)) == null) {
                    try (Sandbox run = Sandbox.load(file.toString())) {
                        run.advance(500);
                        run.save(half);
                        run.advance(500);
                        long population = run.materials().stream()
                                .filter(name -> name.matches("live|dying-\\d+"))
                                .mapToLong(run::count)
                                .sum();
                        assertThat(List.of(populationAfter(1000, file), populationAfter(500, half)))
                                .as("%s", file)
                                .containsOnly(population);
                        opened++;
                    }
                }
            }
        }
        assertThat(opened).isGreaterThan(150);
    }

    private static long populationAfter(int steps, Path file) throws IOException {
        for (String algorithm : List.of("QuickLife", "Generations")) {
            // A file can start at any generation, and bgolly is told at which one to stop.
            Optional<MatchResult> start = lastLine(algorithm, 0, file);
            if (start.isPresent()) {
                return number(lastLine(algorithm, number(start.get().group(1)) + steps, file)
                        .orElseThrow()
                        .group(2));
            }
        }
        throw new AssertionError("bgolly cannot read " + file);
    }

    private static Optional<MatchResult> lastLine(String algorithm, long generation, Path file) throws IOException {
        Process golly = new ProcessBuilder("bgolly", "-a", algorithm, "-m", String.valueOf(generation), file.toString())
                .redirectErrorStream(true)
                .start();
        return POPULATION
                .matcher(new String(golly.getInputStream().readAllBytes(), StandardCharsets.ISO_8859_1))
                .results()
                .reduce((first, last) -> last);
    }

    private static long number(String text) {
        return Long.parseLong(text.replace(",", ""));
    }
}
