package sandlab.experiment.sweep;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sandlab.document.SweepAxis;
import sandlab.experiment.Benchmark;
import sandlab.io.Csv;
import sandlab.io.FileProblems;
import sandlab.io.OutputFile;
import sandlab.scenario.Scenario;
import sandlab.scenario.StopCondition;
import sandlab.sim.EndReason;
import sandlab.text.NumberFormats;

/** Writes the CSV tables of a finished sweep, and a self-contained HTML page that shows the results. */
public final class Report {
    private static final int MAX_FRAMES = 24;
    private static final int MAX_ROWS = 300;
    private static final int MAX_SCENARIO_CHARACTERS = 200_000;

    private final Plan plan;
    private final SweepFolder folder;
    private final List<RunOutcome> outcomes;
    private final List<RunGroup> groups;
    private final Graphs graphs;
    private final HtmlPage page = new HtmlPage();

    private Report(Plan plan, SweepFolder folder, List<RunOutcome> outcomes) {
        this.plan = plan;
        this.folder = folder;
        this.outcomes = outcomes;
        groups = RunGroup.of(outcomes);
        graphs = new Graphs(plan, groups);
    }

    public static void write(Plan plan, SweepFolder folder, List<RunOutcome> outcomes, String command) {
        writeTables(plan, folder, outcomes);
        String page = new Report(plan, folder, outcomes).compose(command);
        OutputFile.save(folder.report(), file -> file.writeLine(page));
    }

    /** Writes only the tables, and returns the file that has a row for each run. */
    public static Path writeTables(Plan plan, SweepFolder folder, List<RunOutcome> outcomes) {
        new Tables(plan, folder, outcomes).write();
        return folder.file(SweepFolder.RUNS);
    }

    /** Returns a warning if the machine was busy while any run was timed. */
    public static Optional<String> busyNote(List<RunOutcome> outcomes) {
        long busy = RunOutcome.records(outcomes)
                .filter(done -> done.timings().getOrDefault("busy", 0.0) > 0)
                .count();
        return busy == 0
                ? Optional.empty()
                : Optional.of(Benchmark.busyWarning(busy, outcomes.size()) + " They have a 1 in the column busy of "
                        + SweepFolder.TIMINGS + ".");
    }

    /** Returns a note that counts the runs with warnings, and quotes the first warning. */
    public static Optional<String> warningNote(List<RunOutcome> outcomes) {
        List<RunOutcome> warned = outcomes.stream()
                .filter(outcome -> outcome.record()
                        .filter(done -> !done.warnings().isEmpty())
                        .isPresent())
                .toList();
        return warned.stream()
                .findFirst()
                .map(first -> NumberFormats.count(warned.size()) + " of " + NumberFormats.count(outcomes.size())
                        + " runs gave warnings, which their files in the folder runs list. The first is from "
                        + first.run() + ": "
                        + first.record().orElseThrow().warnings().get(0) + ".");
    }

    private String compose(String command) {
        Scenario scenario = plan.document().scenario();
        page.element("title", scenario.name());
        page.element("h1", scenario.name());
        page.element("p", scenario.description());

        int seeds = plan.spec().seeds();
        page.note(NumberFormats.count(outcomes.size()) + " runs, with " + seeds + (seeds == 1 ? " seed" : " seeds")
                + " for each combination of values. "
                + (seeds == 1
                        ? "One seed cannot show how much a result depends on chance, so there are no error bars."
                        : "Error bars, ± and ranges in brackets show 95% confidence intervals."));
        addStepLimitNote();
        addCutShortNote();
        busyNote(outcomes).ifPresent(page::note);
        warningNote(outcomes).ifPresent(page::note);
        addRuns("Missing runs", RunOutcome::isMissing);
        addRuns("Failed runs", outcome -> outcome.failed() && !outcome.isMissing());
        addGraphs();
        addMeans();
        addFrames();
        addProvenance(command);
        return page.toHtml();
    }

    private void addStepLimitNote() {
        long ranOut = RunOutcome.records(outcomes)
                .filter(done -> done.endedBy() == EndReason.STEPS)
                .count();
        if (ranOut > 0 && !plan.document().scenario().stop().equals(StopCondition.NEVER)) {
            page.note(
                    NumberFormats.count(ranOut)
                            + " of the runs reached the step limit before their stop condition. They are included in the means; see endedBy in runs.csv.");
        }
    }

    private void addCutShortNote() {
        long cutShort = RunOutcome.records(outcomes)
                .filter(done -> !done.reachedItsEnd())
                .count();
        if (cutShort > 0) {
            page.note(
                    NumberFormats.count(cutShort)
                            + " of the runs outgrew the largest world before their end, so they are left out of the means; see endedBy in runs.csv.");
        }
    }

    private void addRuns(String heading, Predicate<RunOutcome> wanted) {
        List<RunOutcome> listed = outcomes.stream().filter(wanted).toList();
        if (!listed.isEmpty()) {
            page.element("h2", heading + ": " + listed.size());
            Stream<String> lines =
                    listed.stream().limit(MAX_ROWS).map(outcome -> outcome.run() + ": " + outcome.error());
            page.element("pre", lines.collect(Collectors.joining("\n")));
        }
    }

    private void addGraphs() {
        Figures.write(
                Stream.concat(graphs.all(folder).stream(), graphs.overTime(folder).stream())
                        .toList(),
                folder,
                page);
        if (graphs.leavesOutProbes()) {
            page.note("Only the first " + Graphs.MAX_DEFAULT_GRAPHS
                    + " graphs of each kind are drawn. The tables have all probes.");
        }
    }

    private void addMeans() {
        List<String> measures = graphs.measures().toList();
        List<SweepAxis> axes = plan.spec().axes();
        page.element("h2", "Means");
        page.within("table", () -> {
            List<String> labels = axes.stream().map(SweepAxis::label).toList();
            page.row("th", new Csv.Header().add("varied", labels).add("probe", measures).names().stream());
            for (RunGroup group : groups.subList(0, Math.min(groups.size(), MAX_ROWS))) {
                Stream<String> values = axes.stream().map(axis -> group.valueOf(axis.path()));
                page.row(
                        "td",
                        Stream.concat(
                                values, measures.stream().map(group::estimate).map(this::format)));
            }
        });
        page.note(
                groups.size() > MAX_ROWS
                        ? "These are the first " + MAX_ROWS + " rows. summary.csv has them all."
                        : "summary.csv has the full statistics, and runs.csv has a row for each run.");
    }

    private void addFrames() {
        page.element("h2", "Final frames");
        int every = Math.max(1, (groups.size() + MAX_FRAMES - 1) / MAX_FRAMES);
        if (every > 1) {
            page.note("One in every " + every + " combinations is shown.");
        }
        page.within("section", () -> {
            for (int i = 0; i < groups.size(); i += every) {
                groups.get(i).outcomes().stream()
                        .map(RunOutcome::run)
                        .filter(run -> Files.exists(folder.frameFile(run)))
                        .findFirst()
                        .ifPresent(run -> page.within("figure", () -> addFrame(run)));
            }
        });
    }

    private void addFrame(Plan.Run run) {

        try {
            page.image("frame", "png", Files.readAllBytes(folder.frameFile(run)), "The last step");
        } catch (IOException e) {
            throw FileProblems.cannot("read", folder.frameFile(run), e);
        }
        page.element("figcaption", run.toString().replace("parameters.", ""));
    }

    private void addProvenance(String command) {
        Plan.Run first = plan.run(0);
        String flags = first.values().stream()
                .map(setting -> " --set " + Shell.quote(setting.path() + "=" + setting.value()))
                .collect(Collectors.joining());
        page.element("h2", "How these results were made");
        page.within("dl", () -> {
            addEntry("Model", String.valueOf(folder.model()));
            addEntry("Started by", folder.firstCommand());
            if (!command.equals(folder.firstCommand())) {
                addEntry("Finished by", command);
            }
            RunOutcome.records(outcomes)
                    .map(RunRecord::machine)
                    .distinct()
                    .forEach(machine -> addEntry("Run with", machine));
            addEntry(
                    "To repeat a run, in this folder"
                            + (folder.isOfAnotherModel() ? ", with a sandlab of that model" : ""),
                    "sandlab run " + SweepFolder.SCENARIO + " --seed " + first.seed() + flags);
        });
        String text = folder.scenarioText();
        if (text.length() > MAX_SCENARIO_CHARACTERS) {
            text = text.substring(0, MAX_SCENARIO_CHARACTERS) + "\n… and the rest is in " + SweepFolder.SCENARIO;
        }
        page.element("pre", text);
    }

    /** Formats a mean with its interval. If some seeds gave no value, it says how many did. */
    private String format(Estimate estimate) {
        if (!Double.isFinite(estimate.mean())) {
            return "";
        }
        int seeds = plan.spec().seeds();
        return NumberFormats.rounded(estimate.mean(), Math.abs(estimate.mean()) < 1e4 ? 4 : 9)
                + intervalOf(estimate)
                + (estimate.count() < seeds ? ", from " + estimate.count() + " of " + seeds + " seeds" : "");
    }

    private static String intervalOf(Estimate estimate) {
        double margin = (estimate.high() - estimate.low()) / 2;
        if (margin == 0 || !Double.isFinite(margin)) {
            return "";
        }
        // Only the interval of a yes or no can reach further to one side.
        return estimate.isZeroOrOne()
                ? " (" + NumberFormats.rounded(estimate.low()) + " to " + NumberFormats.rounded(estimate.high()) + ")"
                : " ± " + NumberFormats.rounded(margin, 2);
    }

    private void addEntry(String term, String text) {
        page.element("dt", term);
        page.element("dd", text);
    }
}
