package sandlab.ui.world;

import atlantafx.base.theme.Styles;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import sandlab.engine.Mode;
import sandlab.session.Session;
import sandlab.text.EnumNames;
import sandlab.text.NumberFormats;
import sandlab.ui.look.Colors;
import sandlab.ui.look.EditableLabel;
import sandlab.ui.look.FittingRow;
import sandlab.ui.look.Widgets;
import sandlab.workspace.Frame;
import sandlab.workspace.PaneFrame;
import sandlab.workspace.PaneSetup;
import sandlab.workspace.Setup;
import sandlab.workspace.StepClock;

/** The bar above a pane, with its name, its step time, and the controls for its settings. */
final class PaneHeader extends StackPane {
    private static final double MIN_NAME_EMS = 7;

    private final Session session;
    private final int index;
    private final ObservableBooleanValue presenting;
    private final Label name = Widgets.wrappingLabel("", "pane-name");
    private final MenuButton mode = new MenuButton();
    private final Label details = Widgets.label("", "note");
    private final Label time = Widgets.label("", "step-time");
    private final Button remove;
    private final FittingRow row;

    PaneHeader(PaneContext context, int index) {
        this.index = index;
        session = context.session();
        presenting = context.presenting();
        Label letter = Widgets.label(Setup.letter(index), "pane-letter");
        letter.setStyle("-fx-background-color: " + Colors.css(Colors.ofPane(index)));
        name.setId("name-" + index);
        var caption = new EditableLabel(name, "Double-click to change the caption", this::caption, this::setCaption);
        time.setId("time-" + index);
        Widgets.explain(time, "The " + StepClock.best().title + " of a typical step");
        fillModeMenu();
        remove = Widgets.iconButton(
                "remove-" + index,
                Feather.X,
                "Remove this pane",
                () -> session.editor().changeSetup(setup -> setup.withPaneRemoved(index)));
        Button settings = Widgets.iconButton("settings-" + index, Feather.SLIDERS, "This pane's settings", () -> {});
        settings.setOnAction(event -> PaneSettings.showAt(settings, session, index));
        Node controls = Widgets.row("pane-controls", mode, settings, remove);
        row = new FittingRow("pane-header", caption, MIN_NAME_EMS, letter, caption, details, time, controls)
                .dropping(details);
        getChildren().add(row);
        presenting.subscribe(on -> {
            Widgets.setShown(controls, !on);
            describe(session.frame());
        });
        session.setup().subscribe(setup -> describe(session.frame()));
        session.view().timings().onChange(() -> describe(session.frame()));
        session.onRefresh(this::showTime);
    }

    private String caption() {
        return session.setup().get().panes().get(index).caption();
    }

    private void setCaption(String caption) {
        if (session.setup().get().hasSeveralPanes()) {
            session.editor().changeSetup(setup -> setup.withCaption(index, caption));
        } else {
            session.notice().set("A single pane has no caption. Double-click the scenario's name to change that");
        }
    }

    private void fillModeMenu() {
        mode.setId("mode-" + index);
        mode.getStyleClass().addAll(Styles.FLAT, "mode");
        Widgets.explain(mode, "This pane's mode");
        for (Mode choice : Mode.values()) {
            var item = new MenuItem(EnumNames.of(choice));
            item.setId("mode-" + index + "-" + EnumNames.of(choice));
            item.setOnAction(event ->
                    session.editor().changeSetup(setup -> setup.withValue(index, "engine.mode", EnumNames.of(choice))));
            mode.getItems().add(item);
        }
    }

    /** The details leave out what the name says already. */
    private void describe(Frame frame) {
        if (index >= frame.panes().size()) {
            return;
        }
        PaneSetup setup = frame.setup().panes().get(index);
        String title = frame.names().get(index);
        // Panes that would have the same name have their letter in front, but here the letter is shown already.
        name.setText(title.equals(setup.caption()) ? title : title.replaceFirst("^" + Setup.letter(index) + " ", ""));
        mode.setText(frame.panes().size() > Setup.MIN_COMPARED ? "" : "mode");
        details.setText(
                Stream.concat(Stream.of(setup.mode()), Pattern.compile(" · ").splitAsStream(setup.details()))
                        .filter(words -> !title.contains(words))
                        .collect(Collectors.joining(" · ")));
        boolean timings = session.view().timings().get();
        Widgets.setShown(this, timings || frame.panes().size() > 1);
        Widgets.setShown(time, timings);
        Widgets.setShown(
                details, timings && (!presenting.get() || setup.caption().isEmpty()));
        Widgets.setShown(remove, frame.panes().size() > Setup.MIN_COMPARED);
        row.reset();
    }

    private void showTime(Frame frame) {
        if (index < frame.panes().size()) {
            PaneFrame pane = frame.panes().get(index);
            time.setText(pane.samples().isEmpty() ? "" : NumberFormats.duration(pane.typicalStepNanos()));
        }
    }
}
