package sandlab.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sandlab.document.ScenarioDocument;
import sandlab.engine.Mode;
import sandlab.experiment.Benchmark;
import sandlab.experiment.Machine;
import sandlab.io.BuiltIn;
import sandlab.io.Csv;
import sandlab.io.FileFormat;
import sandlab.io.OutputFile;
import sandlab.scenario.Scenario;
import sandlab.text.EnumNames;
import sandlab.text.NumberFormats;

/** The {@code bench} command, which times scenarios in several modes and with several thread counts. */
@Command(
        name = "bench",
        description = "Times each mode and thread count. Reports the best of three runs, after a warm-up.")
final class BenchCommand extends Subcommand implements Runnable {
    private record Report(int model, Machine machine, List<Benchmark.Result> results) {}

    @Parameters(paramLabel = "FILE", arity = "1..*", description = ScenarioOptions.FILE)
    private List<String> files = new ArrayList<>();

    @Option(names = "--modes", split = ",", paramLabel = "M", description = "Default: all that support the scheme.")
    private List<String> modes = new ArrayList<>();

    @Option(names = "--json", description = "Prints the results as JSON.")
    private boolean json;

    @Option(names = "--csv", paramLabel = "F", description = "Also writes the results as a CSV table.")
    private @Nullable Path csv;

    @Mixin
    private ScenarioOptions options;

    @Override
    public void run() {
        List<List<ScenarioDocument>> byFile =
                files.stream().map(options::openForEachThreadCount).toList();
        List<Scenario> cases = cases(byFile);
        List<Benchmark.Result> results = new ArrayList<>();
        Machine machine = Machine.current();
        try (var outputs = new OutputFiles(
                        byFile.stream().map(documents -> documents.get(0)).toList());
                var progress = new Progress("bench", cases.size() * (Benchmark.TIMED_RUNS + 1L))) {
            outputs.writeAtEnd(csv, FileFormat.CSV, file -> write(results, machine, file));
            cases.forEach(scenario -> results.add(Benchmark.measure(scenario, progress::advance)));

            outputs.commit();
        }
        if (json) {
            out().println(JsonReport.of(new Report(BuiltIn.CATALOGUE.model(), machine, results)));
        } else {
            out().println(machine + ", model " + BuiltIn.CATALOGUE.model());
            print(results);
        }
        long busy = results.stream().filter(Benchmark.Result::busy).count();
        if (busy > 0) {
            err().println("Warning: " + Benchmark.busyWarning(busy, results.size()));
        }
    }

    /** Reads every case before timing any, so that a mistake in the last file is not found only after minutes. */
    private List<Scenario> cases(List<List<ScenarioDocument>> byFile) {
        var unused = new UnusedOverrides(err());
        List<Scenario> cases = new ArrayList<>();
        for (List<ScenarioDocument> documents : byFile) {
            ScenarioDocument first = documents.get(0);
            List<String> chosen = modesFor(first.scenario());
            for (String mode : chosen) {
                documents.forEach(document -> cases.add(ScenarioOptions.inMode(document, mode)));
            }
            documents.forEach(unused::noteReplaced);
            unused.noteReplacedByModes(first, chosen);
            unused.noteUnread(first, "bench", "sweep", "view", "notes");
        }
        return cases;
    }

    private List<String> modesFor(Scenario scenario) {
        Optional<String> asked = options.mode(modes);
        if (!modes.isEmpty()) {
            return modes;
        }
        return asked.map(List::of)
                .orElseGet(() -> Stream.of(Mode.values())
                        .filter(mode -> mode.serves(scenario.rules().scheme()))
                        .map(EnumNames::of)
                        .toList());
    }

    private static void write(List<Benchmark.Result> results, Machine machine, OutputFile file) {
        file.writeLine(
                "scenario,mode,threads,steps,meanStepMillis,p99StepMillis,loadMillis,hash,machine,medianStepMillis,cpuStepMillis,repeatSpread,busy,model");
        for (Benchmark.Result result : results) {
            file.writeLine(Csv.row(List.of(
                    result.scenario(),
                    result.mode(),
                    result.threads(),
                    result.steps(),
                    result.meanStepMillis(),
                    result.p99StepMillis(),
                    result.loadMillis(),
                    result.hash(),
                    machine.toString(),
                    result.medianStepMillis(),
                    result.cpuStepMillis(),
                    result.repeatSpread(),
                    result.busy() ? 1 : 0,
                    BuiltIn.CATALOGUE.model())));
        }
    }

    private void print(List<Benchmark.Result> results) {
        var table = new Table(
                "scenario",
                "mode",
                "threads",
                "steps",
                "mean ms",
                "median ms",
                "p99 ms",
                "cpu ms",
                "spread",
                "load ms",
                "hash");
        for (Benchmark.Result result : results) {
            table.add(
                    result.scenario(),
                    result.mode(),
                    result.threads(),
                    result.steps(),
                    NumberFormats.rounded(result.meanStepMillis()),
                    NumberFormats.rounded(result.medianStepMillis()),
                    NumberFormats.rounded(result.p99StepMillis()),
                    NumberFormats.rounded(result.cpuStepMillis()),
                    Math.round(100 * result.repeatSpread()) + (result.busy() ? "% busy" : "%"),
                    NumberFormats.rounded(result.loadMillis()),
                    result.hash());
        }
        table.print(out());
    }
}
