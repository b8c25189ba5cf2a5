package sandlab.ui.world;

import atlantafx.base.theme.Styles;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import sandlab.engine.Mode;
import sandlab.explain.StepProgress;
import sandlab.session.Frame;
import sandlab.session.PaneFrame;
import sandlab.session.PaneSetup;
import sandlab.session.RaceProgress;
import sandlab.session.Setup;
import sandlab.session.StepSample;
import sandlab.text.EnumNames;
import sandlab.text.NumberFormats;
import sandlab.ui.look.Colors;
import sandlab.ui.look.Widgets;
import sandlab.ui.session.Session;

/** One pane: a header with its mode, settings and step time, above a view of its world. */
final class PaneView extends VBox {
    private final Session session;
    private final int index;
    private final WorldView world;
    private final MenuButton mode = Widgets.unshrinkable(new MenuButton());
    private final Label details = Widgets.label("", "note");
    private final Label time = Widgets.unshrinkable(Widgets.label("", "step-time"));
    private final Label caption = Widgets.label("", "caption");
    private final Label progress = Widgets.wrappingLabel("", "slice");
    private final Button remove;

    PaneView(PaneContext context, int index) {
        this.index = index;
        session = context.session();
        world = new WorldView(context, index);
        Runnable removePane = () -> session.editor().changeSetup(setup -> setup.withPaneRemoved(index));
        remove = Widgets.iconButton("remove-" + index, Feather.X, "Remove this pane", removePane);
        Button settings = Widgets.iconButton("settings-" + index, Feather.SLIDERS, "This pane's settings", () -> {});
        settings.setOnAction(event -> PaneSettings.showAt(settings, session, index));

        Label letter = Widgets.unshrinkable(Widgets.label(Setup.letter(index), "pane-letter"));
        letter.setStyle("-fx-background-color: " + Colors.css(Colors.ofPane(index)));
        time.setId("time-" + index);
        time.setTooltip(new Tooltip("Time per step: the median of the last 30 steps"));
        fillModeMenu();
        progress.setId("slice-" + index);
        progress.setMouseTransparent(true);
        var stack = new StackPane(world, progress);
        stack.setAlignment(Pos.TOP_CENTER);
        stack.setMinSize(0, 0);
        getStyleClass().add("pane");
        Node header = Widgets.row("pane-header", letter, mode, details, Widgets.spacer(), time, settings, remove);
        getChildren().addAll(header, caption, stack);
        setVgrow(stack, Priority.ALWAYS);
        setMinSize(0, 0);
        session.onRefresh(this::show);
    }

    WorldView world() {
        return world;
    }

    private void fillModeMenu() {
        mode.setId("mode-" + index);
        mode.getStyleClass().addAll(Styles.FLAT, "mode");
        for (Mode choice : Mode.values()) {
            var item = new MenuItem(EnumNames.of(choice));
            item.setId("mode-" + index + "-" + EnumNames.of(choice));
            item.setOnAction(event ->
                    session.editor().changeSetup(setup -> setup.withValue(index, "engine.mode", EnumNames.of(choice))));
            mode.getItems().add(item);
        }
    }

    private static String progress(RaceProgress race, PaneSetup setup) {
        String step = NumberFormats.count(race.step());
        return race.hasFinished()
                ? "finished " + step + " steps in " + NumberFormats.duration((double) race.nanos())
                : "step " + step + " of " + NumberFormats.count(setup.scenario().steps());
    }

    private void show(Frame frame) {
        if (index >= frame.panes().size()) {
            world.releaseImages();
            return;
        }
        PaneSetup setup = frame.setup().panes().get(index);
        PaneFrame pane = frame.panes().get(index);
        mode.setText(setup.mode());
        details.setText(setup.details());
        String captionText = setup.caption().isEmpty() ? setup.details() : setup.caption();
        caption.setText(frame.isRace() ? progress(frame.raceProgress().get(index), setup) : captionText);
        // If any pane has a caption, all panes show the caption row, so that their worlds line up.
        boolean anyCaption = frame.setup().panes().stream()
                .anyMatch(other -> !other.caption().isEmpty());
        Widgets.setShown(caption, frame.isRace() || anyCaption);
        progress.setText(pane.stepProgress().map(StepProgress::title).orElse(""));
        progress.setVisible(!progress.getText().isEmpty());
        Widgets.setShown(details, !caption.isVisible() || !caption.getText().equals(setup.details()));
        time.setText(
                pane.samples().isEmpty() ? "" : NumberFormats.duration((double) pane.recentMedian(StepSample::nanos)));
        Widgets.setShown(remove, frame.panes().size() > Setup.MIN_COMPARED);
    }
}
