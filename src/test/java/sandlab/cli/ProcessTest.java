package sandlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sandlab.Programs;

/** What only a process of its own can show. */
class ProcessTest {
    @TempDir
    Path folder;

    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoDisplayOpenPointsToRun() throws Exception {
        for (String words : List.of(" open cup", "")) {
            List<String> line = new ArrayList<>(List.of("-Duser.home=" + folder));
            line.addAll(List.of((Main.class.getName() + words).split(" ")));
            ProcessBuilder open = Programs.java(folder, line.toArray(String[]::new));
            open.environment().keySet().removeAll(Set.of("DISPLAY", "WAYLAND_DISPLAY"));

            assertThat(refusal(open)).as(words).contains("display", "\"sandlab run FILE\"");
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void picturesAreDrawnEvenIfTheDisplayIsGone() throws Exception {
        for (String words : List.of("compare cup --gif a.gif", "sweep percolation --seeds 1 --out results")) {
            String line = Main.class.getName() + " " + words + " --steps 1";
            ProcessBuilder command = Programs.java(folder, line.split(" "));
            command.environment().put("DISPLAY", ":987");
            Process process = command.start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(process.waitFor()).as(output).isZero();
        }
        assertThat(ImageIO.read(folder.resolve("a.gif").toFile())).isNotNull();
        assertThat(folder.resolve("results/report.html"))
                .content(StandardCharsets.UTF_8)
                .contains("svg+xml")
                .doesNotContain("could not be drawn");
    }

    @Test
    void aWorldThatPassesTheHeapSaysHowToAllowMore() throws Exception {
        ProcessBuilder run = Programs.java(folder, "-Xmx48m", Main.class.getName(), "run", "avalanche-4096");
        assertThat(refusal(run)).contains("out of memory", "-Xmx8g");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void resultsThatAFullDiskSwallowsAreNoSuccess() throws Exception {
        ProcessBuilder run = Programs.java(folder, Main.class.getName(), "run", "cup", "--steps", "1", "--json");
        assertThat(refusal(run.redirectOutput(new File("/dev/full")))).contains("could not be written");
    }

    private static String refusal(ProcessBuilder command) throws Exception {
        Process process = command.redirectErrorStream(false).start();
        String errors = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(errors).isEqualTo(2);
        assertThat(errors).doesNotContain("\tat ");
        return errors;
    }
}
