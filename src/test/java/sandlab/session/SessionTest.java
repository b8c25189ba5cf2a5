package sandlab.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.Worlds;
import sandlab.body.state.BodyCommand;
import sandlab.body.state.Outline;
import sandlab.document.Bookmark;
import sandlab.document.ScenarioDocument;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Shape;
import sandlab.grid.Vec;
import sandlab.rule.Rules;
import sandlab.scenario.Edit;
import sandlab.scenario.EditAction;
import sandlab.scenario.Paint;
import sandlab.scenario.PaneLayout;
import sandlab.sim.Simulation;
import sandlab.sim.Timeline;
import sandlab.ui.files.WorkSaver;
import sandlab.workspace.PaneCell;
import sandlab.workspace.RecentSamples;
import sandlab.workspace.Setup;
import sandlab.workspace.TypedText;
import sandlab.workspace.Workspace;

/** Tests a session with no window. The test thread acts as the UI thread: it runs queued tasks as it waits. */
class SessionTest {
    private static final EditAction BOX = new EditAction.OnBodies(
            new BodyCommand.Drop("box", new Outline.Box(2, 2), new Vec(4, 2), 0, Vec.ZERO, 500, 0, false));

    private final BlockingQueue<Runnable> queue = new LinkedBlockingQueue<>();

    @TempDir
    Path folder;

    private Session session;

    @AfterEach
    void close() {
        session.close();
    }

    @Test
    void aHandOnABodyThatHasBeenUndoneLogsNothing() {
        open("hourglass");
        session.editor().begin(BOX);
        session.editor().undo();
        session.editor().add(new EditAction.OnBodies(new BodyCommand.Release("box")));
        assertThat(saved(false).scenario().events()).isEmpty();
    }

    @Test
    void aBodyIsShownOnceAfterGoingBackToItsDrop() {
        open("hourglass");
        session.editor().begin(BOX);
        session.playback().step();
        await(() -> session.frame().step() == 1);
        session.playback().stepBack();
        await(() -> session.frame().step() == 0);
        assertThat(session.frame().lastPane().offGrid().bodies()).hasSize(1);
    }

    @Test
    void theTextHasThePanesAsTheyAreNow() {
        open("scan-order");
        session.editor().changeSetup(setup -> setup.withPaneRemoved(2).withValue(1, "engine.chunkSize", "16"));
        await(() -> session.frame().panes().size() == 2);
        String text = session.document().text();
        session.editor().apply(new TypedText(text, text.replace("\"caption\": \"", "\"caption\": \"New ")), () -> {});
        await(() -> session.setup().get().names().get(0).startsWith("New"));
        assertThat(session.setup().get().panes())
                .hasSize(2)
                .last()
                .matches(pane -> pane.scenario().engine().chunkSize() == 16);
    }

    @Test
    void goingBackToAStopFillsThePlots() {
        open("cascade");
        session.playback().pauseAt(900);
        await(() -> session.frame().step() == 900);
        session.playback().replayTo(520);
        await(() -> session.frame().step() == 520);
        assertThat(session.frame().lastPane().samples()).hasSize(RecentSamples.MAX_STEPS);
    }

    @Test
    void aScenariosOwnSpeedGoesWithIt() {
        open("1-one-grain");
        assertThat(session.playback().speed().get()).isEqualTo(2);
        session.open(() -> ScenarioDocument.open("hourglass"));
        await(() -> session.setup().get().scenario().name().equals("Hourglass"));
        assertThat(session.playback().speed().get()).isEqualTo(60);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void undoingAnEditOrARevisionLeavesNoKeyDown(boolean revises) {
        open("playground");
        session.editor().add(new EditAction.OnBodies(new BodyCommand.Keys(false, true, false)));
        if (revises) {
            session.editor().revise(Worlds.settings("seed=5"));
        } else {
            session.editor().begin(new Paint.Patch(2, new Rect(0, 0, 2, 2), 1));
        }
        session.editor().add(new EditAction.OnBodies(BodyCommand.Keys.NONE));
        session.editor().undo();
        assertThat(saved(false).scenario().events())
                .last()
                .isEqualTo(new Edit(0, new EditAction.OnBodies(BodyCommand.Keys.NONE)));
    }

    @Test
    void aFaultHalfwayThroughAStepPausesTheRunAndLosesNoEditOrCell() {
        open("hourglass");
        session.editor().changeSetup(setup -> setup.withLayout(PaneLayout.COMPARE));
        var block = new Rect(0, 0, 8, 8);
        var first = new Paint.Patch(2, new Rect(20, 0, 4, 4), 1);
        session.editor().begin(first);
        session.playback().pauseAt(30);
        session.editor().begin(new Paint.Patch(2, failingOnce(block), 1));
        session.playback().playUntil(60);
        awaitAnyway(() -> !session.problems().get().isEmpty());
        assertThat(session.problems().get())
                .singleElement()
                .asString()
                .contains("paused the run", "work is kept", "boom");
        session.clearProblems();
        await(() -> !session.playback().playing().get() && session.frame().step() == 30);

        session.playback().pauseAt(60);
        await(() -> session.frame().step() == 60);
        var hash = new AtomicReference<String>();
        session.editor().withHash((digits, step) -> hash.set(digits));
        await(() -> hash.get() != null);
        var undisturbed = Simulation.start(ScenarioDocument.open("hourglass")
                .scenario()
                .withMoreEvents(List.of(new Edit(0, first), new Edit(30, new Paint.Patch(2, block, 1)))));
        assertThat(hash).hasValue(Worlds.advance(undisturbed, 60).hash());
        assertThat(session.frame().firstDifference()).isEmpty();
        assertThat(session.frame().timeline().editedSteps()).containsExactly(0, 30);
    }

    /** Returns a shape that throws once, halfway through being painted by a step (but not by the preview). */
    private static Shape failingOnce(Rect area) {
        var armed = new AtomicBoolean(true);
        return new Shape() {
            @Override
            public Rect bounds() {
                return area;
            }

            @Override
            public boolean contains(int x, int y) {
                boolean stepping = StackWalker.getInstance()
                        .walk(frames ->
                                frames.anyMatch(frame -> frame.getMethodName().equals("advancePhase")));
                if (y == area.centre().y() && stepping && armed.getAndSet(false)) {
                    throw new IllegalStateException("boom");
                }
                return area.contains(x, y);
            }
        };
    }

    @Test
    void savingASinglePaneKeepsThePreparedComparison() {
        open("scan-order");
        session.editor().changeSetup(setup -> setup.withLayout(PaneLayout.SINGLE));
        assertThat(saved(false).panes()).hasSize(3);
    }

    @Test
    void rulesThatPanesWereGivenAreUnsavedWorkAndGoIntoACheckpoint() {
        open("hourglass");
        session.editor()
                .changeSetup(setup -> setup.withValue(0, "rules.scheme", "in-place")
                        .withLayout(PaneLayout.COMPARE)
                        .withValue(0, "rules.scheme", "in-place")
                        .withValue(1, "rules.scheme", "in-place"));
        await(() -> session.frame().timeline().unsaved());
        assertThat(saved(true).scenario().rules().scheme()).isEqualTo(Rules.Scheme.IN_PLACE);
    }

    @Test
    void aRevisionOverridesASinglePanesRulesIsNotBlockedByHiddenPanesAndBringsItsView() {
        open("hourglass");
        session.editor()
                .changeSetup(setup -> setup.withLayout(PaneLayout.COMPARE)
                        .withValue(1, "engine.mode", "bitwise")
                        .withLayout(PaneLayout.SINGLE)
                        .withValue(0, "rules.slide", "left-first"));
        session.editor()
                .revise(Worlds.settings(
                        "rules.slide=random", "rules.scheme=in-place", "view.bookmarks=[{\"step\": 7}]"));
        await(() -> !session.bookmarks().isEmpty());
        assertThat(session.setup().get().scenario().rules())
                .matches(rules -> rules.slide() == Rules.Slide.RANDOM && rules.scheme() == Rules.Scheme.IN_PLACE);
        await(() -> !session.notice().get().isEmpty());
        assertThat(session.notice().get()).endsWith("engine.mode of pane B");
    }

    @Test
    void aQuestionDoesNotMakeALongWayImpossibleToLeave() {
        open("cascade");
        session.playback().pauseAt(Integer.MAX_VALUE);
        session.why().follows().set(true);
        session.why().cell().set(Optional.of(new PaneCell(0, new Point(1, 1))));
        session.playback().step();
        await(() -> session.frame().step() > 0 && !session.frame().isSeeking());
        assertThat(session.frame().answer()).isPresent();
    }

    @Test
    void aBookmarkLeavesTheRunAloneAndRemovingItLeavesNothingUnsaved() {
        open("hourglass");
        session.playback().pauseAt(20);
        await(() -> session.frame().step() == 20);
        Object run = session.frame().lastPane().runToken();
        session.editor().changeSetup(setup -> setup.withBookmark(new Bookmark(20, "Here")));
        await(() -> session.frame().timeline().unsaved());
        session.editor().changeSetup(setup -> setup.withBookmarkReplaced(0, Optional.empty()));
        await(() -> !session.frame().timeline().unsaved());
        assertThat(session.frame().lastPane().runToken()).isSameAs(run);
        assertThat(session.document().text())
                .isEqualTo(ScenarioDocument.open("hourglass").text());
    }

    @Test
    void theGalleryTakesOverThePanesButAFileOpensAsItWasSaved() throws IOException {
        open("hourglass");
        session.editor()
                .changeSetup(setup -> setup.withPaneAdded().withPaneAdded().withValue(2, "engine.mode", "bitwise"));
        session.open(() -> ScenarioDocument.open("cascade"));
        await(() -> session.scenario().name().equals("Cascade"));
        assertThat(session.setup().get().names().get(2)).isEqualTo("bitwise");
        assertThat(session.document().text()).contains("bitwise");
        assertThat(session.frame().timeline().unsaved()).isFalse();

        Path file = Files.writeString(
                folder.resolve("plain.json"), ScenarioDocument.open("hourglass").text());
        session.open(() -> ScenarioDocument.read(file));
        await(() -> session.scenario().name().equals("Hourglass"));
        assertThat(session.setup().get().panes()).hasSize(1);
    }

    @Test
    void panesThatACheckpointCannotHoldStayUnsaved() {
        open("hourglass");
        session.editor().changeSetup(setup -> setup.withPaneAdded().withValue(1, "rules.memory", "false"));
        assertThat(saved(true).panes()).isEmpty();
        var unsaved = new AtomicReference<Boolean>();
        session.editor().ask(Workspace::isUnsaved, unsaved::set);
        await(() -> unsaved.get() != null);
        assertThat(unsaved).hasValue(true);
    }

    @Test
    void changingTheSeedOfACheckpointRunsItFromStep0() {
        ScenarioDocument old =
                Worlds.document("'world': {'width': 8, 'height': 8}, 'checkpoint': {'version': 2, 'step': 5}");
        session = new Session(Setup.of(old, false), queue::add);
        session.editor().revise(Worlds.settings("seed=2"));
        await(() -> session.scenario().seed() == 2 && session.frame().step() == 5);
        assertThat(session.scenario().checkpoint()).isEmpty();
    }

    @Test
    void aPaneWithOtherPaintReplaysUpToTheCheckpoint() {
        ScenarioDocument plain = Worlds.document("""
                'world': {'width': 8, 'height': 8}, 'paint': [{'material': 'sand', 'rect': [3, 0, 2, 2]}],
                'view': {'panes': [{'set': {'paint.0.material': 'water'}}, {}]}""");
        try (var timeline = new Timeline(plain.scenario(), List.of(), 0)) {
            timeline.goTo(5);
            session = new Session(Setup.of(plain.withCheckpoint(timeline).reparsed(), false), queue::add);
        }
        var hash = new AtomicReference<String>();
        session.editor().withHash((digits, step) -> hash.set(digits));
        await(() -> hash.get() != null);
        var water = Simulation.start(
                plain.with(Worlds.settings("paint.0.material=water")).scenario());
        assertThat(hash).hasValue(Worlds.advance(water, 5).hash());
    }

    private void open(String name) {
        session = new Session(Setup.of(ScenarioDocument.open(name), false), queue::add);
    }

    private ScenarioDocument saved(boolean asCheckpoint) {
        Path file = folder.resolve("saved.json");
        if (asCheckpoint) {
            WorkSaver.saveCheckpoint(session, file, whole -> {});
        } else {
            WorkSaver.save(session, file, () -> {});
        }
        await(() -> Files.exists(file));
        return ScenarioDocument.read(file);
    }

    private void await(BooleanSupplier condition) {
        awaitAnyway(() -> !session.problems().get().isEmpty() || condition.getAsBoolean());
        assertThat(session.problems().get()).isEmpty();
    }

    private void awaitAnyway(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            try {
                Objects.requireNonNull(queue.poll(60, TimeUnit.SECONDS), "the session never got there")
                        .run();
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        }
    }
}
