package sandlab.experiment.sweep;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import sandlab.document.SweepAxis;
import sandlab.io.Csv;
import sandlab.io.OutputFile;
import sandlab.json.Setting;
import sandlab.text.EnumNames;

/** Writes a sweep's results as CSV tables. Only the timings depend on the machine, the threads or the shards. */
record Tables(Plan plan, SweepFolder folder, List<RunOutcome> outcomes) {
    void write() {
        List<String> probes = columns(RunRecord::readings);
        boolean anyFailed = outcomes.stream().anyMatch(RunOutcome::failed);
        Csv.Header runs = header("seed", "step", "hash").add("probe", probes).add("endedBy");
        plan.recordings().forEach(kind -> runs.add(EnumNames.of(kind)));
        table(
                SweepFolder.RUNS,
                anyFailed ? runs.add("model", "error") : runs.add("model"),
                outcomes.stream().map(outcome -> runRow(outcome, probes, anyFailed)));
        List<RunGroup> groups = RunGroup.of(outcomes);
        table(
                SweepFolder.SUMMARY,
                header("measure", "n", "mean", "sd", "ci95Low", "ci95High"),
                groups.stream().flatMap(Tables::summary));
        if (plan.spec().every() > 0) {
            OutputFile.save(folder.file(SweepFolder.SERIES), file -> writeSeries(groups, probes, file));
        }
        if (plan.spec().timed()) {
            List<String> timings = columns(RunRecord::timings);
            table(
                    SweepFolder.TIMINGS,
                    header("seed").add("timing", timings),
                    outcomes.stream()
                            .map(outcome -> join(
                                    valuesAndSeed(outcome.run()),
                                    pick(
                                            outcome.record()
                                                    .map(RunRecord::timings)
                                                    .orElse(Map.of()),
                                            timings))));
        }
    }

    private void writeSeries(List<RunGroup> groups, List<String> probes, OutputFile file) {
        file.writeLine(header("seed", "step").add("probe", probes).row());
        for (RunGroup group : groups) {
            var series = new GroupSeries(plan, folder, group);
            for (RunOutcome outcome : group.outcomes()) {
                List<Object> run = valuesAndSeed(outcome.run());
                series.forEach(
                        outcome,
                        (step, readings) -> file.writeLine(Csv.row(join(run, List.of(step), pick(readings, probes)))));
            }
        }
    }

    private List<Object> runRow(RunOutcome outcome, List<String> probes, boolean withError) {
        Optional<RunRecord> record = outcome.record();
        return join(
                valuesAndSeed(outcome.run()),
                record.<List<?>>map(done -> List.of(done.step(), done.hash())).orElse(List.of("", "")),
                pick(outcome.measures(), probes),
                List.of(record.map(done -> EnumNames.of(done.endedBy())).orElse("")),
                plan.recordings().stream()
                        .map(kind -> outcome.failed()
                                ? ""
                                : "runs/" + folder.dataFile(outcome.run(), kind).getFileName())
                        .toList(),
                List.of(folder.model()),
                withError ? List.of(outcome.error()) : List.of());
    }

    private static Stream<List<Object>> summary(RunGroup group) {
        return group.estimates().entrySet().stream().map(entry -> {
            Estimate estimate = entry.getValue();
            List<?> statistics = List.of(entry.getKey(), estimate.count(), estimate.mean(), estimate.deviation());
            List<Double> interval = List.of(estimate.low(), estimate.high());
            return join(values(group.first()), statistics, interval);
        });
    }

    /** Returns the columns found in any run. Runs can differ, for example if the width of a heights probe is varied. */
    private List<String> columns(Function<RunRecord, Map<String, Double>> part) {
        return RunOutcome.records(outcomes)
                .flatMap(done -> part.apply(done).keySet().stream())
                .distinct()
                .toList();
    }

    private void table(String name, Csv.Header header, Stream<List<Object>> rows) {
        OutputFile.save(folder.file(name), file -> {
            file.writeLine(header.row());
            rows.forEach(row -> file.writeLine(Csv.row(row)));
        });
    }

    /** Starts a header with the varied paths, and then the given columns. */
    private Csv.Header header(String... columns) {
        List<String> paths = plan.spec().axes().stream().map(SweepAxis::path).toList();
        return new Csv.Header().add("varied", paths).add(columns);
    }

    private static List<Object> valuesAndSeed(Plan.Run run) {
        return join(values(run), List.of(run.seed()));
    }

    /** Returns a run's values, with numbers parsed. As text, "-1" would be escaped like a spreadsheet formula. */
    private static List<Object> values(Plan.Run run) {
        return run.values().stream()
                .map(Setting::value)
                .map(value ->
                        SweepAxis.number(value).<Object>map(number -> number).orElse(value))
                .toList();
    }

    private static List<Double> pick(Map<String, Double> values, List<String> columns) {
        return columns.stream()
                .map(column -> values.getOrDefault(column, Double.NaN))
                .toList();
    }

    private static List<Object> join(List<?>... parts) {
        return Stream.of(parts).<Object>flatMap(List::stream).toList();
    }
}
