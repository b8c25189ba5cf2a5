package sandlab.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import sandlab.document.PreparedPane;
import sandlab.document.ScenarioDocument;
import sandlab.engine.Mode;
import sandlab.experiment.Comparison;
import sandlab.io.FileFormat;
import sandlab.io.OutputFile;
import sandlab.picture.RunAnimation;
import sandlab.scenario.Overlay;
import sandlab.scenario.Scenario;
import sandlab.sim.Difference;
import sandlab.text.EnumNames;
import sandlab.text.NumberFormats;

/** The {@code compare} command, which checks that several modes give the same cells in every step. */
@Command(
        name = "compare",
        description = "Runs several modes and compares every cell in every step. Exits with 1 if they differ.")
final class CompareCommand extends Subcommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = ScenarioOptions.FILE)
    private String file = "";

    @Option(names = "--modes", split = ",", paramLabel = "M", description = "Default: naive,dirty-rect.")
    private List<String> modes = new ArrayList<>();

    @Option(names = "--json", description = "Prints the result as JSON.")
    private boolean json;

    @Option(
            names = "--gif",
            paramLabel = "F",
            description = "Writes an animated GIF of the scenario's panes, or else of the modes, side by side.")
    private @Nullable Path gif;

    @Mixin
    private ScenarioOptions options;

    @Override
    public Integer call() {
        boolean modesAreGiven = !modes.isEmpty();
        String naive = EnumNames.of(Mode.NAIVE);
        Optional<String> otherMode = options.mode(modes).filter(mode -> !mode.equalsIgnoreCase(naive));
        if (modes.isEmpty()) {
            modes = List.of(naive, otherMode.orElse(EnumNames.of(Mode.DIRTY_RECT)));
        } else if (modes.size() < 2) {
            throw new ParameterException(spec.commandLine(), "--modes needs two or more modes, as in naive,dirty-rect");
        }
        ScenarioDocument document = options.open(file);
        List<Scenario> variants = modes.stream()
                .map(mode -> ScenarioOptions.inMode(document, mode))
                .toList();
        int steps = variants.get(0).steps();
        Comparison comparison;
        try (var outputs = new OutputFiles(List.of(document));
                var progress = new Progress("compare", steps)) {
            Optional<OutputFile> gifFile = outputs.open(gif, FileFormat.GIF);
            List<PreparedPane> panes = gifFile.isEmpty() || modesAreGiven ? List.of() : document.panes();
            noteUnusedOverrides(document, panes);
            comparison = Comparison.of(variants, progress::advance);
            // If the runs differ, the animation continues to the end, to show what the difference leads to.
            int lastStep = comparison.identical() ? comparison.step() : steps;
            gifFile.ifPresent(out -> out.write(RunAnimation.of(
                    gifPanes(document, panes, variants),
                    lastStep,
                    document.view(),
                    Overlay.OF_COMPARISON,
                    RunAnimation.Look.USUAL)::write));
            outputs.commit();
        }
        comparison.warnings().forEach(warning -> err().println("Warning: " + warning));
        if (json) {
            out().println(JsonReport.of(comparison));
        } else {
            print(comparison);
        }
        return comparison.identical() ? Main.SUCCESS : Main.RUNS_DIFFER;
    }

    private void noteUnusedOverrides(ScenarioDocument document, List<PreparedPane> panes) {
        var unused = new UnusedOverrides(err());
        unused.noteReplaced(document);
        unused.noteReplacedByModes(document, modes);
        unused.noteReplacedByPanes(document, panes);
        unused.noteUnread(document, "compare", "sweep", "notes");
        if (gif == null) {
            unused.noteUnread(document, "compare without --gif", "view");
        } else if (panes.isEmpty()) {
            unused.noteUnread(document, "a GIF of the modes", "view.panes");
        }
    }

    private static List<RunAnimation.AnimationPane> gifPanes(
            ScenarioDocument document, List<PreparedPane> panes, List<Scenario> variants) {
        if (panes.isEmpty()) {
            return variants.stream()
                    .map(scenario -> new RunAnimation.AnimationPane(
                            EnumNames.of(scenario.engine().mode()), scenario))
                    .toList();
        }
        return panes.stream()
                .map(pane -> new RunAnimation.AnimationPane(
                        pane.caption(), pane.appliedTo(document).scenarioForDisplay()))
                .toList();
    }

    private void print(Comparison comparison) {
        Difference difference = comparison.firstDifference();
        out().println(
                        difference == null
                                ? "identical cells in all " + comparison.step() + " steps"
                                : "the runs differ, first at step " + difference.step() + " in cell "
                                        + difference.cell());
        out().println("model " + comparison.model());
        Comparison.Result first = comparison.results().get(0);
        var table = new Table("mode", "threads", "ms/step", "against the first", "cells visited", "hash");
        for (int i = 0; i < comparison.results().size(); i++) {
            Comparison.Result result = comparison.results().get(i);
            table.add(
                    result.mode(),
                    result.threads(),
                    NumberFormats.rounded(result.meanStepMillis()),
                    i == 0 ? "" : NumberFormats.speedUp(first.meanStepMillis(), result.meanStepMillis(), "x"),
                    NumberFormats.count(result.cellsVisited()),
                    result.hash());
        }
        out().println();
        table.print(out());
    }
}
