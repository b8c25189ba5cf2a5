package sandlab.reader.pattern;

import java.util.List;
import sandlab.grid.BoundingBox;
import sandlab.grid.Cell;
import sandlab.grid.CellStore;
import sandlab.grid.Edge;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.material.Material;
import sandlab.scenario.Scenario;
import sandlab.text.InputException;
import sandlab.text.Location;

/** Writes the cells of a world as an RLE pattern, with the rule and the edges under which Golly goes on as sandlab would. */
public final class RleWriter {
    private static final int LINE_LENGTH = 70;
    private static final int CAPITALS = 24;

    private final Scenario scenario;
    private final Location place;
    private final LifeStage stage;
    private final String suffix;
    private final StringBuilder text = new StringBuilder();
    private int lineStart;

    /** Throws if no run of the scenario can be a pattern. The error is reported at {@code place}. */
    public RleWriter(Scenario scenario, Location place) {
        this.scenario = scenario;
        this.place = place;
        stage = LifeStage.of(scenario.automaton(), scenario.space())
                .orElseThrow(() -> refusal("its rules are not one stage with a Life-like or Generations rule"));
        suffix = suffix();
        if (stage.rule.birth().contains(0)
                && !(stage.rule.flashes() && suffix.startsWith(":T") && !scenario.isEndless())) {
            throw refusal("its rule has B0, and Golly would run another rule in its place");
        }
    }

    private String suffix() {
        // No rule of a pattern can tell an open edge from a wall.
        List<Edge> edges = scenario.automaton().edges().all().stream()
                .map(edge -> edge == Edge.OPEN ? Edge.WALL : edge)
                .toList();
        if (edges.get(0) != edges.get(1)
                || edges.get(2) != edges.get(3)
                || (edges.contains(Edge.WALL) && edges.contains(Edge.WRAP))) {
            throw refusal(
                    "Golly has no world with these edges. Opposite edges must be alike, and a wall cannot go with a wrapped edge");
        }
        int width = edges.get(0) == Edge.ENDLESS ? 0 : scenario.world().width();
        int height = edges.get(2) == Edge.ENDLESS ? 0 : scenario.world().height();
        return width + height == 0 ? "" : (edges.contains(Edge.WRAP) ? ":T" : ":P") + width + "," + height;
    }

    /** Returns the text of the file, without its last line end. Throws if a cell has a material that is no state of the rule. */
    public String write(CellStore cells, int step) {
        Rect area = matterIn(cells);
        Point centre = scenario.world().bounds().centre();
        text.setLength(0);
        text.append("#CXRLE Pos=")
                .append(area.x() - centre.x())
                .append(',')
                .append(area.y() - centre.y())
                .append('\n');
        text.append("#N ")
                .append(scenario.name())
                .append("\n#C Step ")
                .append(step)
                .append(" in sandlab\n");
        text.append("x = ")
                .append(area.width())
                .append(", y = ")
                .append(area.height())
                .append(", rule = ")
                .append(stage.rule.notationOfGolly())
                .append(suffix)
                .append('\n');
        lineStart = text.length();
        int[] row = new int[area.width()];
        int endedRows = 0;
        for (int y = area.y(); y < area.bottom(); y++, endedRows++) {
            cells.readRow(area.x(), y, row.length, row);
            for (int start = 0, end = 1; start < row.length; start = end++) {
                while (end < row.length && row[end] == row[start]) {
                    end++;
                }
                if (end < row.length || row[start] != Material.EMPTY) {
                    addRun(endedRows, "$");
                    endedRows = 0;
                    addRun(end - start, letterOf(Cell.material(row[start])));
                }
            }
        }
        addRun(1, "!");
        return text.toString();
    }

    /** Returns the smallest rectangle around all matter. If there is none, it returns an empty one in the centre. */
    private Rect matterIn(CellStore cells) {
        var box = new BoundingBox();
        for (Rect area : cells.filledAreas()) {
            area.forEachCell((x, y) -> {
                if (cells.materialAt(x, y) != Material.EMPTY) {
                    box.include(x, y);
                }
            });
        }
        Point centre = scenario.world().bounds().centre();
        return box.isEmpty() ? Rect.EMPTY.shifted(centre.x(), centre.y()) : box.toRect();
    }

    private String letterOf(int material) {
        int state = stage.states.indexOf(material);
        if (state < 0) {
            throw refusal("it holds " + scenario.materials().get(material).name() + ", which is no state of the rule "
                    + stage.notation());
        }
        if (stage.states.size() == 2) {
            return state == 0 ? "b" : "o";
        }
        return state == 0
                ? "."
                : (state > CAPITALS ? Character.toString('p' + (state - 1) / CAPITALS - 1) : "")
                        + Character.toString('A' + (state - 1) % CAPITALS);
    }

    private void addRun(int count, String letter) {
        String run = count == 0 ? "" : count == 1 ? letter : count + letter;
        if (text.length() - lineStart + run.length() > LINE_LENGTH) {
            lineStart = text.append('\n').length();
        }
        text.append(run);
    }

    private InputException refusal(String reason) {
        return new InputException(
                place, "this world cannot be saved as a pattern, because " + reason + "; save it as .json");
    }
}
