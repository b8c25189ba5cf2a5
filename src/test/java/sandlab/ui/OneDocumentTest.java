package sandlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import sandlab.document.Bookmark;
import sandlab.document.ScenarioDocument;
import sandlab.scenario.Overlay;

/** The Text tab, the Rules tab, the panes, the bookmarks and the saved file all show one document. */
class OneDocumentTest extends WindowFixture {
    private static final String TEXT = """
            // My world
            {
            \t"version": 3,
            \t"name": "Mine",
            \t"seed": 1, // lucky
            \t"parameters": {"n": {"value": 4, "max": 9}},
            \t"world": {"width": 48, "height": 32},
            \t"paint": [{"material": "sand", "rect": [20, 0, "n", 4]}] /* a heap */
            }
            """.replace("\n", "\r\n");

    @Override
    ScenarioDocument firstDocument() {
        return ScenarioDocument.parse("mine.json", TEXT);
    }

    @Test
    void theTextShowsWhatWasSavedAndApplyingItLosesNothing() throws IOException {
        open(TEXT);
        type(KeyCode.B).clickOn(onScreen(0, 10, 10));
        fire("#layout-compare");
        fire("#add-pane");
        addBookmark("Here");
        fire("#zoom-in");
        String saved = saveAs("saved.json");
        assertThat(saved).contains("\"line\"", "\"panes\"", "\"Here\"", "\"camera\"");
        choose("edit-text");
        await(() -> textEditor().getText().equals(saved.replace("\r", "")));

        typeOver("\"seed\": 1", "\"seed\": 2");
        applyText();
        await(() -> session.scenario().seed() == 2 && isMarkedUnsaved());
        assertThat(read(() -> session.frame().timeline().editedSteps())).containsExactly(0);
        assertThat(read(session::bookmarks)).containsExactly(new Bookmark(0, "Here"));
        assertThat(saveAs("saved.json")).isEqualTo(saved.replace("\"seed\": 1", "\"seed\": 2"));
    }

    @Test
    void aChangeOfPanesIsAskedAboutBeforeItIsLostButLookingIsNot() throws IOException {
        open(TEXT);
        fire("#add-pane");
        chooseMode(1, "bitwise");
        chosenFile = folder.resolve("mine.json");
        for (Runnable leave : List.<Runnable>of(
                () -> fire("#gallery-hourglass"), () -> choose("open"), () -> choose("reload"), () -> choose("quit"))) {
            leave.run();
            fire("Cancel");
            waitUntil(() -> !parts.stage.getScene().getRoot().isDisabled());
        }
        assertThat(read(() -> session.setup().get().names().get(1))).isEqualTo("bitwise");

        choose("undo");
        fire("#layout-single");
        Stream.of("step", "zoom-in", "faster", "plots", "overlay-heat").forEach(this::choose);
        await(() -> session.frame().step() == 1 && !isMarkedUnsaved());
        fire("#gallery-hourglass");
        await(() -> session.scenario().name().equals("Hourglass"));
    }

    @Test
    void commentsAndLayoutSurviveTheRulesTabASliderAndSaving() throws IOException {
        open(TEXT);
        assertThat(saveAs("same.json")).isEqualTo(TEXT);
        enterRule("seed", "7");
        interact(() -> slider().setValue(6));
        assertThat(saveAs("saved.json"))
                .isEqualTo(TEXT.replace("1, //", "7, //").replace("\"value\": 4", "\"value\": 6"));
    }

    @Test
    void typedTextOutlastsOtherChangesAndApplyingItKeepsThem() throws IOException {
        typeOver("\"seed\": 1", "\"seed\": 2, /* new */ \"steps\": 50");
        assertThat(read(this::isMarkedUnsaved)).isTrue();
        addBookmark("Here");
        enterRule("seed", "3");
        choose("edit-text");
        await(() -> lookup("#text-overtaken").queryLabeled().getText().contains("seed also changed elsewhere"));

        chosenFile = folder.resolve("saved.json");
        fire("#gallery-hourglass");
        fire("Save…");
        await(() -> session.scenario().name().equals("Hourglass"));
        assertThat(Files.readString(chosenFile)).contains("\"seed\": 2, /* new */ \"steps\": 50, // lucky", "Here");
    }

    @Test
    void theTextChangesTheRangeOfASliderAndTheViewpoint() {
        typeOver("\"max\": 9", "\"max\": 30");
        typeOver("\"compare\"", "\"compare\", \"speed\": 5, \"overlays\": [\"heat\"]");
        applyText();
        await(() -> slider().getMax() == 30);
        assertThat(read(session.playback().speed()::get)).isEqualTo(5);
        assertThat(read(session.view().overlays()::get)).containsExactly(Overlay.HEAT);
    }

    @Test
    void aDraftKeepsTypedTextEvenIfItIsUnfinished() throws IOException {
        addBookmark("Here");
        typeOver("\"Mine\"", "\"Unfini");
        interact(parts.autosave::updateDraft);
        hashAndStep();
        try (Stream<Path> files = Files.list(home)) {
            Path draft = files.filter(file -> file.toString().endsWith(".json"))
                    .findFirst()
                    .orElseThrow();
            Files.copy(draft, home.resolve("unsaved-999999999-a.json"));
        }
        interact(() -> session.open(() -> ScenarioDocument.open("hourglass")));
        await(() -> textEditor().getText().contains("Hourglass"));
        interact(() -> parts.autosave.offerAbandoned(parts.stage));
        fire("Open it");
        typeOver("\"Unfini", "\"Finished\"");
        applyText();
        assertThat(saveAs("saved.json"))
                .contains("Finished", "Here", "// lucky")
                .doesNotContain("draft");
    }

    @Test
    void noExportOrSaveReplacesAnInputAndAWarningIsShown() throws IOException {
        Path image = folder.resolve("maze.png");
        ImageIO.write(new BufferedImage(4, 4, BufferedImage.TYPE_INT_RGB), "png", image.toFile());
        byte[] pixels = Files.readAllBytes(image);
        String text = TEXT.replace(
                "[{\"material",
                "[{\"image\": \"maze.png\", \"legend\": {\"#000000\": \"stone\", \"#ff0000\": \"oil\"}}, {\"material");
        open(text);
        assertThat(text("#warnings")).startsWith("Line 8: ").contains("#ff0000");
        assertThat(saveAs("copy.json")).contains("base64").doesNotContain("\"image\": \"maze.png");
        for (String name : List.of("maze.png", "mine.json", "copy.json")) {
            Stream.of("export-png", "export-gif", "save-checkpoint").forEach(action -> assertRefused(action, name));
        }
        assertRefused("save-as", "maze.png");
        assertThat(image).hasBinaryContent(pixels);
        assertThat(folder.resolve("mine.json")).hasContent(text);
        assertThat(saveAs("mine.json")).contains("base64");

        saveAs("sweep.json");
        choose("sweep");
        interact(() -> lookup("#sweep-folder").queryTextInputControl().setText(folder.toString()));
        fire("#sweep-run");
        await(() -> lookup("#sweep-status").queryLabeled().getText().contains("would replace the input"));
    }

    @Test
    void anOldFileOpensUnchangedWithOneNoteAndIsSavedInTodaysVersion() throws IOException {
        open(TEXT.replace("\"version\": 3", "\"version\": 1, \"rules\": {\"squeezing\": false}"));
        assertThat(text("#warnings")).containsOnlyOnce("rules.squeezing");
        assertThat(read(this::isMarkedUnsaved)).isFalse();
        fire("#dismiss-warnings");
        assertThat(saveAs("saved.json"))
                .contains("\"version\": 3", "\"preset\": \"natural\"")
                .doesNotContain("squeezing");
        assertThat(lookup("#warnings").tryQuery()).isEmpty();
    }

    @Test
    void aCheckpointIsKeptUntilAChangeWouldGiveOtherCells() throws IOException {
        open(TEXT.replace("48", "300")
                .replace("32", "300")
                .replace("\"rect\": [20, 0, \"n\", 4]", "\"rect\": [0, 0, 300, \"n * 70\"], \"fill\": 0.5"));
        choose("step");
        chosenFile = folder.resolve("checkpoint.json");
        choose("save-checkpoint");
        await(() -> session.notice().get().equals("Saved checkpoint.json"));
        String checkpoint = Files.readString(chosenFile);
        openFile(chosenFile);
        var cells = hashAndStep();

        typeOver("Mine", "Renamed");
        assertThat(read(() -> textEditor().getText()))
                .contains("kB of cells")
                .hasSizeLessThan(checkpoint.length() / 10);
        applyText();
        assertThat(saveAs("renamed.json")).isEqualTo(checkpoint.replace("Mine", "Renamed"));
        chooseMode(0, "naive");
        fire("#layout-compare");
        await(() -> session.frame().panes().size() == 2
                && session.frame().timeline().first() == 1);
        assertThat(hashAndStep()).isEqualTo(cells);

        for (Runnable change : List.<Runnable>of(() -> interact(() -> slider().setValue(2)), () -> {
            typeOver("\"width\": 300", "\"width\": 200");
            applyText();
        })) {
            change.run();
            await(() ->
                    session.frame().timeline().first() == 0 && session.frame().step() == 1);
            assertThat(read(session.notice()::get)).contains("Undo restores the checkpoint");
            assertThat(hashAndStep()).isNotEqualTo(cells);
            choose("undo");
            await(() -> session.frame().timeline().first() == 1);
            assertThat(hashAndStep()).isEqualTo(cells);
        }
    }

    private void open(String text) throws IOException {
        openFile(Files.writeString(folder.resolve("mine.json"), text));
    }

    private void assertRefused(String action, String name) {
        chosenFile = folder.resolve(name);
        interact(session::clearProblems);
        choose(action);
        if (action.startsWith("export-")) {
            fire("OK");
        }
        waitUntil(() -> !session.problems().get().isEmpty());
        assertThat(read(() -> session.problems().get().get(0))).contains("would replace the input", name);
    }

    private Slider slider() {
        return lookup("#parameter-n").query();
    }
}
