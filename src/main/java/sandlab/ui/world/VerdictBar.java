package sandlab.ui.world;

import atlantafx.base.theme.Styles;
import javafx.collections.ObservableSet;
import javafx.collections.SetChangeListener;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import sandlab.scenario.Overlay;
import sandlab.session.Frame;
import sandlab.session.Verdict;
import sandlab.text.EnumNames;
import sandlab.ui.look.Widgets;
import sandlab.ui.session.Session;

/** The line under the panes: whether they hold the same cells, and what the overlays' marks mean. */
final class VerdictBar extends HBox {
    private static final double MIN_LEGEND_WIDTH = 100;

    private final Label headline = Widgets.unshrinkable(Widgets.label("", "headline"));
    private final FontIcon icon = new FontIcon();
    private final Label detail = Widgets.label("", "detail");
    private final Button goThere = Widgets.unshrinkable(new Button("Go there"));
    private final FlowPane legend = new FlowPane();

    VerdictBar(Session session, ObservableSet<Overlay> overlays, Runnable goToDifference) {
        getStyleClass().addAll("row", "verdict");
        headline.setId("verdict");
        headline.setGraphic(icon);
        detail.setId("verdict-detail");
        goThere.setId("go-to-difference");
        goThere.getStyleClass().add(Styles.SMALL);
        goThere.setOnAction(event -> goToDifference.run());
        legend.getStyleClass().add("legend");
        legend.setPrefWrapLength(MIN_LEGEND_WIDTH);
        setHgrow(legend, Priority.ALWAYS);
        getChildren().addAll(headline, detail, goThere, legend);

        Runnable updateLegend = () -> legend.getChildren()
                .setAll(overlays.stream()
                        .flatMap(overlay -> Legends.of(overlay, session.setup().get()).stream())
                        .toList());
        overlays.addListener((SetChangeListener<Overlay>) change -> updateLegend.run());
        session.setup().subscribe(setup -> updateLegend.run());
        session.onRefresh(this::show);
    }

    private void show(Frame frame) {
        Verdict verdict = Verdict.of(frame);
        headline.setText(verdict.headline());
        detail.setText(verdict.detail());
        icon.setIconCode(
                switch (verdict.tone()) {
                    case NEUTRAL -> Feather.CLOCK;
                    case IDENTICAL -> Feather.CHECK_CIRCLE;
                    case EXPECTED -> Feather.INFO;
                    case FAULT -> Feather.ALERT_TRIANGLE;
                });
        for (Verdict.Tone tone : Verdict.Tone.values()) {
            Widgets.setPseudoClass(headline, EnumNames.of(tone), tone == verdict.tone());
        }
        Widgets.setShown(goThere, frame.notableDifference().isPresent());
    }
}
