package sandlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import sandlab.Worlds;
import sandlab.document.Bookmark;
import sandlab.document.ScenarioDocument;
import sandlab.document.View;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.scenario.Note;
import sandlab.scenario.Overlay;
import sandlab.scenario.PaneLayout;
import sandlab.scenario.Question;
import sandlab.workspace.RaceProgress;

/** Makes a lecture, a lesson and a homework with the window's controls, saves them, and uses them. */
class TeachingTest extends WindowFixture {
    @Override
    ScenarioDocument firstDocument() {
        return Worlds.document(
                "'world': {'width': 32, 'height': 16}, 'steps': 40, 'paint': [{'material': 'sand', 'rect': [8, 1, 1, 1]}], 'materials': {'sand': {'fall': 1}}");
    }

    @Test
    void oneClickerGoesThroughTheScenesOfALectureAndChangesNoDocument() throws IOException {
        doubleClickOn("#name-0").write("Every cell").type(KeyCode.ENTER);
        await(() -> session.frame().names().equals(List.of("Every cell", "dirty-rect")));
        addBookmark("Start", true);
        goTo(10);
        interact(() ->
                session.editor().changeSetup(setup -> setup.withPaneAdded().withValue(2, "rules.slide", "left-first")));
        await(() -> session.frame().panes().size() == 3);
        goTo(10);
        interact(() -> session.view().camera().fit(Optional.of(new Rect(4, 4, 8, 8))));
        addBookmark("Three panes", true);
        choose("compare");
        interact(() -> session.view().overlays().set(Set.of(Overlay.HEAT)));
        await(() -> session.frame().panes().size() == 1);
        goTo(10);
        addBookmark("The same step, alone", true);
        choose("race");
        await(() -> session.frame().isRace());
        interact(() -> session.editor()
                .changeSetup(setup -> setup.withBookmark(
                                new Bookmark(20, "Race", View.NONE.withPanes(List.of(), PaneLayout.RACE)))
                        .withBookmark(new Bookmark(25, "End"))));
        saveAs("lecture.json");
        openFile(chosenFile);
        type(KeyCode.F5);

        awaitScene("Start", 0, 2);
        assertThat(text("#name-0")).isEqualTo("Every cell");
        type(KeyCode.PAGE_DOWN);
        awaitScene("Three panes", 10, 3);
        assertThat(read(session.view()::shownArea)).contains(new Rect(4, 4, 8, 8));
        type(KeyCode.PAGE_DOWN);
        awaitScene("The same step, alone", 10, 1);
        assertThat(read(session.view().overlays()::get)).containsExactly(Overlay.HEAT);
        type(KeyCode.PAGE_DOWN);
        await(() -> session.frame().isRace()
                && session.frame().raceProgress().stream().allMatch(RaceProgress::hasFinished));
        await(() -> !session.playback().playing().get());
        type(KeyCode.PAGE_DOWN);
        awaitScene("End", 25, 1);
        type(KeyCode.PAGE_UP);
        await(() -> session.frame().isRace());
        type(KeyCode.PAGE_UP);
        awaitScene("The same step, alone", 10, 1);
        type(KeyCode.PAGE_UP);
        awaitScene("Three panes", 10, 3);
        assertThat(read(session.view().overlays()::get)).containsExactlyInAnyOrderElementsOf(Overlay.OF_COMPARISON);
        assertThat(read(this::isMarkedUnsaved)).isFalse();
    }

    @Test
    void aNoteTakesTheStepAndTheCellAndItsQuestionHidesWhyUntilItIsAnswered() throws IOException {
        goTo(3);
        clickOn(onScreen(1, 8.5, 4.5));
        await(() -> session.frame().answer().isPresent());
        choose("add-note");
        fillIn("#note-text", "Where does **it** land? <b>`x` * 2");
        setChoice("#note-question", "Click a cell");
        fire("#note-find-landing");
        await(() -> lookup("#note-y").queryTextInputControl().getText().equals("15"));
        fire("OK");
        await(() -> session.document().notes().size() == 1);
        saveAs("lesson.json");
        openFile(chosenFile);
        Note note = read(() -> session.document().notes().get(0));
        assertThat(List.of(note.step(), note.explain(), note.question()))
                .containsExactly(
                        3, Optional.of(new Point(8, 4)), Optional.of(new Question.ClickCell(new Point(8, 15), "")));

        goTo(3);
        await(() -> hasReached(note));
        assertThat(read(() -> textsIn("#lesson")))
                .containsExactlyInAnyOrder("Where does ", "it", " land? <b>", "x", " * 2");
        assertThat(text("#why")).startsWith("Answer the question first");
        clickOn(onScreen(0, 9.5, 15.5));
        await(() -> lookup("#why").queryLabeled().getText().equals("Step 3. The sand at (8, 4) falls to (8, 5)."));
        assertThat(read(() -> textsIn("#lesson-feedback")))
                .containsExactly("Not quite. The answer is the green cell, (8, 15). ");

        choose("edit-note");
        fillIn("#note-choices", "Up\nDown");
        setChoice("#note-question", "Multiple choice");
        setChoice("#note-answer", "Down");
        fillIn("#note-choices", "Left\nUp\nDown");
        awaitDrawing();
        assertThat(read(() -> TextOnScreen.faultsIn(lookup("#note-text").query().getScene())))
                .isEmpty();
        fire("OK");
        fire("#choice-2");
        assertThat(read(() -> textsIn("#lesson-feedback"))).containsExactly("Right: “Down”. ");

        choose("step");
        await(() -> lookup("#lesson-return").query().isVisible());
        fire("#lesson-return");
        awaitStep(3);
        choose("remove-note");
        await(() -> session.document().member("notes").isEmpty());
    }

    @Test
    void aHomeworkIsSetSolvedAndMarked() throws IOException {
        choose("set-task");
        Map.of("name", "Fill the corner", "x", "20", "y", "10", "width", "12", "height", "6", "at-least", "10")
                .forEach((field, value) -> fillIn("#goal-0-" + field, value));
        awaitDrawing();
        assertThat(read(() -> TextOnScreen.faultsIn(lookup("#add-goal").query().getScene())))
                .isEmpty();
        fire("OK");
        await(() -> session.document().task().isPresent());
        saveAs("task.json");
        Path task = chosenFile;
        openFile(task);
        awaitVerdict("Goals met: 0 of 1.");
        assertThat(text("#goal-0"))
                .isEqualTo(
                        "✗ Fill the corner: sand in area 1 must be at least 10 at step 40. It is 0 now, and 0 at that step.");
        chosenFolder = Files.createDirectory(folder.resolve("answers"));
        saveAs("answers/idle.json");

        type(KeyCode.B).clickOn(onScreen(0, 26, 4));
        awaitVerdict("All goals are met. Save the file, and hand it in.");
        saveAs("answers/good.json");
        enterRule("fall", "0.9");
        awaitVerdict("You have changed what you may not: materials.sand.fall. Undo that, or this answer fails.");
        saveAs("answers/other-rules.json");
        Files.writeString(chosenFolder.resolve("broken.json"), "{");

        openFile(task);
        chosenFile = folder.resolve("marks.csv");
        choose("mark");
        await(() -> lookup("#marks-summary").tryQuery().isPresent() && Files.exists(chosenFile));
        assertThat(text("#marks-summary")).isEqualTo("1 of 4 passed.");
        assertThat(Files.readAllLines(chosenFile))
                .map(line -> line.replaceFirst(".*answers.(.*?json),(\\w+).*", "$1 $2"))
                .containsExactly(
                        "file,result,goalsMet,reasons,Fill the corner,model",
                        "broken.json error",
                        "good.json pass",
                        "idle.json fail",
                        "other-rules.json fail");
        fire("Close");
    }

    private void goTo(int step) {
        interact(() -> session.playback().pauseAt(step));
        awaitStep(step);
    }

    private void awaitVerdict(String verdict) {
        await(() -> lookup("#task-verdict")
                .<Labeled>tryQuery()
                .map(Labeled::getText)
                .equals(Optional.of(verdict)));
    }

    private void awaitScene(String name, int step, int panes) {
        await(() -> lookup("#scenario-name").queryLabeled().getText().equals(name)
                && session.frame().step() == step
                && session.frame().panes().size() == panes
                && !session.playback().playing().get());
    }
}
