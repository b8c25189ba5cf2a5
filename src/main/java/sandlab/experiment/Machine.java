package sandlab.experiment;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import sandlab.io.Version;

/** The hardware and software that a benchmark or a sweep ran on. */
public record Machine(String processor, int cores, String system, String jvm, String sandlab) {
    public static Machine current() {
        return new Machine(
                processorName(),
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("os.name") + " " + System.getProperty("os.arch"),
                System.getProperty("java.vm.name") + " " + Runtime.version(),
                Version.number());
    }

    /** Java has no API for the processor's name. Linux has it in a file, and Windows in an environment variable. */
    private static String processorName() {
        try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
            return lines.filter(line -> line.startsWith("model name"))
                    .map(line -> line.substring(line.indexOf(':') + 1).strip())
                    .findFirst()
                    .orElse("unknown processor");
        } catch (IOException notLinux) {
            return System.getenv().getOrDefault("PROCESSOR_IDENTIFIER", "unknown processor");
        }
    }

    @Override
    public String toString() {
        return "sandlab " + sandlab + " on " + processor + ", " + cores + " cores, " + system + ", " + jvm;
    }
}
