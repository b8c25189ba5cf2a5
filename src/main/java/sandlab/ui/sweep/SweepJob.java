package sandlab.ui.sweep;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.application.Platform;
import sandlab.document.ScenarioDocument;
import sandlab.document.SweepAxis;
import sandlab.document.SweepSpec;
import sandlab.experiment.sweep.FolderNames;
import sandlab.experiment.sweep.Plan;
import sandlab.experiment.sweep.Report;
import sandlab.experiment.sweep.RunGroup;
import sandlab.experiment.sweep.RunOutcome;
import sandlab.experiment.sweep.Shard;
import sandlab.experiment.sweep.SweepFolder;
import sandlab.experiment.sweep.SweepRunner;
import sandlab.json.Setting;
import sandlab.session.rules.SweepChoices;
import sandlab.text.InputException;
import sandlab.text.Location;

/** Runs one sweep on its own thread, and reports progress to the UI thread a few times a second. */
final class SweepJob {
    record State(
            Optional<Plan> plan,
            List<RunOutcome> outcomes,
            List<RunGroup> groups,
            String message,
            boolean ended,
            Optional<Path> report) {}

    private static final long REPORT_NANOS = 200_000_000;

    private final ScenarioDocument document;
    private final SweepForm.Request request;
    private final Consumer<State> listener;
    private final List<RunOutcome> outcomes = new ArrayList<>();
    private final CompletableFuture<Boolean> cancelled = new CompletableFuture<>();
    private long nextReport;
    private Optional<Path> writtenReport = Optional.empty();

    SweepJob(ScenarioDocument document, SweepForm.Request request, Consumer<State> listener) {
        this.document = document;
        this.request = request;
        this.listener = listener;
    }

    void start() {
        var thread = new Thread(this::runOrReportFailure, "sandlab-sweep");
        thread.setDaemon(true);
        thread.start();
    }

    void cancel() {
        cancelled.complete(true);
    }

    private void runOrReportFailure() {
        try {
            run();
        } catch (RuntimeException | Error e) {
            String message = e instanceof InputException ? String.valueOf(e.getMessage()) : "The sweep failed: " + e;
            report(Optional.empty(), message, true);
        }
    }

    private void run() {
        if (request.folder().isEmpty()) {
            throw new InputException(Location.of("Folder"), "enter a folder for the results");
        }
        var plan = new Plan(documentWithSweep());
        List<String> varied = request.varied();
        String command = "the window, varying " + (varied.isEmpty() ? "nothing" : String.join(" and ", varied));
        Path typed = Path.of(request.folder());
        var out = new SweepFolder(
                request.isFolderSuggested() ? FolderNames.firstFreeFor(plan, typed) : typed, plan, command);
        String note = out.makeRoomForRuns().map(text -> "\nNote: " + text).orElse("");
        var sweeper = new SweepRunner(plan, out, cancelled::isDone);
        List<RunOutcome> earlier = sweeper.finishedRuns(Shard.WHOLE);
        outcomes.addAll(earlier);
        report(Optional.of(plan), earlier.size() + " of " + plan.size() + " runs", false);
        long start = System.nanoTime();
        // Leave one core free for the window.
        int threads = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
        List<RunOutcome> all = sweeper.runRemaining(Shard.WHOLE, earlier, threads, outcome -> {
            outcomes.add(outcome);
            if (System.nanoTime() - nextReport > 0) {
                double nanosPerRun = (double) (System.nanoTime() - start) / (outcomes.size() - earlier.size());
                long secondsLeft = (long) Math.ceil(nanosPerRun * (plan.size() - outcomes.size()) / 1e9);
                String progress =
                        outcomes.size() + " of " + plan.size() + " runs, and about " + secondsLeft + " s left";
                report(Optional.of(plan), progress, false);
            }
        });
        if (all.size() < plan.size()) {
            String progress = all.size() + " of " + plan.size() + " runs";
            report(Optional.of(plan), "Cancelled after " + progress + ". Press Run to continue.", true);
            return;
        }
        Report.write(plan, out, all, command);
        writtenReport = Optional.of(out.report());
        List<RunOutcome> failed = all.stream().filter(RunOutcome::failed).toList();
        String message = "Done: " + all.size() + " runs. The tables are next to " + out.report() + note;
        if (!failed.isEmpty()) {
            message += "\n" + failed.size() + " failed. The first error: "
                    + failed.get(0).error();
        }
        report(Optional.of(plan), message, true);
    }

    /** Applies the form to the document. The scenario's plots are kept only if its own axes are all still varied. */
    private ScenarioDocument documentWithSweep() {
        List<SweepAxis> axes = request.varied().stream()
                .map(line -> SweepAxis.parse(line, line))
                .toList();
        List<Setting> settings = new ArrayList<>(
                List.of(new Setting("Vary", "sweep.vary", "{}"), new Setting("Seeds", "sweep.seeds", request.seeds())));
        axes.forEach(axis -> settings.add(SweepSpec.varying("Vary", axis)));
        settings.addAll(new SweepChoices(document).counting(request.counted()));
        if (!request.steps().isEmpty()) {
            settings.add(new Setting("Steps", "steps", request.steps()));
        }
        List<String> paths = axes.stream().map(SweepAxis::path).toList();
        if (!document.sweep().axes().stream().allMatch(axis -> paths.contains(axis.path()))) {
            settings.add(new Setting("Vary", "sweep.plots", Setting.UNSET));
        }
        return document.with(settings);
    }

    private void report(Optional<Plan> plan, String message, boolean ended) {
        long start = System.nanoTime();
        var state = new State(plan, List.copyOf(outcomes), RunGroup.of(outcomes), message, ended, writtenReport);
        // Computing the means of a large sweep is slow, so report less often to leave time for the runs.
        long end = System.nanoTime();
        nextReport = end + Math.max(REPORT_NANOS, 10 * (end - start));
        Platform.runLater(() -> listener.accept(state));
    }
}
