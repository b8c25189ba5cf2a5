package sandlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import sandlab.Worlds;
import sandlab.document.ScenarioDocument;
import sandlab.grid.Edge;
import sandlab.grid.Edges;
import sandlab.material.Material;
import sandlab.rule.stage.PictureRule;
import sandlab.session.tools.Tool;
import sandlab.workspace.PaneFrame;
import sandlab.workspace.Setup;

/** Reactions, materials, movement, edges and the rules of panes, changed with the window's own controls. */
class RulesTabTest extends WindowFixture {
    @Override
    ScenarioDocument firstDocument() {
        return Worlds.document("""
                'world': {'width': 8, 'height': 4}, 'view': {'plots': false},
                'paint': [{'rows': ['.s...W..', '#w######', '########']}],
                'stages': [{'name': 'Change', 'rules': [
                  {'name': 'freeze', 'before': ['o'], 'after': ['I']},
                  {'name': 'sprout', 'before': ['W'], 'after': ['P']}]}]""");
    }

    @Test
    void aBuiltInReactionIsSwitchedOffReplacedAndBroughtBack() {
        choose("edit-rules");
        type(KeyCode.RIGHT);
        await(() -> cell(0, 1, 1).equals("mud"));
        assertThat(texts("#reactions .what"))
                .containsExactly("sand on water → empty on mud", "acid + sand → smoke + empty", "mud → sand");
        String original = read(() -> session.document().text());

        clickOn("#reaction-on-0");
        await(() -> session.frame().step() == 1 && !cell(0, 1, 1).equals("mud"));
        assertThat(written("reactions")).isEqualTo("[{'cell': 'sand', 'meets': 'water', 'chance': 0}]");
        assertThat(texts("#reactions .note").get(0)).isEqualTo("Off · built in");
        clickOn("#reaction-on-0");
        await(() -> session.document().text().equals(original));

        openDialog("#reaction-edit-0");
        pick("#reaction-other-becomes", "ice");
        fire("OK");
        await(() -> cell(0, 1, 1).equals("ice"));
        assertThat(texts("#reactions .note").get(0)).isEqualTo("Chance 1 · replaces a built-in one");
        clickOn("#reaction-remove-0");
        await(() -> cell(0, 1, 1).equals("mud"));
        clickOn("#undo");
        await(() -> cell(0, 1, 1).equals("ice"));
    }

    @Test
    void anAngleAndASwitchAreChangedInTheirForms() {
        enterRule("angle", "22.5");
        await(() -> session.scenario()
                        .materials()
                        .named("sand")
                        .orElseThrow()
                        .repose()
                        .degrees()
                == 22.5);
        assertThat(written("materials")).isEqualTo("{'sand': {'angle': 22.5}}");
        assertThat(text("#movement-note")).contains("rolls");

        fire("#entry-levelling");
        await(() -> !session.scenario().rules().levelling());
        assertThat(written("rules")).isEqualTo("{'levelling': false}");
    }

    @Test
    void aNewReactionIsCheckedAndKeepsItsChanceWhileItIsOff() {
        choose("edit-rules");
        openDialog("#new-reaction");
        assertThat(text("#form-mistake")).startsWith("Nothing changes yet");
        assertThat(lookup("OK").query().isDisabled()).isTrue();
        pick("#reaction-cell", "oil");
        pick("#reaction-becomes", "salt");
        select("#reaction-where", "not needed");
        fill("#reaction-chance", "1.5");
        assertThat(text("#form-mistake")).startsWith("The chance must be a number from 0 to 1");
        fill("#reaction-chance", "1e-3");
        fire("OK");
        String added = "[{'cell': 'oil', 'chance': 0.001, 'becomes': 'salt'}]";
        await(() -> session.document().member("reactions").isPresent());
        assertThat(written("reactions")).isEqualTo(added);

        String box = "#reaction-on-" + texts("#reactions .what").indexOf("oil → salt");
        fire(box);
        await(() -> session.scenario().automaton().reactions().get(0).chance() == 0);
        fire(box);
        await(() -> session.scenario().automaton().reactions().get(0).chance() > 0);
        assertThat(written("reactions")).isEqualTo(added);
    }

    @Test
    void aNewMaterialCanBePaintedAndIsRemovedOnlyWhenNothingUsesIt() {
        choose("edit-rules");
        openDialog("#new-material");
        fill("#material-name", "Sand");
        assertThat(text("#form-mistake")).isEqualTo("There is already a material with this name.");
        fill("#material-name", "body");
        assertThat(text("#form-mistake")).startsWith("This name is reserved");
        fill("#material-name", "soot");
        select("#material-kind", "like another material");
        fire("OK");
        await(() -> session.scenario().materials().named("soot").isPresent());
        assertThat(written("materials")).isEqualTo("{'soot': {'like': 'sand', 'color': '#e85aad', 'symbol': 't'}}");

        clickOn("#tab-paint").clickOn("#material-soot").clickOn(onScreen(0, 3.5, 0.5));
        await(() -> cell(0, 3, 0).equals("soot"));
        clickOn("#remove-material");
        await(() -> !session.problems().get().isEmpty());
        assertThat(read(() -> session.problems().get().get(0))).startsWith("Remove soot: your edits still use it");
        clickOn("#undo");
        await(() -> !cell(0, 3, 0).equals("soot"));
        clickOn("#remove-material");
        await(() -> session.scenario().materials().named("soot").isEmpty());
        assertThat(lookup("#material-soot").tryQuery()).isEmpty();
        assertThat(lookup("#remove-material").query().isVisible()).isFalse();
    }

    @Test
    void theMovesOfTheChosenMaterialAreShownInOrder() {
        choose("edit-rules");
        awaitDrawing();
        assertThat(texts(".move .what")).containsExactly("1. Fall", "2. Slide");
        assertThat(pictures("#move-slide"))
                .containsExactly(
                        "sand, anything; below that: anything, empty", "empty, anything; below that: anything, sand");
        pick("#edited-material", "smoke");
        assertThat(texts(".move .what")).containsExactly("1. Rise", "2. Slide", "3. Flow");
        assertThat(pictures("#move-fall")).containsExactly("empty; below that: smoke", "smoke; below that: empty");
        enterRule("flow", "0.5");
        await(() -> session.scenario().materials().named("smoke").orElseThrow().flow() == 0.5);
        pick("#edited-material", "stone");
        assertThat(texts(".move .what")).isEmpty();
        assertThat(text("#movement-note")).startsWith("A solid never moves");
    }

    @Test
    void oppositeEdgesWrapTogetherAndThenNoToolAddsABody() {
        choose("edit-rules");
        awaitDrawing();
        select("#edge-right", "wrap");
        await(() ->
                session.scenario().automaton().edges().equals(new Edges(Edge.WRAP, Edge.WRAP, Edge.WALL, Edge.WALL)));
        for (Tool tool : List.of(Tool.BOX, Tool.BALL, Tool.CUP, Tool.PLAYER)) {
            interact(() -> {
                session.notice().set("");
                session.toolbox().tool().set(tool);
            });
            clickOn(onScreen(0, 3.5, 0.5));
            assertThat(List.of(read(session.notice()::get), text("#tool-help")))
                    .allMatch(message -> message.startsWith("Bodies cannot cross a wrapped edge"));
        }
        select("#edge-left", "open");
        await(() ->
                session.scenario().automaton().edges().equals(new Edges(Edge.OPEN, Edge.OPEN, Edge.WALL, Edge.WALL)));
        assertThat(read(() -> session.frame().timeline().editedSteps())).isEmpty();
        assertThat(text("#tool-help")).startsWith("Player. ");
    }

    @Test
    void aNewWorldHasTheEdgesThatWereAskedFor() {
        choose("new");
        await(() -> lookup("#new-width").tryQuery().isPresent());
        select(".dialog-pane #edge-top", "wrap");
        select(".dialog-pane #edge-left", "open");
        fire("OK");
        await(() -> session.scenario().name().equals("New world"));
        assertThat(read(() -> session.scenario().automaton().edges()))
                .isEqualTo(new Edges(Edge.OPEN, Edge.WALL, Edge.WRAP, Edge.WRAP));
    }

    @Test
    void aPaneWithARuleSwitchedOffDiffersAsExpectedExplainsItselfAndIsSaved() throws IOException {
        clickOn("#settings-1").clickOn("#stages-0-rules-1-enabled").type(KeyCode.ESCAPE);
        await(() -> !rules(1).get(1).enabled());
        clickOn(onScreen(0, 5.5, 0.5));
        await(() -> lookup("#why").queryLabeled().getText().endsWith("turns into plant by rule 2 (sprout)."));
        clickOn(onScreen(1, 5.5, 0.5));
        await(() -> lookup("#why").queryLabeled().getText().endsWith("The wood cell at (5, 0) stays where it is."));
        type(KeyCode.RIGHT);
        await(() -> cell(0, 5, 0).equals("plant"));
        assertThat(read(() -> cell(1, 5, 0))).isEqualTo("wood");
        assertThat(text("#verdict")).isEqualTo("Different settings, different cells");

        Setup saved = Setup.of(ScenarioDocument.parse("saved.json", saveAs("saved.json")), false);
        assertThat(saved.scenarios())
                .extracting(
                        pane -> pane.automaton().stages().get(0).rules().get(1).enabled())
                .containsExactly(true, false);

        interact(() ->
                session.editor().revise(Worlds.settings("stages.0.rules=[{\"before\": [\"o\"], \"after\": [\"I\"]}]")));
        await(() -> rules(1).size() == 1);
        assertThat(read(() -> rules(1).get(0).enabled())).isTrue();
        assertThat(read(session.notice()::get)).endsWith("stages.0.rules.1.enabled of pane B");
    }

    private List<PictureRule> rules(int pane) {
        return session.frame()
                .panes()
                .get(pane)
                .scenario()
                .automaton()
                .stages()
                .get(0)
                .rules();
    }

    private String cell(int pane, int x, int y) {
        PaneFrame frame = session.frame().panes().get(pane);
        return frame.scenario().materials().get(frame.cells().materialAt(x, y)).name();
    }

    private String written(String key) {
        return read(() -> session.document().member(key).orElseThrow().source().replace('"', '\''));
    }

    /** Returns the nodes that match a query, from the top of the window down, and then from left to right. */
    private Stream<Node> inOrder(String query) {
        return lookup(query).queryAll().stream()
                .sorted(Comparator.<Node>comparingDouble(
                                node -> node.localToScene(0, 0).getY())
                        .thenComparingDouble(node -> node.localToScene(0, 0).getX()));
    }

    private List<String> texts(String query) {
        return read(() -> inOrder(query).map(node -> ((Labeled) node).getText()).toList());
    }

    private List<String> pictures(String row) {
        return read(
                () -> inOrder(row + " .picture").map(Node::getAccessibleText).toList());
    }

    private void openDialog(String button) {
        awaitDrawing();
        clickOn(button);
        await(() -> lookup("#form-mistake").tryQuery().isPresent());
    }

    private void fill(String field, String text) {
        interact(() -> lookup(field).queryTextInputControl().setText(text));
    }

    private void select(String query, String word) {
        interact(() -> lookup(query).<ChoiceBox<String>>query().setValue(word));
    }

    private void pick(String query, String material) {
        ComboBox<Material> choice = lookup(query).queryComboBox();
        interact(() -> choice.setValue(
                choice.getItems().filtered(item -> item.name().equals(material)).get(0)));
        awaitDrawing();
    }

    @Test
    void aValueAndItsFormulaAreAddedAndAMistakeIsMarkedAsItIsTyped() {
        choose("edit-rules");
        fire("#add-value");
        fire("OK");
        await(() -> session.view().show().get().equals("dye"));
        fire("#add-formulas");
        TextArea field = lookup("#stage-1-set-dye").query();
        run(() -> {
            field.requestFocus();
            field.setText("dey + x");
        });
        assertThat(text("#stage-1-set-dye-mistake")).contains("did you mean \"dye\"?");
        run(() -> field.setText("dye + x"));
        assertThat(text("#stage-1-set-dye-mistake")).isEmpty();
        type(KeyCode.ENTER);
        await(() -> session.scenario().automaton().stages().stream()
                .anyMatch(stage -> !stage.set().isEmpty()));
        type(KeyCode.RIGHT);
        awaitStep(1);
        awaitDrawing();
        assertThat(pixel(0, 0.5, 3.5).getBrightness())
                .isLessThan(pixel(0, 7.5, 3.5).getBrightness() - 0.3);
    }
}
