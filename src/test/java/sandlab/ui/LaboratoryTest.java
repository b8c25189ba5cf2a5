package sandlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import sandlab.Worlds;
import sandlab.document.ScenarioDocument;
import sandlab.sim.Simulation;

class LaboratoryTest extends WindowFixture {
    @Override
    ScenarioDocument firstDocument() {
        return ScenarioDocument.open("hopper");
    }

    @Test
    void aSliderRunsTheWorldAgainAndProbesArePlotted() {
        interact(() -> session.playback().pauseAt(120));
        awaitStep(120);
        drag("#parameter-neck .thumb").dropBy(200, 0);
        await(() -> session.frame().step() == 120
                && session.setup().get().document().parameterValues().get("neck") == 32);
        Simulation headless = Worlds.advance(
                Simulation.start(firstDocument()
                        .with(Worlds.settings("parameters.neck=32"))
                        .scenario()),
                120);
        assertThat(hashAndStep().getKey()).isEqualTo(headless.hash());

        assertThat(curvesOf("#probes").get(0).bands())
                .hasSize(30)
                .last()
                .matches(point -> point.middle() == headless.readings().get("discharge"));
        doubleClickOn("#parameter-field-neck").write("7").type(KeyCode.ENTER);
        await(() -> session.document().parameterValues().get("neck") == 7);
        clickOn(onScreen(0, 5, 5));
        await(() -> parts.inspector.whyShowing().getValue());
        assertThat(text("#plot-choice")).as("asking why leaves the plot").isEqualTo("Probes");
    }

    @Test
    void aSweepIsCancelledCarriedOnAndADotReplaysItsRun() throws IOException {
        push(KeyCode.CONTROL, KeyCode.U);
        await(() -> lookup("#sweep-run").tryQuery().isPresent());
        fill("#sweep-folder", folder.toString());
        fill("#sweep-vary", "parameters.neck=4,20");
        fill("#sweep-seeds", "20000");
        clickOn("#sweep-run");
        await(() -> lookup("#sweep-dot-1").tryQuery().isPresent());
        clickOn("#sweep-cancel");
        await(() -> lookup("#sweep-status").queryLabeled().getText().startsWith("Cancelled after"));

        assertThat(lookup("#sweep-notes").queryLabeled().getText()).contains("not from all seeds");

        fill("#sweep-seeds", "1");
        clickOn("#sweep-run");
        await(() -> lookup("#sweep-status").queryLabeled().getText().startsWith("Done: 2 runs"));
        interact(() -> session.playback().speed().set(1000.0));
        clickOn("#sweep-dot-1");
        await(() ->
                session.frame().step() == 240 && !session.playback().playing().get());
        assertThat(Files.readAllLines(folder.resolve("runs.csv")).get(2))
                .startsWith("20,1,240," + hashAndStep().getKey());
        interact(() -> session.open(() -> ScenarioDocument.open("traffic")));
        await(() -> lookup("#sweep-dot-1").tryQuery().isEmpty());
    }

    @Test
    void aFileThatChangesOnDiskIsOpenedAgainUnlessWorkWouldBeLost() throws IOException {
        Path file = folder.resolve("mine.json");
        String text = "{\"version\": 3, \"name\": \"%s\", \"world\": {\"width\": 20, \"height\": 10}}";
        Files.writeString(file, text.formatted("first"));
        interact(() -> session.open(() -> ScenarioDocument.read(file)));
        await(() -> session.setup().get().scenario().name().equals("first"));
        Files.writeString(file, text.formatted("second"));
        await(() -> session.setup().get().scenario().name().equals("second"));

        type(KeyCode.B).clickOn(onScreen(0, 5, 5));
        Files.writeString(file, text.formatted("the third"));
        await(() -> session.notice().get().endsWith("Ctrl+R opens it again"));
        assertThat(text("#scenario-name")).isEqualTo("second");
    }

    private void fill(String query, String text) {
        interact(() -> lookup(query).queryTextInputControl().setText(text));
    }
}
