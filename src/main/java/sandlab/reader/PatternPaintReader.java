package sandlab.reader;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.json.Fields;
import sandlab.json.Spelling;
import sandlab.json.Value;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.reader.pattern.CellPattern;
import sandlab.rule.Automaton;
import sandlab.rule.stage.Stage;
import sandlab.scenario.Paint;
import sandlab.text.InputException;
import sandlab.text.Problem;

/** Reads a paint entry that has a {@code pattern}: the name of an RLE or {@code .cells} file, or a list of its lines. */
final class PatternPaintReader {
    private static final char DEAD = 0;

    private final Materials materials;
    private final List<Stage> stages;
    private final Rect world;
    private final Rect space;
    private final PaintSource files;
    private final PictureBudget budget;

    PatternPaintReader(Automaton automaton, Rect world, PaintSource files, PictureBudget budget) {
        materials = automaton.materials();
        stages = automaton.stages();
        this.world = world;
        space = automaton.edges().spaceAround(world);
        this.files = files;
        this.budget = budget;
    }

    Paint read(Fields fields, double fill) {
        Map<Character, Integer> legend = fields.object("legend", this::legend).orElseGet(HashMap::new);
        Optional<CellPattern> pattern = fields.optional("pattern", value -> pattern(value, legend));
        var size =
                pattern.map(read -> new Rect(0, 0, read.width(), read.height())).orElse(new Rect(0, 0, 0, 0));
        Point at = fields.optional("at", value -> corner(value, size), new Point(0, 0));

        // Dead cells are painted only if the legend asks for it. Each row must then have the pattern's full width.
        List<String> rows = pattern.map(CellPattern::rows).orElse(List.of()).stream()
                .map(row -> legend.containsKey(DEAD) ? StringUtils.rightPad(row, size.width(), DEAD) : row)
                .toList();
        var paint = new Paint.Picture(at, rows, Map.copyOf(legend), fill);
        if (!fields.anyProblemSoFar() && isCutOff(paint)) {
            fields.optional("pattern", value -> value)
                    .ifPresent(value -> value.warn("some cells of this pattern of " + size.width() + " by "
                            + size.height() + " lie outside the world, and are left out"));
        }
        return paint;
    }

    /** Reads the pattern, and adds the usual material of each of its states that the legend lacks. */
    private CellPattern pattern(Value value, Map<Character, Integer> legend) {
        CellPattern pattern = value.isList() ? fromLines(value) : files.pattern(value);
        budget.spend((long) pattern.width() * pattern.height(), value);
        pattern.warnings().forEach(warning -> value.warn(warning.toString()));
        String name =
                value.isList() ? "this pattern" : "the pattern " + Spelling.quote(FilenameUtils.getName(value.text()));
        pattern.rule()
                .ifPresent(rule -> stages.stream()
                        .filter(stage -> rule.differsFromRuleNamed(stage.name()))
                        .findFirst()
                        .ifPresent(stage -> value.warn(name + " is for the rule " + Spelling.quote(rule.text())
                                + ", but it runs under the stage " + Spelling.quote(stage.name())
                                + "; to use its own rule, open the pattern itself")));
        legend.keySet().stream()
                .filter(state -> state != DEAD && !pattern.firstCells().containsKey((int) state))
                .forEach(state ->
                        value.warn("the legend has state " + (int) state + ", but no cell of this pattern has it"));
        for (int state : pattern.firstCells().keySet()) {
            String usual = CellPattern.materialOf(state);
            legend.computeIfAbsent(
                    (char) state,
                    missing -> materials
                            .named(usual)
                            .map(Material::id)
                            .orElseThrow(
                                    () -> value.error("the pattern has cells of state " + state + ", but there is no"
                                            + " material \"" + usual
                                            + "\"; define it in \"materials\", or name another one, as in"
                                            + " \"legend\": {\"" + state + "\": \"stone\"}")));
        }
        return pattern;
    }

    /** Reads a pattern that stands in the scenario itself. A mistake is reported at the item that has it. */
    private static CellPattern fromLines(Value list) {
        List<String> lines = new ArrayList<>();
        List<Value> items = list.items("the name of a file, or a list of its lines", 1, Integer.MAX_VALUE);
        for (Value item : items) {
            if (StringUtils.containsAny(item.text(), '\n', '\r')) {
                throw item.error("this holds several lines; make each line an item of the list");
            }
            lines.add(item.text());
        }
        try {
            return CellPattern.parse("pattern", lines);
        } catch (InputException e) {
            Problem problem = e.problems().get(0);
            throw items.get(problem.location().line() - 1)
                    .error("character " + problem.location().column() + ": " + problem.message());
        }
    }

    private Map<Character, Integer> legend(Fields states) {
        Map<Character, Integer> legend = new HashMap<>();
        states.each((key, value) -> {
            if (!key.matches("0|[1-9]\\d{0,2}") || Integer.parseInt(key) > CellPattern.MAX_STATE) {
                throw value.error("each key of the legend must be the number of a state, from 0 to "
                        + CellPattern.MAX_STATE + "; live cells have state 1");
            }
            // A state whose material is invalid is kept, so that the pattern is not reported too.
            legend.put(
                    (char) Integer.parseInt(key),
                    value.attempt(name -> name.materialId(materials)).orElse(Material.EMPTY));
            return key;
        });
        return legend;
    }

    /** Reads {@code at}, which is the position of the top left cell, or the word "centre". */
    private Point corner(Value value, Rect size) {
        if (value.isList()) {
            return ShapeReader.point(value);
        }
        if (!value.asOverride().matches("(?i)cent(re|er)")) {
            throw value.expected("[x, y], or \"centre\"");
        }
        if (size.width() > space.width() || size.height() > space.height()) {
            throw value.error("the pattern is " + size.width() + " by " + size.height()
                    + ", and does not fit in the world of " + world.width() + " by " + world.height());
        }
        return new Point(
                world.centre().x() - size.centre().x(),
                world.centre().y() - size.centre().y());
    }

    /** Whether a cell that is not dead lies outside the world. */
    private boolean isCutOff(Paint.Picture paint) {
        for (int i = 0; i < paint.rows().size(); i++) {
            String row = paint.rows().get(i);
            int first = StringUtils.indexOfAnyBut(row, DEAD);
            int last = StringUtils.stripEnd(row, String.valueOf(DEAD)).length() - 1;
            Point start = new Point(paint.at().x(), paint.at().y() + i);
            if (first >= 0
                    && !(space.contains(start.x() + first, start.y()) && space.contains(start.x() + last, start.y()))) {
                return true;
            }
        }
        return false;
    }
}
