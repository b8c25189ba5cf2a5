package sandlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.image.ImageView;
import org.junit.jupiter.api.Test;
import sandlab.io.document.ScenarioDocument;

class GalleryTest extends WindowFixture {
    @Override
    ScenarioDocument firstDocument() {
        return ScenarioDocument.open("1-one-grain");
    }

    @Test
    void aTopicsLinkScrollsToItsScenariosWhoseThumbnailsArePaintedOnlyThen() {
        clickOn("#tab-gallery");
        await(() -> isPainted("hourglass") && isPainted("sandfall"));
        assertThat(read(() -> isPainted("crater"))).isFalse();
        clickOn("#topic-bodies");
        await(() -> isPainted("crater"));
        // The painter works in order, so it would have reached this earlier entry by now.
        assertThat(read(() -> isPainted("thick-mud"))).isFalse();
        clickOn("#gallery-crater");
        await(() -> session.setup().get().scenario().name().equals("Impact crater"));
    }

    private boolean isPainted(String scenario) {
        return lookup("#gallery-" + scenario + " .image-view")
                        .queryAs(ImageView.class)
                        .getImage()
                != null;
    }
}
