package sandlab.ui;

import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.geometry.Dimension2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import sandlab.document.ScenarioDocument;
import sandlab.document.Shipped;
import sandlab.session.BlankWorld;
import sandlab.session.Session;
import sandlab.session.Start;
import sandlab.text.EnumNames;
import sandlab.ui.gallery.Gallery;
import sandlab.ui.look.Widgets;
import sandlab.workspace.Setup;

/** The first screen. It covers the window until the user chooses a way in, or opens something. */
final class StartScreen extends VBox {
    private static final int PICTURE_WIDTH = 240;
    private static final int PICTURE_HEIGHT = 168;

    /** The share of the window's width that a card may have. */
    private static final double CARD_SHARE = 0.25;

    private final WindowParts parts;
    private final Supplier<Dimension2D> roomToPlay;

    /** {@code roomToPlay} gives the size that one pane has when there are no plots. */
    StartScreen(WindowParts parts, Supplier<Dimension2D> roomToPlay) {
        this.parts = parts;
        this.roomToPlay = roomToPlay;
        Node cards = Widgets.row(
                "start-cards", Stream.of(Start.values()).map(this::card).toArray(Node[]::new));
        HBox others = Widgets.row(
                "start-others",
                Widgets.button("start-gallery", "Browse the gallery", () -> parts.showSide(WindowParts.Side.GALLERY)),
                Widgets.button("start-open", "Open a file…", parts.opener::ask));
        if (parts.stage.isShowing()) {
            others.getChildren()
                    .add(0, Widgets.button("start-back", "Back to my world", () -> parts.starting.set(false)));
        }
        getStyleClass().add("start");
        getChildren()
                .addAll(
                        Widgets.label("sandlab", "start-title"),
                        Widgets.label(Start.GREETING, "start-greeting"),
                        cards,
                        others);
    }

    private Node card(Start way) {
        var picture =
                new ImageView(new Image(Gallery.pictureOf(way.picture), PICTURE_WIDTH, PICTURE_HEIGHT, true, false));
        picture.setPreserveRatio(true);
        picture.fitWidthProperty()
                .bind(Bindings.min(PICTURE_WIDTH, parts.stage.widthProperty().multiply(CARD_SHARE)));
        Label help = Widgets.label(way.help, "start-help");
        help.prefWidthProperty().bind(picture.fitWidthProperty());
        Button card = Widgets.button("start-" + EnumNames.of(way), "", () -> choose(way));
        card.setGraphic(Widgets.column("start-card-content", picture, Widgets.label(way.title, "start-name"), help));
        card.setAccessibleText(way.title + ". " + way.help);
        card.getStyleClass().setAll("start-card");
        return card;
    }

    private void choose(Start way) {
        Session session = parts.session;
        parts.saver.confirmLeaving(() -> {
            Dimension2D room = roomToPlay.get();
            ScenarioDocument document = switch (way) {
                case PLAY -> BlankWorld.filling(room.getWidth(), room.getHeight());
                case LEARN ->
                    Shipped.named(session.course().firstToDo()).orElseThrow().document();
                case COMPARE -> Shipped.named(Shipped.FIRST).orElseThrow().document();
            };

            way.prepare(session);
            session.openSetup(old -> Setup.of(document, way == Start.COMPARE));
            session.playback().setPlaying(way != Start.LEARN);
            parts.inspector.open().set(false);

            parts.showSide(
                    switch (way) {
                        case PLAY -> WindowParts.Side.PAINT;
                        case LEARN -> WindowParts.Side.LESSONS;
                        case COMPARE -> WindowParts.Side.GALLERY;
                    });
        });
    }
}
