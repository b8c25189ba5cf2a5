package sandlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.Node;
import javafx.scene.image.ImageView;
import org.junit.jupiter.api.Test;
import sandlab.document.ScenarioDocument;
import sandlab.engine.Mode;
import sandlab.io.UserFolder;
import sandlab.material.Material;

class GalleryTest extends WindowFixture {
    @Override
    ScenarioDocument firstDocument() {
        return ScenarioDocument.open("1-one-grain");
    }

    @Test
    void aTopicAndASearchNarrowTheScenariosWhichHavePictures() {
        clickOn("#tab-gallery");
        await(() -> lookup("#gallery-topic").tryQuery().isPresent());
        await(() -> lookup(".gallery-entry .image-view").queryAllAs(ImageView.class).stream()
                .allMatch(view -> view.getImage().getWidth() == 120));
        setChoice("#gallery-topic", "Bodies");
        fillIn("#gallery-search", "sandpile");
        await(() -> lookup("Nothing found").tryQuery().isPresent());
        fillIn("#gallery-search", " CRATER  impact");
        awaitDrawing();
        assertThat(read(() ->
                        lookup(".gallery-entry")
                                .match(node -> !node.getId().matches("gallery-\\d.*"))
                                .queryAll()
                                .stream()
                                .map(Node::getId)
                                .toList()))
                .containsExactly("gallery-crater");
        clickOn("#gallery-crater");
        await(() -> session.setup().get().scenario().name().equals("Impact crater"));
    }

    @Test
    void playPoursSandAfterOneClickAndOneDragAndShowsNoTimings() {
        goIn("play");
        await(() ->
                session.scenario().name().equals("My world") && text("#slice-0").equals("Drag here to paint sand"));
        assertThat(session.scenario().engine().mode()).isEqualTo(Mode.BITWISE);
        assertThat(read(() -> lookup("#time-0").query().isVisible()
                        || lookup("#step-time").tryQuery().isPresent()))
                .isFalse();
        assertThat(read(() -> world(0).viewport().scale()
                        * session.scenario().world().bounds().width()
                        / world(0).getWidth()))
                .isBetween(0.95, 1.0);
        drag(onScreen(0, 50, 20)).dropTo(onScreen(0, 90, 20));
        Material sand = session.scenario().materials().named("sand").orElseThrow();
        await(() -> session.frame()
                .lastPane()
                .lastSample()
                .filter(sample -> sample.count(sand) > 100)
                .isPresent());
        assertThat(text("#slice-0")).isEmpty();
    }

    @Test
    void compareShowsNaiveBesideDirtyRectWithTheTimePerChunkWhichCanBeLarge() {
        goIn("compare");
        await(() ->
                session.frame().step() > 5 && lookup("#heat-strip-1").tryQuery().isPresent());
        assertThat(read(() -> session.frame().names())).containsExactly("naive", "dirty-rect");
        fire("#enlarge-chunk-time");
        await(() -> lookup("#plots-place").query().getLayoutBounds().getHeight() > 720 / 2
                && lookup("#step-time").tryQuery().isEmpty());
    }

    @Test
    void aFinishedLessonIsRememberedAndLeadsToTheNext() {
        goIn("learn");
        run(() -> session.playback().speed().set(Double.POSITIVE_INFINITY));
        waitUntil(() -> {
            if (session.isSettled() && !session.playback().isMoving()) {
                session.lesson().next();
            }
            return lookup("#next-lesson").tryQuery().isPresent();
        });
        assertThat(new UserFolder(home).setting("finishedLessons", "")).isEqualTo("1-one-grain");
        assertThat(text("#gallery-1-one-grain")).endsWith("✓");
        fire("#lesson-step-back");
        awaitStep(11);
        fire("#next-lesson");
        await(() -> session.scenario().name().startsWith("2."));
    }

    private void goIn(String way) {
        choose("home");
        awaitDrawing();
        clickOn("#start-" + way);
        await(() -> !parts.starting.get() && session.isSettled());
    }
}
