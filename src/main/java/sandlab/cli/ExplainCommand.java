package sandlab.cli;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sandlab.document.ScenarioDocument;
import sandlab.explain.Explainer;
import sandlab.explain.Explanation;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.scenario.Scenario;
import sandlab.sim.Timeline;
import sandlab.text.InputException;
import sandlab.text.Location;

/** The {@code explain} command, which prints what one cell does in one step, and why. */
@Command(name = "explain", description = "Explains what one cell does in one step, and why.")
final class ExplainCommand extends Subcommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = ScenarioOptions.FILE)
    private String file = "";

    @Option(
            names = "--step",
            required = true,
            paramLabel = "N",
            description = "The step, counted from 0. It starts where run --steps N ends.")
    private int step;

    @Option(names = "--cell", required = true, paramLabel = "X,Y", description = "The cell, at the start of that step.")
    private String cell = "";

    @Mixin
    private ScenarioOptions options;

    @Override
    public void run() {
        ScenarioDocument document = options.open(file);
        Scenario scenario = document.scenario();
        var unused = new UnusedOverrides(err());
        unused.noteReplaced(document);
        unused.noteUnread(document, "explain", "steps", "stop", "probes", "sweep", "view", "notes");
        Point place = parseCell(scenario.space());
        if (step < scenario.firstStep()) {
            throw new InputException(
                    Location.of("--step " + step),
                    "this run starts at step " + scenario.firstStep() + "; choose that step or a later one");
        }
        Explanation explanation;
        try (var timeline = new Timeline(scenario, List.of(), 0)) {
            explanation = Explainer.explain(timeline, step, place);
        }
        out().println("Step " + step + ". " + explanation.headline());
        out().println();
        out().println("   before         after");
        for (int row = 0; row < Explanation.SIDE; row++) {
            out().println("  " + symbols(explanation.before(), row, scenario.materials()) + "    "
                    + symbols(explanation.after(), row, scenario.materials()));
        }
        explanation.sectionsAsText().lines().skip(1).forEach(out()::println);
    }

    private Point parseCell(Rect world) {
        Matcher pair =
                Pattern.compile("\\s*(-?\\d{1,6})\\s*,\\s*(-?\\d{1,6})\\s*").matcher(cell);
        if (pair.matches()) {
            var point = new Point(Integer.parseInt(pair.group(1)), Integer.parseInt(pair.group(2)));
            if (world.contains(point)) {
                return point;
            }
        }
        throw new InputException(
                Location.of("--cell " + cell),
                "expected X,Y from " + world.x() + "," + world.y() + " to " + (world.right() - 1) + ","
                        + (world.bottom() - 1));
    }

    /** Formats one row of the neighbourhood. The centre cell is in brackets, and cells outside the world are blank. */
    private static String symbols(List<Integer> square, int row, Materials materials) {
        int middle = Explanation.SIDE / 2;
        var line = new StringBuilder(" ");
        for (int id : square.subList(row * Explanation.SIDE, (row + 1) * Explanation.SIDE)) {
            line.append(id == Material.WALL ? ' ' : materials.get(id).symbol()).append(' ');
        }
        if (row == middle) {
            line.setCharAt(2 * middle, '[');
            line.setCharAt(2 * middle + 2, ']');
        }
        return line.toString();
    }
}
