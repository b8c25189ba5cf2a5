package sandlab.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sandlab.Programs;
import sandlab.api.Sandbox;
import sandlab.cli.Main;

/** A JVM without the processor's own {@code Math.sin} stands in for another platform.  */
class PlatformTest {
    @TempDir
    Path folder;

    @Test
    void aThrowThatFormulasAimHasOneHash() throws Exception {
        assertHashEverywhere("61f2af04ba19e768", """
                {"version": 3, "steps": 400, "parameters": {"a": 53}, "world": {"width": 200, "height": 120},
                 "paint": [{"material": "sand", "rect": [0, 90, 200, 30]}],
                 "bodies": [{"name": "b", "box": [10, 6], "at": [20, 60], "density": 2000,
                             "velocity": ["2*cos(a*pi/180)", "-2*sin(a*pi/180)"]}]}""");
    }

    @Test
    void planksThatDyn4jTurnsAsItPushesThemApartHaveOneHash() throws Exception {
        String planks = IntStream.range(0, 20)
                .mapToObj(i -> "{\"box\": [6, 2], \"at\": [30, 30], \"angle\": " + 17 * i + "}")
                .collect(Collectors.joining(", "));
        assertHashEverywhere("ebae06d6ade5437b", """
                {"version": 3, "steps": 60, "world": {"width": 60, "height": 60}, "bodies": [%s]}""".formatted(planks));
    }

    private void assertHashEverywhere(String hash, String scenario) throws Exception {
        Path file = Files.writeString(folder.resolve("scenario.json"), scenario);
        try (Sandbox run = Sandbox.load(file.toString())) {
            run.finish();
            assertThat(run.hash()).isEqualTo(hash);
        }
        Process other = Programs.java(
                        folder,
                        "-XX:+IgnoreUnrecognizedVMOptions",
                        "-XX:+UnlockDiagnosticVMOptions",
                        "-XX:-UseLibmIntrinsic",
                        Main.class.getName(),
                        "run",
                        "scenario.json",
                        "--json")
                .start();
        assertThat(new String(other.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains(hash);
        assertThat(other.waitFor()).isZero();
    }
}
