package sandlab.benchmark;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.stage.Window;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import sandlab.cli.Main;
import sandlab.text.NumberFormats;

/** Opens the window in a new JVM, with no display, and reads its status line. */
public final class WindowProbe {
    private static final int RUNS = 3;
    private static final int SECONDS = 20;
    private static final Pattern STEP = Pattern.compile("^step ([1-9])");
    private static final Pattern FRAMES = Pattern.compile("(\\d+) frames/s");

    private WindowProbe() {}

    static Table table() throws IOException, InterruptedException {
        List<Double> starts = new ArrayList<>();
        List<Double> frames = new ArrayList<>();
        for (int i = 0; i < RUNS; i++) {
            String[] result = runInNewJvm().split(" ", -1);
            starts.add(Double.valueOf(result[0]));
            frames.add(Double.valueOf(result[1]));
        }
        var table = new Table(List.of("What", "Figure"));
        table.add(List.of("Seconds from the start of Java until the world moves", median(starts)));
        table.add(List.of("Frames a second, over the first " + SECONDS + " seconds", median(frames)));
        table.add(List.of(
                "Milliseconds to copy all cells of `avalanche` for the window", pixelMillis("copyForTheWindow")));
        table.add(List.of("Milliseconds to turn them all into pixels", pixelMillis("colour")));
        return table;
    }

    private static String median(List<Double> values) {
        return NumberFormats.rounded(values.stream().sorted().toList().get(values.size() / 2), 2);
    }

    private static String pixelMillis(String method) {
        return median(Stream.generate(() -> Timings.millisOf(PixelBenchmark.class, method, 3, new OptionsBuilder()))
                .limit(RUNS)
                .toList());
    }

    private static String runInNewJvm() throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Duser.home="
                                + Files.createTempDirectory(Path.of("target"), "home")
                                        .toAbsolutePath(),
                        "-Dglass.platform=Monocle",
                        "-Dmonocle.platform=Headless",
                        "-Dheadless.geometry=1920x1080-32",
                        "-Dprism.order=sw",
                        "-cp",
                        System.getProperty("java.class.path"),
                        WindowProbe.class.getName())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException("The window did not open");
        }
        return output.strip();
    }

    /** Prints the seconds until the first step is shown, and the mean frame rate after that. */
    public static void main(String[] arguments) throws InterruptedException {
        var window = new Thread(() -> Main.main(new String[] {"open", "--compare"}));
        window.start();
        while (Window.getWindows().isEmpty() || numberOnScreen(STEP).isEmpty()) {
            Thread.sleep(20);
        }
        double start = ManagementFactory.getRuntimeMXBean().getUptime() / 1000.0;
        List<Integer> rates = new ArrayList<>();
        for (int second = 0; second < SECONDS; second++) {
            Thread.sleep(1000);
            numberOnScreen(FRAMES).ifPresent(rates::add);
        }
        System.out.println(
                start + " " + rates.stream().mapToInt(rate -> rate).average().orElseThrow());
        // An orderly exit would make JavaFX complain about the frame that it is drawing.
        Runtime.getRuntime().halt(0);
    }

    private static Optional<Integer> numberOnScreen(Pattern pattern) {
        return CompletableFuture.supplyAsync(
                        () -> Window.getWindows().get(0).getScene().getRoot().lookupAll(".label").stream()
                                .filter(Label.class::isInstance)
                                .map(label -> pattern.matcher(String.valueOf(((Label) label).getText())))
                                .filter(Matcher::find)
                                .map(found -> Integer.valueOf(found.group(1)))
                                .findFirst(),
                        Platform::runLater)
                .join();
    }
}
