package sandlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.javafx.scene.input.DragboardHelper;
import com.sun.javafx.tk.TKClipboard;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import javafx.scene.input.DragEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.TransferMode;
import org.junit.jupiter.api.Test;
import sandlab.Worlds;
import sandlab.document.ScenarioDocument;
import sandlab.grid.Cells;
import sandlab.grid.Point;
import sandlab.rule.Rules;
import sandlab.scenario.Overlay;
import sandlab.sim.Simulation;
import sandlab.workspace.PaneFrame;
import sandlab.workspace.RaceProgress;

class RunningTest extends WindowFixture {

    @Override
    ScenarioDocument firstDocument() {
        return ScenarioDocument.open("missed-wake-up").with(Worlds.settings("engine.wakeNeighbours=true"));
    }

    @Test
    void aWatchedRunHasTheHeadlessHashAndSoHasItsRepeat() {
        EnumSet.complementOf(EnumSet.of(Overlay.BORDERS, Overlay.DIRTY)).forEach(this::toggle);
        clickOn("#zoom-in").clickOn("#zoom-in").clickOn("#zoom-in");
        for (int round = 0; round < 2; round++) {
            playPast(100);
            assertMatchesHeadless();
            assertThat(text("#verdict")).startsWith("Identical at step");
            clickOn("#reset");
            awaitStep(0);
        }
    }

    @Test
    void buttonsAndKeysStepOnceAndReset() {
        clickOn("#step").type(KeyCode.RIGHT).type(KeyCode.PAGE_DOWN);
        assertThat(hashAndStep().getValue()).isEqualTo(3);
        awaitStep(3);
        assertThat(text("#verdict")).isEqualTo("Identical at step 3");
        type(KeyCode.R);
        awaitStep(0);
        type(KeyCode.SPACE);
        await(() -> session.frame().step() > 3);
        type(KeyCode.SPACE);
        assertThat(read(() -> session.playback().playing().get())).isFalse();
    }

    @Test
    void stepsThatWereHurriedThroughAreNotChargedToThePace() {
        clickOn("#play");
        interact(() -> session.open(() -> firstDocument().with(Worlds.settings("view.step=6000"))));
        await(() -> session.frame().step() > 6000);
        assertThat(read(() -> session.playback().playing().get())).isTrue();
    }

    @Test
    void theSliderSetsTheSpeed() {
        drag("#speed .thumb").dropBy(200, 0);
        assertThat(read(() -> session.playback().speed().get())).isInfinite();
    }

    @Test
    void panesComeAndGoAndChangeModeWithoutLosingTheStep() {
        playPast(80);
        int step = hashAndStep().getValue();
        clickOn("#add-pane").clickOn("#add-pane");
        await(() -> session.frame().panes().size() == 4);
        assertThat(lookup("#add-pane").query().isDisabled()).isTrue();
        clickOn("#mode-3").clickOn("#mode-3-naive").clickOn("#remove-0");
        await(() -> session.frame().panes().size() == 3);
        assertThat(List.of(text("#name-0"), text("#name-1"), text("#name-2")))
                .containsExactly("dirty-rect", "dirty-rect", "naive");
        clickOn("#layout-single");
        await(() -> session.frame().panes().size() == 1);
        clickOn("#step");
        awaitStep(step + 1);
        assertMatchesHeadless();
    }

    @Test
    void aPaneThatWakesNoNeighboursIsCaughtAndOneClickGoesToTheCell() {
        clickOn("#settings-1").clickOn("#engine-wakeNeighbours").type(KeyCode.ESCAPE);
        await(() -> !session.frame().lastPane().scenario().engine().wakeNeighbours());
        playPast(90);
        assertThat(text("#verdict")).isEqualTo("Cells differ");
        assertThat(text("#verdict-detail")).startsWith("first at step 61 in cell");
        clickOn("#go-to-difference");
        awaitStep(61);
        Point centre = read(() -> world(1).viewport().cellAt(world(1).getWidth() / 2, world(1).getHeight() / 2));
        assertThat(centre)
                .isEqualTo(read(
                        () -> session.frame().firstDifference().orElseThrow().cell()));
    }

    @Test
    void panesWithOtherRulesDifferAsExpectedAndNotAsAFault() {
        clickOn("#settings-1").clickOn("#choose-in-place");
        await(() -> !lookup("#rules-order").query().isDisabled());
        clickOn("#choose-left-to-right");
        await(() -> session.frame().lastPane().scenario().rules().order() == Rules.Order.LEFT_TO_RIGHT);
        type(KeyCode.ESCAPE);
        playPast(90);
        assertThat(text("#verdict")).isEqualTo("Different settings, different cells");

        clickOn("#settings-1").clickOn("#choose-double-buffered").type(KeyCode.ESCAPE);
        await(() -> session.frame().firstExpectedDifference().isEmpty());
        assertThat(text("#verdict")).startsWith("Identical");
    }

    @Test
    void aBitwisePaneShowsTheSameCellsAndCanRace() {
        clickOn("#mode-1").clickOn("#mode-1-bitwise");
        await(() -> session.setup().get().panes().get(1).mode().equals("bitwise"));
        playPast(100);
        assertMatchesHeadless();
        clickOn("#layout-race");
        awaitStep(0);
        clickOn("#play");
        await(() -> session.frame().raceProgress().stream().allMatch(RaceProgress::hasFinished));
        await(() -> !session.playback().playing().get());
        await(() -> lookup("#verdict-detail").queryLabeled().getText().endsWith("all ended with the same hash"));
        assertThat(read(() -> session.frame().panes()))
                .extracting(PaneFrame::step)
                .containsExactly(400, 400);
    }

    @Test
    void aScenarioBringsItsOwnComparison() {
        interact(() -> session.open(() -> ScenarioDocument.open("scan-order")));
        await(() -> session.frame().panes().size() == 3);
        assertThat(lookup("In place, shuffled").query().isVisible()).isTrue();
        interact(() -> session.open(() -> ScenarioDocument.open("hourglass")));
        await(() -> session.frame().panes().size() == 1);
        clickOn("#layout-compare");
        await(() -> session.frame().panes().size() == 2);
        assertThat(List.of(text("#name-0"), text("#name-1"))).containsExactly("naive", "dirty-rect");
    }

    @Test
    void aBadFileShowsItsProblemsAndLeavesTheWorldAloneAndAGoodOneOpens() throws IOException {
        playPast(70);
        var before = hashAndStep();
        chosenFile = Files.writeString(folder.resolve("mine.json"), "{\"version\": 3,\n \"wrold\": {}}");
        clickOn("#file-menu").clickOn("#menu-open");
        await(() -> !session.problems().get().isEmpty());
        assertThat(lookup("#problems").queryTextInputControl().getText())
                .contains("mine.json:2:2: unknown key \"wrold\"; did you mean \"world\"?");
        assertThat(hashAndStep()).isEqualTo(before);

        Files.writeString(chosenFile, "{\"version\": 3, \"world\": {\"width\": 20, \"height\": 10}}");
        clickOn("#file-menu").clickOn("#menu-reload");
        awaitStep(0);
        assertThat(text("#scenario-name")).isEqualTo("mine");
        assertThat(lookup("#problems").tryQuery().isPresent()).isFalse();
    }

    @Test
    void aDroppedFileOpens() throws IOException {
        Path file = Files.writeString(
                folder.resolve("dropped.json"), "{\"version\": 3, \"world\": {\"width\": 9, \"height\": 9}}");
        dropOnWindow(file);
        await(() -> session.setup().get().scenario().name().equals("dropped"));
        assertThat(text("#scenario-name")).isEqualTo("dropped");
    }

    @Test
    void aDroppedPatternOpensUnderItsRuleAndIsSavedWhole() throws IOException {
        Path file = Files.writeString(folder.resolve("seeds.rle"), "x = 2, y = 1, rule = B2/S:T16,12\r\n2o!\r\n");
        String hash = hashAfterFiveSteps(file);

        dropOnWindow(file);
        await(() -> session.setup().get().scenario().name().equals("seeds"));
        saveAs("saved.json");
        Files.delete(file);

        assertThat(hashAfterFiveSteps(folder.resolve("saved.json"))).isEqualTo(hash);
    }

    private static String hashAfterFiveSteps(Path file) {
        try (var run = Simulation.start(ScenarioDocument.read(file).scenario())) {
            while (run.step() < 5) {
                run.advance();
            }
            assertThat(run.readings().get("population")).isGreaterThan(2);
            return run.hash();
        }
    }

    private void dropOnWindow(Path file) {
        // The headless toolkit cannot drag, so the drop arrives as the event that a real one would send.
        var contents = (TKClipboard) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {TKClipboard.class},
                (proxy, method, arguments) -> method.getName().equals("getContent") ? List.of(file.toFile()) : null);
        interact(() -> world(1).fireEvent(new DragEvent(
                DragEvent.DRAG_DROPPED,
                DragboardHelper.createDragboard(contents),
                0,
                0,
                0,
                0,
                TransferMode.COPY,
                null,
                null,
                null)));
    }

    @Test
    void theGalleryOpensAScenario() {
        await(() -> lookup("#gallery-cascade").tryQuery().isPresent());
        clickOn("#gallery-cascade");
        await(() -> session.setup().get().scenario().name().equals("Cascade"));
        assertThat(read(() -> session.frame().lastPane().layout().world()))
                .isEqualTo(ScenarioDocument.open("cascade").scenario().world().bounds());
    }

    private void assertMatchesHeadless() {
        var watched = hashAndStep();
        Simulation headless = Worlds.advance(Simulation.start(firstDocument().scenario()), watched.getValue());
        assertThat(watched.getKey()).isEqualTo(headless.hash());
        for (PaneFrame pane : read(() -> session.frame().panes())) {
            assertThat(read(() -> Cells.firstDifference(pane.cells(), headless.cells())))
                    .isEmpty();
        }
    }
}
