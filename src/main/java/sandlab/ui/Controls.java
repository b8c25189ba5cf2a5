package sandlab.ui;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.collections.ObservableSet;
import javafx.collections.SetChangeListener;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Separator;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToolBar;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import sandlab.ui.look.Widgets;
import sandlab.ui.session.Layout;
import sandlab.ui.session.Session;
import sandlab.ui.session.Setup;
import sandlab.ui.world.Overlay;

/** The menu bar and the tool bar. */
final class Controls extends VBox {
    private static final List<Double> SPEEDS =
            List.of(1.0, 2.0, 5.0, 15.0, 30.0, 60.0, 120.0, 240.0, 500.0, 1000.0, Double.POSITIVE_INFINITY);

    private final Session session;
    private final ObservableSet<Overlay> overlays;

    Controls(Session session, Actions actions, ObservableSet<Overlay> overlays) {
        this.session = session;
        this.overlays = overlays;
        Menu view = menu("_View", actions.compare, actions.addPane, actions.fit, actions.zoomIn, actions.zoomOut);
        view.getItems().add(new SeparatorMenuItem());
        view.getItems().addAll(overlayItems("menu-overlay-"));
        var menus = new MenuBar(
                menu("_File", actions.open, actions.reload, actions.quit),
                view,
                menu("_Run", actions.play, actions.step, actions.reset, actions.copyHash),
                menu("_Help", actions.help));

        var overlayMenu = new MenuButton("Overlays", new FontIcon(Feather.LAYERS));
        overlayMenu.setId("overlays");
        overlayMenu.getItems().addAll(overlayItems("overlay-"));
        Button addPane = actions.addPane.button();
        addPane.disableProperty()
                .bind(session.setup().map(setup -> setup.panes().size() == Setup.MAX_COMPARED));
        var tools = new ToolBar(
                actions.open.button(),
                new Separator(),
                playButton(actions.play),
                actions.step.button(),
                actions.reset.button(),
                new Separator(),
                speed(),
                new Separator(),
                layoutChoice(),
                addPane,
                new Separator(),
                overlayMenu,
                actions.zoomOut.button(),
                actions.zoomIn.button(),
                actions.fit.button());
        getChildren().addAll(menus, tools);
    }

    private static Menu menu(String title, Action... actions) {
        var menu = new Menu(title);
        menu.setId(title.substring(1).toLowerCase(Locale.ROOT) + "-menu");
        Stream.of(actions).forEach(action -> menu.getItems().add(action.menuItem()));
        return menu;
    }

    private Button playButton(Action play) {
        Button button = play.button();
        button.getStyleClass().remove(Styles.FLAT);
        button.getStyleClass().add(Styles.ACCENT);
        session.playing().subscribe(playing -> button.setGraphic(new FontIcon(playing ? Feather.PAUSE : Feather.PLAY)));
        return button;
    }

    private Node speed() {
        var slider = new Slider(
                0, SPEEDS.size() - 1, SPEEDS.indexOf(session.stepsPerSecond().get()));
        slider.setId("speed");
        slider.setBlockIncrement(1);
        slider.setMajorTickUnit(1);
        slider.setMinorTickCount(0);
        slider.setSnapToTicks(true);
        slider.valueProperty()
                .addListener(
                        (property, was, is) -> session.stepsPerSecond().set(SPEEDS.get(Math.round(is.floatValue()))));
        Label reading = Widgets.label("", "speed-reading");
        reading.textProperty()
                .bind(session.stepsPerSecond()
                        .map(speed ->
                                Double.isInfinite(speed.doubleValue()) ? "flat out" : speed.intValue() + " steps/s"));
        return Widgets.row("speed", Widgets.label("Speed", Styles.TEXT_MUTED), slider, reading);
    }

    private Node layoutChoice() {
        var choice = new SegmentedButton(
                layoutButton("Single", Layout.SINGLE, "One pane"),
                layoutButton(
                        "Compare", Layout.COMPARE, "All panes take each step together, and their cells are compared"),
                layoutButton(
                        "Race", Layout.RACE, "Each pane gets the same time, and runs to the scenario's last step"));
        Widgets.keepOneSelected(choice);
        return choice;
    }

    private ToggleButton layoutButton(String title, Layout layout, String help) {
        var button = new ToggleButton(title);
        button.setTooltip(new Tooltip(help));
        button.setId("layout-" + title.toLowerCase(Locale.ROOT));
        button.setOnAction(event -> session.change(setup -> setup.withLayout(layout)));
        session.onReadout(frame -> {
            if (frame.setup().layout() == layout) {
                button.setSelected(true);
            }
        });
        return button;
    }

    private List<CheckMenuItem> overlayItems(String idPrefix) {
        return Stream.of(Overlay.values())
                .map(overlay -> {
                    var item = new CheckMenuItem(overlay.title());
                    item.setId(idPrefix + overlay.name().toLowerCase(Locale.ROOT));
                    item.setSelected(overlays.contains(overlay));
                    overlays.addListener(
                            (SetChangeListener<Overlay>) change -> item.setSelected(overlays.contains(overlay)));
                    item.setOnAction(event -> {
                        if (!overlays.remove(overlay)) {
                            overlays.add(overlay);
                        }
                    });
                    return item;
                })
                .toList();
    }
}
