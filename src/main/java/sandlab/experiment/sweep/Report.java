package sandlab.experiment.sweep;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import sandlab.experiment.Figures;
import sandlab.io.Axis;
import sandlab.io.Graph;
import sandlab.io.InputException;
import sandlab.io.OutputFile;
import sandlab.io.RunRecord;
import sandlab.scenario.Scenario;

/** Writes the tables of a finished sweep, and a page that shows them and needs no other file. */
public final class Report {
    private static final int MOST_FRAMES = 24;
    private static final int MOST_ROWS = 300;
    private static final int MOST_SCENARIO_CHARACTERS = 200_000;

    private static final String HEAD = """
            <!DOCTYPE html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
            <style>
            body { font: 16px/1.5 system-ui, sans-serif; color: #1f2328; background: white; max-width: 56rem; margin: 2rem auto; padding: 0 1rem; }
            h2 { border-bottom: 1px solid #d1d9e0; margin-top: 2rem; }
            h3 { margin-bottom: 0; }
            .graph { width: 100%; }
            .frames { display: grid; grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr)); gap: 0.8rem; }
            .frames figure { margin: 0; }
            .frames img { width: 100%; height: 10rem; object-fit: contain; image-rendering: pixelated; background: #090c10; }
            figcaption, .note { font-size: 0.85rem; color: #59636e; }
            table { border-collapse: collapse; font-variant-numeric: tabular-nums; display: block; overflow-x: auto; }
            td, th { padding: 0.15rem 0.8rem; border-bottom: 1px solid #e6eaef; text-align: right; }
            dt { font-weight: 600; }
            pre { background: #f6f8fa; padding: 0.8rem; font-size: 0.8rem; white-space: pre-wrap; overflow-wrap: anywhere; }
            </style>
            """;

    private final Plan plan;
    private final SweepFolder folder;
    private final List<Outcome> outcomes;
    private final List<Group> groups;
    private final Graphs graphs;
    private final StringBuilder page = new StringBuilder(HEAD);

    private Report(Plan plan, SweepFolder folder, List<Outcome> outcomes) {
        this.plan = plan;
        this.folder = folder;
        this.outcomes = outcomes;
        groups = Group.of(outcomes);
        graphs = new Graphs(plan, groups);
    }

    public static void write(Plan plan, SweepFolder folder, List<Outcome> outcomes, String command) {
        new Tables(plan, folder, outcomes).write();
        String page = new Report(plan, folder, outcomes).compose(command);
        OutputFile.save(folder.report(), file -> file.writeLine(page));
    }

    private String compose(String command) {
        Scenario scenario = plan.document().scenario();
        element("title", scenario.name());
        element("h1", scenario.name());
        element("p", scenario.description());
        note(Figures.count(outcomes.size()) + " runs, with " + plan.spec().seeds()
                + (plan.spec().seeds() == 1 ? " seed" : " seeds")
                + " for each combination of values. Bars and ± are 95% intervals of the mean, by Student's t.");
        failures();
        graphs();
        summary();
        frames();
        provenance(command);
        return page.append("</html>").toString();
    }

    private void failures() {
        List<Outcome> failed =
                outcomes.stream().filter(outcome -> outcome.record().isEmpty()).toList();
        if (!failed.isEmpty()) {
            element("h2", "Failed runs: " + failed.size());
            element(
                    "pre",
                    failed.stream()
                            .limit(MOST_ROWS)
                            .map(outcome -> outcome.run() + ": " + outcome.error())
                            .collect(Collectors.joining("\n")));
        }
    }

    /** A compute node may have no fonts, and its tables must not be lost over that. */
    private void graphs() {
        for (Graph graph : Stream.concat(graphs.all().stream(), graphs.overTime(folder).stream())
                .toList()) {
            element("h3", graph.title());
            if (graph.isEmpty()) {
                note(
                        "No run has a value for this. A plot needs a column such as centre.x, step times need --timed, and a speed-up needs its baseline among the values.");
                continue;
            }
            try {
                image(
                        "graph",
                        "svg+xml",
                        graph.svg().getBytes(StandardCharsets.UTF_8),
                        graph.yLabel() + " against " + graph.xLabel());
            } catch (LinkageError | InternalError | RuntimeException e) {
                note("This graph could not be drawn (" + e
                        + "). If this machine has no fonts, run the same command on one that has.");
            }
        }
    }

    private void summary() {
        List<String> measures = graphs.measures().toList();
        List<Axis> axes = plan.spec().axes();
        element("h2", "Means");
        page.append("<table>");
        row("th", Stream.concat(axes.stream().map(Axis::label), measures.stream()));
        groups.stream()
                .limit(MOST_ROWS)
                .forEach(group -> row(
                        "td",
                        Stream.concat(
                                axes.stream().map(axis -> group.valueOf(axis.path())),
                                measures.stream().map(measure -> inWords(group.estimate(measure))))));
        page.append("</table>\n");
        note(
                groups.size() > MOST_ROWS
                        ? "These are the first " + MOST_ROWS + " rows, and summary.csv has all."
                        : "summary.csv has these in full, and runs.csv each run.");
    }

    private void frames() {
        element("h2", "Final frames");
        page.append("<div class=\"frames\">");
        int every = Math.max(1, (groups.size() + MOST_FRAMES - 1) / MOST_FRAMES);
        for (int i = 0; i < groups.size(); i += every) {
            groups.get(i).outcomes().stream()
                    .map(Outcome::run)
                    .filter(run -> Files.exists(folder.frameFile(run)))
                    .findFirst()
                    .ifPresent(this::frame);
        }
        page.append("</div>\n");
    }

    private void frame(Plan.Run run) {
        page.append("<figure>");
        try {
            image("frame", "png", Files.readAllBytes(folder.frameFile(run)), "The last step");
        } catch (IOException e) {
            throw InputException.cannot("read", folder.frameFile(run), e);
        }
        element("figcaption", run.toString().replace("parameters.", ""));
        page.append("</figure>");
    }

    private void provenance(String command) {
        element("h2", "Provenance");
        page.append("<dl>");
        entry("Begun by", folder.firstCommand());
        if (!command.equals(folder.firstCommand())) {
            entry("Finished by", command);
        }
        outcomes.stream()
                .flatMap(outcome -> outcome.record().stream())
                .map(RunRecord::machine)
                .distinct()
                .forEach(machine -> entry("Run with", machine));
        entry(
                "To repeat a run, in this folder",
                "sandlab run " + SweepFolder.SCENARIO + " --seed " + plan.run(0).seed()
                        + plan.run(0).values().stream()
                                .map(setting -> " --set " + Shell.word(setting.path() + "=" + setting.value()))
                                .collect(Collectors.joining()));
        page.append("</dl>\n");
        String text = plan.document().text();
        element(
                "pre",
                text.length() > MOST_SCENARIO_CHARACTERS
                        ? text.substring(0, MOST_SCENARIO_CHARACTERS) + "\n… and the rest is in " + SweepFolder.SCENARIO
                        : text);
    }

    private static String inWords(Estimate estimate) {
        if (!Double.isFinite(estimate.mean())) {
            return "";
        }
        String mean = Figures.rounded(estimate.mean(), Math.abs(estimate.mean()) < 1e4 ? 4 : 9);
        return estimate.margin() > 0 && Double.isFinite(estimate.margin())
                ? mean + " ± "
                        + BigDecimal.valueOf(estimate.margin())
                                .round(new MathContext(2))
                                .toPlainString()
                : mean;
    }

    private void entry(String term, String text) {
        element("dt", term);
        element("dd", text);
    }

    private void row(String tag, Stream<String> cells) {
        page.append("<tr>");
        cells.forEach(cell -> element(tag, cell));
        page.append("</tr>");
    }

    private void note(String text) {
        page.append("<p class=\"note\">")
                .append(StringEscapeUtils.escapeHtml4(text))
                .append("</p>\n");
    }

    private void image(String styleClass, String type, byte[] bytes, String description) {
        page.append("<img class=\"%s\" alt=\"%s\" src=\"data:image/%s;base64,%s\">\n"
                .formatted(
                        styleClass,
                        StringEscapeUtils.escapeHtml4(description),
                        type,
                        Base64.getEncoder().encodeToString(bytes)));
    }

    private void element(String tag, String text) {
        page.append("<%s>%s</%1$s>\n".formatted(tag, StringEscapeUtils.escapeHtml4(text)));
    }
}
