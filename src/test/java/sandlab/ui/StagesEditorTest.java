package sandlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sandlab.document.ScenarioDocument;
import sandlab.json.Json;
import sandlab.material.Material;
import sandlab.reader.Parameter;
import sandlab.session.rules.PictureCell;
import sandlab.ui.rules.PictureView;
import sandlab.workspace.UserWork;

/** Builds and changes rules through the real controls of the Rules tab. */
class StagesEditorTest extends WindowFixture {
    private static final String WORLD = """
            {"version": 3, "world": {"width": 16, "height": 16}, "view": {"layout": "single", "overlays": [], "plots": false},
            "paint": [{"material": "stone", "rect": [4, 5, 3, 1]}]%s}
            """;

    @Override
    ScenarioDocument firstDocument() {
        return ScenarioDocument.parse("test.json", WORLD.formatted(""));
    }

    @BeforeEach
    void openTheTab() {
        choose("edit-rules");
        awaitDrawing();
    }

    private void open(String members) {
        ScenarioDocument document =
                ScenarioDocument.parse("test.json", WORLD.formatted(", " + members.replace('\'', '"')));
        interact(() -> session.open(() -> document));
        await(() -> session.setup().get().opened().equals(document));
    }

    /** Scrolls a control into view, as the user would. */
    private Node reveal(String id) {
        Node node = read(() -> lookup("#" + id).query());
        interact(() -> {
            parts.inspector.applyCss();
            parts.inspector.layout();
            Stream.iterate(node, Objects::nonNull, Node::getParent)
                    .filter(ScrollPane.class::isInstance)
                    .map(ScrollPane.class::cast)
                    .forEach(pane -> {
                        double y = pane.getContent()
                                .sceneToLocal(node.localToScene(0, 0))
                                .getY();
                        double seen = pane.getViewportBounds().getHeight();
                        double hidden = pane.getContent().getLayoutBounds().getHeight() - seen;
                        pane.setVvalue(hidden <= 0 ? 0 : Math.max(0, Math.min(1, (y - seen / 2) / hidden)));
                    });
            parts.inspector.layout();
        });
        return node;
    }

    private void press(String... ids) {
        Stream.of(ids).forEach(id -> fire("#" + id));
    }

    private void enter(String id, String text) {
        interact(() -> {
            TextField field = lookup("#" + id).query();
            field.setText(text);
            field.fireEvent(new ActionEvent());
        });
    }

    private Point2D cell(String picture, int x, int y) {
        var view = (PictureView) reveal("paint-" + picture);
        return read(() -> {
            double side = view.getHeight() / view.rows().size();
            return view.localToScreen((x + 0.5) * side, (y + 0.5) * side);
        });
    }

    private void paint(String brush, String picture, int x, int y) {
        press("brush-" + brush);
        clickOn(cell(picture, x, y));
    }

    /** The document's stages, once every click has reached it. Its quotes are single. */
    private String stages() {
        var work = new CompletableFuture<UserWork>();
        interact(() -> session.editor().withWork(work::complete));
        ScenarioDocument document = work.join().document();
        waitUntil(() -> session.document().equals(document));
        return document.member("stages").map(Json::source).orElse("").replace('"', '\'');
    }

    private boolean exists(String id) {
        return read(() -> lookup("#" + id).tryQuery().isPresent());
    }

    @Test
    void lifeIsBuiltWithTheMouseAndItsBlinkerTurns() {
        clickOn(reveal("add-stage")).clickOn(reveal("stage-0-add"));
        paint("empty", "before", 0, 0);
        paint("stone", "after", 0, 0);
        press("add-count", "count-0-is-3", "stage-0-add");
        paint("stone", "before", 0, 0);
        paint("empty", "after", 0, 0);
        press("add-count");
        IntStream.of(8, 0, 1, 2, 4, 5, 6, 7, 2).forEach(number -> press("count-0-is-" + number));
        enter("rule-name", "death");
        enter("stage-0-name", "Life");
        assertThat(stages())
                .isEqualTo(
                        "[{'rules': [{'before': ['.'], 'after': ['#'], 'count': {'of': 'stone', 'is': 3}},"
                                + " {'before': ['#'], 'after': ['.'], 'count': {'of': 'stone', 'is': [0, 1, 4, 5, 6, 7, 8]}, 'name': 'death'}], 'name': 'Life'}]");

        press("step", "step", "step");
        awaitStep(3);
        assertThat(read(() -> session.frame().lastPane().cells().materialAt(5, 4)))
                .isNotEqualTo(Material.EMPTY);
        assertThat(read(() -> session.frame().lastPane().cells().materialAt(4, 5)))
                .isEqualTo(Material.EMPTY);
        assertThat(text("#rule-0-0-firings")).isEqualTo("fired 6");
        press("step-back");
        await(() -> lookup("#rule-0-1-firings").queryLabeled().getText().equals("fired 4"));
    }

    @Test
    void anUnfinishedRuleStaysOnScreenWhileOthersChangeAndUndoTakesItBack() {
        open("'stages': [{'rules': [{'before': ['s'], 'after': ['w']}]}]");
        String valid = stages();
        press("rule-0-0-open");
        paint("sand", "after", 0, 0);
        assertThat(text("#rule-0-0-problem"))
                .startsWith("Unfinished, so its last version still runs. It changes nothing");
        assertThat(stages()).isEqualTo(valid);

        press("stage-0-add", "rule-up");
        assertThat(text("#rule-0-0-problem")).startsWith("Not running yet");
        assertThat(text("#rule-0-0-firings")).isEmpty();
        assertThat(text("#rule-0-1-firings")).isEqualTo("fired 0");
        paint("oil", "after", 0, 0);
        assertThat(stages())
                .isEqualTo("[{'rules': [{'before': ['?'], 'after': ['o']}, {'before': ['s'], 'after': ['w']}]}]");
        assertThat(text("#rule-0-1-problem")).startsWith("Unfinished");

        enter("rule-chance", "7");
        assertThat(text("#rule-0-0-problem")).contains("a number from 0 to 1");
        clickOn("#undo");
        assertThat(read(() -> lookup("#rule-chance").queryTextInputControl().getText()))
                .isEqualTo("1");
        assertThat(stages()).contains("'o'");
        clickOn("#undo");
        assertThat(stages()).isEqualTo(valid);
        assertThat(exists("rule-0-1")).isFalse();
        assertThat(read(() -> session.notice().get())).startsWith("An unfinished rule was dropped");
        assertThat(read(() -> List.copyOf(session.problems().get()))).isEmpty();
    }

    @Test
    void formulasAndCommentsSurviveChangesToOtherParts() {
        open("""
                'parameters': {'p': 0.25, 'k': 2}, 'stages': [{'rect': [0, 0, '4 * k', 9], 'rules': [
                  // the wind
                  {'before': ['s.'], 'after': ['.s'], 'chance': 'p' /* gusts */, 'count': {'of': 'sand', 'is': ['k', 7]}}]}]""");
        press(
                "rule-0-0-open",
                "symmetry-mirror",
                "count-0-is-1",
                "count-0-among-4",
                "taller",
                "rule-0-0-enabled",
                "stage-0-when-rest");
        enter("stage-0-y", "3");
        assertThat(stages())
                .isEqualTo(
                        "[{'rect': [0, 3, '4 * k', 9], 'rules': [{'before': ['s.', '??'], 'after': ['.s', '??'], 'chance': 'p',"
                                + " 'count': {'of': 'sand', 'is': ['k', 1], 'neighbours': 4}, 'symmetry': 'mirror', 'enabled': false}], 'when': 'rest'}]");
        assertThat(read(() -> session.document().text())).contains("// the wind", "/* gusts */");

        clickOn(reveal("rule-odds")).clickOn("#odds-1000000");
        assertThat(stages()).contains("'chance': 0.000001");
    }

    @Test
    void aSymbolForSeveralMaterialsIsMadeAndAStrokeIsOneUndoStep() {
        press("add-stage", "stage-0-add", "wider", "wider", "wider", "wider", "wider", "wider", "brush-empty");
        assertThat(lookup("#wider").query().isDisabled()).isTrue();
        press("narrower", "narrower");
        clickOn(reveal("add-symbol")).clickOn("#symbol-materials-water");
        interact(() -> lookup("#symbol-materials").<MenuButton>query().hide());
        clickOn(cell("before", 1, 0));
        clickOn(cell("after", 0, 0));
        assertThat(text("#rule-0-0-problem")).contains("stands for several materials");
        paint("sand", "before", 0, 0);
        paint("sand", "after", 1, 0);
        String moved = "[{'rules': [{'before': ['s1???'], 'after': ['1s???']}], 'legend': {'1': ['empty', 'water']}}]";
        assertThat(stages()).isEqualTo(moved);

        drag(cell("before", 2, 0)).dropTo(cell("before", 4, 0));
        assertThat(stages()).contains("'s1sss'");
        clickOn(cell("before", 3, 0), MouseButton.SECONDARY);
        assertThat(stages()).contains("'s1s?s'");
        press("undo", "undo");
        assertThat(stages()).isEqualTo(moved);
    }

    @Test
    void aHiddenRuleIsMarkedUntilItMovesUpAndAStageThatCannotChangeSaysWhy() {
        open(
                "'stages': [{'rules': [{'name': 'melt', 'before': ['s'], 'after': ['w']}, {'before': ['s', '.'], 'after': ['.', 's']}]}]");
        assertThat(text("#rule-0-1-problem")).startsWith("Never applies: rule 1 (melt) comes first");
        press("rule-0-1-open", "rule-up");
        String reordered = stages();
        assertThat(reordered).startsWith("[{'rules': [{'before': ['s', '.']");
        assertThat(text("#rule-0-0-problem") + text("#rule-0-1-problem")).isEmpty();

        press("stage-0-schedule-blocks");
        assertThat(text("#stage-0-refusal")).startsWith("Not changed. Rule 1: this picture is 1 by 2");
        assertThat(lookup("#stage-0-schedule-cells").<ToggleButton>query().isSelected())
                .isTrue();
        assertThat(stages()).isEqualTo(reordered);

        press("rule-remove", "add-stage", "stage-1-schedule-blocks", "stage-1-up");
        assertThat(stages())
                .isEqualTo(
                        "[{'rules': [], 'schedule': 'blocks'}, {'rules': [{'name': 'melt', 'before': ['s'], 'after': ['w']}]}]");
        press("stage-0-remove", "stage-0-remove");
        assertThat(stages()).isEmpty();
    }

    @Test
    void pointingAtARuleLightsUpItsAnchorsAndWhatTheyWriteEvenIfItIsOff() {
        open(
                "'stages': [{'rules': [{'before': ['#.'], 'after': ['.#'], 'chance': 0.001, 'enabled': false, 'symmetry': 'mirror'}]}]");
        Color stone = pixel(0, 5.5, 5.5);
        Color empty = pixel(0, 7.5, 5.5);
        moveTo(reveal("rule-0-0-title"));
        awaitDrawing();
        for (int x : new int[] {4, 6}) {
            assertThat(pixel(0, x + 0.5, 5.5).getBlue()).as("an anchor").isGreaterThan(0.85);
        }
        for (int x : new int[] {3, 7}) {
            assertThat(pixel(0, x + 0.5, 5.5).getBlue()).as("a written cell").isBetween(0.3, 0.6);
        }
        assertThat(pixel(0, 5.5, 5.5).getBrightness()).as("no match").isLessThan(stone.getBrightness());
        moveTo("#play");
        awaitDrawing();
        assertThat(List.of(pixel(0, 5.5, 5.5), pixel(0, 7.5, 5.5))).containsExactly(stone, empty);
    }

    @Test
    void theLargestRuleFitsAndAChangeAmongAHundredRulesRedrawsOnlyOne() {
        String rule =
                "{'before': ['s....', '?????'], 'after': ['....s', '?????'], 'chance': 0.5, 'count': {'of': 'sand', 'is': 1}}";
        open("'stages': [{'rules': [" + String.join(", ", Collections.nCopies(100, rule)) + "]}]");
        press("rule-0-0-open", "stage-0-settings");
        awaitDrawing();
        double right = read(() ->
                parts.inspector.localToScene(parts.inspector.getWidth(), 0).getX());
        Node editor = lookup("#stages").query();
        assertThat(read(() -> editor.localToScene(editor.getBoundsInLocal()).getMaxX()))
                .isLessThan(right);

        PictureView untouched = lookup("#rule-0-50 .picture").query();
        List<List<PictureCell>> drawn = untouched.rows();
        press("taller");
        assertThat(stages()).containsOnlyOnce("'?????', '?????'], 'after'");
        assertThat(lookup("#rule-0-50 .picture").<PictureView>query().rows()).isSameAs(drawn);

        press("stage-0-add");
        assertThat(text("#stage-0-refusal")).contains("100");
    }

    @Test
    void aScheduleAChanceWithItsSliderAndDrawnNeighboursNeedNoTyping() {
        open("'stages': [{'rules': [{'name': 'catch', 'before': ['.'], 'after': ['#']}]}]");
        press("stage-0-schedule-random", "rule-0-0-open");
        interact(() -> lookup("#rule-formula").queryAs(MenuButton.class).getItems().stream()
                .filter(Menu.class::isInstance)
                .flatMap(menu -> ((Menu) menu).getItems().stream())
                .filter(item -> item.getId().equals("formula-4-stone"))
                .findFirst()
                .orElseThrow()
                .fire());
        assertThat(stages()).contains("'schedule': 'random'", "'chance': '1 - (1 - catch)^count4(stone)'");
        assertThat(session.document().parameters()).extracting(Parameter::name).containsExactly("catch");
        press("add-count", "count-0-among-drawn", "count-0-larger");
        Node picture = reveal("count-0-picture");
        clickOn(read(() -> picture.localToScreen(5, 5)));
        press("count-0-is-9");
        assertThat(stages()).contains("'is': 9", "['x....', '.xxx.', '.x.x.', '.xxx.', '.....']");
    }
}
