package sandlab.session;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import sandlab.document.ScenarioDocument;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.json.JsonLayout;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.reader.pattern.CellPattern;
import sandlab.reader.pattern.LifeStage;
import sandlab.reader.pattern.PatternScenario;
import sandlab.reader.pattern.RleWriter;
import sandlab.scenario.Paint;
import sandlab.scenario.Scenario;
import sandlab.text.InputException;
import sandlab.text.Location;
import sandlab.text.Problem;
import sandlab.workspace.PaneCell;
import sandlab.workspace.PaneFrame;

/** Brings patterns into a session from the clipboard, and takes the cells on screen out as a pattern. */
public final class Patterns {
    private static final String SOURCE = "Pasted pattern";

    /** An edit is saved with a character for each cell. A larger pattern is opened by itself, and stays as short as it is written. */
    private static final int MAX_CELLS_IN_AN_EDIT = 2048 * 2048;

    private Patterns() {}

    /**
     * Paints a pattern at the pointer, or else in the middle of the view, if the world has the pattern's rule and room for it.
     * Otherwise it returns a scenario that runs the pattern under its own rule, which the caller should open. Throws if the text is no pattern.
     */
    public static Optional<ScenarioDocument> paste(Session session, String text) {
        if (text.isBlank()) {
            throw new InputException(
                    Location.of(SOURCE), "the clipboard holds no text; copy a pattern, such as bo$2bo$3o!");
        }
        List<String> lines = text.lines().toList();
        CellPattern pattern = CellPattern.parse(SOURCE, lines);
        Scenario scenario = session.scenario();
        Rect space = scenario.space();
        boolean fits = pattern.width() <= space.width()
                && pattern.height() <= space.height()
                && (long) pattern.width() * pattern.height() <= MAX_CELLS_IN_AN_EDIT;
        Optional<List<Integer>> states = LifeStage.of(scenario.automaton(), space)
                .filter(any -> fits)
                .flatMap(stage -> stage.materialsFor(pattern));
        if (states.isEmpty()) {
            return Optional.of(ScenarioDocument.parse(SOURCE, JsonLayout.of(PatternScenario.of(pattern, lines))));
        }
        session.editor().begin(picture(pattern, cornerOf(pattern, session), states.get(), scenario.materials()));
        session.notice()
                .announce(pattern.warnings().stream()
                        .map(Problem::toString)
                        .findFirst()
                        .orElse("Pasted a pattern of " + pattern.width() + " by " + pattern.height() + " cells"));
        return Optional.empty();
    }

    private static Point cornerOf(CellPattern pattern, Session session) {
        Point centre = session.pointer()
                .cell()
                .get()
                .map(PaneCell::cell)
                .orElse(session.view().areaOrWorld().centre());
        Rect space = session.scenario().space();
        return new Point(
                Math.max(space.x(), Math.min(space.right() - pattern.width(), centre.x() - pattern.width() / 2)),
                Math.max(space.y(), Math.min(space.bottom() - pattern.height(), centre.y() - pattern.height() / 2)));
    }

    private static Paint picture(CellPattern pattern, Point at, List<Integer> states, Materials materials) {
        List<String> rows = pattern.rows().stream()
                .map(row -> {
                    char[] symbols = row.toCharArray();
                    for (int i = 0; i < symbols.length; i++) {
                        symbols[i] = symbols[i] == 0
                                ? ' '
                                : materials.get(states.get(symbols[i])).symbol();
                    }
                    return new String(symbols);
                })
                .toList();
        return new Paint.Picture(
                at, rows, materials.paintable().stream().collect(Collectors.toMap(Material::symbol, Material::id)), 1);
    }

    /** Returns the cells of the pane that was last pressed, as the text of an RLE file. Throws if they cannot be a pattern. */
    public static String asRle(Session session) {
        PaneFrame pane = session.frame().panes().get(session.pointer().pane());
        return new RleWriter(pane.scenario(), Location.of("Export")).write(pane.cells(), pane.step());
    }
}
