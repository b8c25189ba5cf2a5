package sandlab.ui.world;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import sandlab.drawing.Backdrop;
import sandlab.drawing.HeatScale;
import sandlab.grid.ChunkLayout;
import sandlab.scenario.Overlay;
import sandlab.session.Session;
import sandlab.session.Verdict;
import sandlab.text.EnumNames;
import sandlab.ui.look.Colors;
import sandlab.ui.look.FittingRow;
import sandlab.ui.look.HeatLegend;
import sandlab.ui.look.Look;
import sandlab.ui.look.Widgets;
import sandlab.workspace.Frame;

/** The bar under the panes, which shows whether their cells are identical and holds the legend of the overlays. */
final class VerdictBar extends StackPane {
    private static final double MIN_DETAIL_EMS = 18;

    private final Label headline = Widgets.withId("verdict", Widgets.wrappingLabel("", "headline"));
    private final FontIcon icon = new FontIcon();
    private final Label detail = Widgets.withId("verdict-detail", Widgets.wrappingLabel("", "detail"));
    private final Button goThere = Widgets.withId("go-to-difference", Widgets.unshrinkable(new Button("Go there")));
    private final HBox legend = Widgets.row("legend");
    private final FittingRow row =
            new FittingRow("verdict", detail, MIN_DETAIL_EMS, headline, detail, goThere, legend).dropping(legend);
    /** What the legend was last built from. */
    private List<Object> legendSource = List.of();

    private Verdict.Tone lastTone = Verdict.Tone.NEUTRAL;

    VerdictBar(Session session, Look look) {
        headline.setGraphic(icon);
        goThere.getStyleClass().add(Styles.SMALL);
        goThere.setOnAction(event -> session.view().goToDifference());
        getChildren().add(row);
        Runnable updateLegend = () -> showLegend(session, look.backdrop());
        session.view().overlays().onChange(updateLegend);
        look.onColorsChanged(updateLegend);
        session.onRefresh(frame -> {
            show(frame, session.view().timings().get());
            updateLegend.run();
        });
    }

    private void showLegend(Session session, Backdrop backdrop) {
        Set<Overlay> overlays = session.view().overlays().get();
        // With one pane and nothing to explain, the bar would only repeat the step.
        Widgets.setShown(
                this,
                session.setup().get().hasSeveralPanes()
                        || session.view().timings().get()
                        || !overlays.isEmpty());
        HeatScale scale = overlays.contains(Overlay.HEAT) ? HeatScale.of(session.frame()) : new HeatScale(1);
        List<Object> source = List.of(overlays, scale, backdrop);
        if (!source.equals(legendSource)) {
            legendSource = source;
            legend.getChildren()
                    .setAll(overlays.stream()
                            .sorted()
                            .flatMap(overlay -> legendOf(overlay, scale, backdrop).stream())
                            .toList());
            row.reset();
        }
    }

    private void show(Frame frame, boolean timings) {
        Verdict verdict = Verdict.of(frame, timings);
        if (verdict.tone() != lastTone) {
            lastTone = verdict.tone();
            row.reset();
        }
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

    /** Returns the legend entries that explain the colours of an overlay. */
    private static List<Node> legendOf(Overlay overlay, HeatScale scale, Backdrop backdrop) {
        return switch (overlay) {
            case CHANGES -> List.of(HeatLegend.of("changes in 1% of steps", "100%"));
            case FLOW -> List.of(Widgets.label("→ mean flow", "note"));
            case RELIEF, NUMBERS -> List.of();
            case HEAT -> List.of(HeatLegend.of(scale));
            case PASSES ->
                IntStream.range(0, ChunkLayout.PASSES)
                        .mapToObj(pass -> filled("pass " + (pass + 1), Colors.ofPass(pass)))
                        .toList();
            case REDRAWN -> List.of(filled("redrawn", Colors.REDRAWN));
            case DIFFERENCES -> List.of(filled("differs", Colors.DIFFERENT));
            case BORDERS -> List.of(framed("chunk", Colors.TEXT));
            case DIRTY ->
                List.of(Widgets.legendKey(
                        "visited next", Colors.of(backdrop.visited.faded(0.25)), Colors.of(backdrop.visited)));
            case INTENTS -> List.of(Widgets.label("→ wants to move  ○ waits", "note"));
            case PLUMBING -> List.of(framed("emitter", Colors.TEXT), framed("sink", Colors.FAULT));
            case COVERED -> List.of(filled("covered", Colors.COVERED));
            case COLLIDERS -> List.of(framed("solid", Colors.SOLID), framed("packed powder", Colors.PACKED));
            case PARTICLES -> List.of(framed("particle", Colors.VELOCITY));
        };
    }

    private static Node filled(String text, Color color) {
        return Widgets.legendKey(text, color, color);
    }

    private static Node framed(String text, Color color) {
        return Widgets.legendKey(text, Color.TRANSPARENT, color);
    }
}
