package sandlab.ui;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Separator;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToolBar;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import sandlab.scenario.Overlay;
import sandlab.scenario.PaneLayout;
import sandlab.session.Command;
import sandlab.session.Session;
import sandlab.session.Variable;
import sandlab.ui.look.Deferred;
import sandlab.ui.look.Widgets;
import sandlab.workspace.Frame;
import sandlab.workspace.Setup;

/** The menu bar and the tool bar. */
final class MenuAndToolBar extends VBox {
    private final Session session;
    private final Actions actions;

    MenuAndToolBar(WindowParts parts, Actions actions) {
        this.actions = actions;
        session = parts.session;

        getChildren().addAll(menuBar(parts), toolBar());
    }

    private Node menuBar(WindowParts parts) {
        var plots = new Menu("Export a plot", new FontIcon(Feather.BAR_CHART_2));
        plots.setId("export-plot");
        Deferred.afterFirstPicture(() -> parts.plots()
                .exportables()
                .forEach(plot -> plots.getItems().add(plot.menu(parts.exporter::exportPlot))));
        Menu file = menu("_File", actions.file, actions.export, actions.quit);
        file.getItems().add(file.getItems().size() - 2, plots);
        file.getItems().add(3, parts.recent.menu(parts.opener::openFile));
        var overlayMenu = new Menu("Overlays", new FontIcon(Feather.LAYERS));
        overlayMenu.getItems().addAll(overlayItems("menu-overlay-"));
        Menu view = menu("_View", actions.view, actions.appearance);
        view.getItems().add(0, overlayMenu);
        return new MenuBar(
                file,
                menu("_Edit", actions.edit),
                menu("_Tools", actions.tools),
                view,
                menu("_Run", actions.steps, actions.stops),
                menu("Te_ach", actions.notes, actions.homework),
                menu("_Help", actions.help));
    }

    private Node toolBar() {
        var overlayMenu = new MenuButton("Overlays", new FontIcon(Feather.LAYERS));
        Widgets.unshrinkable(overlayMenu).setId("overlays");
        overlayMenu.getItems().addAll(overlayItems("overlay-"));
        Button present = actions.named("present").button();
        present.setText("Present");
        present.getStyleClass().removeAll(Styles.BUTTON_ICON, Styles.FLAT);
        Button addPane =
                button(actions.named("add-pane"), frame -> frame.panes().size() < Setup.MAX_COMPARED);
        session.setup().subscribe(setup -> Widgets.setShown(addPane, setup.hasSeveralPanes()));
        return new ToolBar(
                actions.named("home").button(),
                actions.named("open").button(),
                actions.named("save").button(),
                button(actions.named("undo"), frame -> frame.timeline().canUndo()),
                button(actions.named("redo"), frame -> frame.timeline().canRedo()),
                new Separator(),
                actions.named("reset").button(),
                button(actions.named("step-back"), frame -> !frame.isRace()),
                playButton(),
                button(actions.named("phase"), frame -> !frame.isRace()),
                actions.named("step").button(),
                SpeedControl.slider(session),
                new Separator(),
                layoutChoice(),
                addPane,
                new Separator(),
                showMenu(),
                overlayMenu,
                actions.named("zoom-out").button(),
                actions.named("zoom-in").button(),
                actions.named("fit").button(),
                Widgets.spacer(),
                present,
                actions.named("inspect").button());
    }

    /** Chooses the value that colours the cells. A world with no values has no such menu. */
    private Node showMenu() {
        MenuButton menu = Widgets.unshrinkable(Widgets.withId("show", new MenuButton("", new FontIcon(Feather.EYE))));
        Widgets.explain(menu, "Colours the cells by their material, or by a value");

        session.setup().subscribe(setup -> {
            menu.getItems()
                    .setAll(session.view().showChoices().stream()
                            .map(name -> Widgets.menuItem(
                                    "show-value-" + name,
                                    name,
                                    () -> session.view().show().set(name)))
                            .toList());
            Widgets.setShown(menu, menu.getItems().size() > 1);
        });
        return menu;
    }

    private static Menu menu(String title, Actions.Group... groups) {
        var menu = new Menu(title);
        menu.setId(title.replace("_", "").toLowerCase(Locale.ROOT) + "-menu");
        for (Actions.Group group : groups) {
            if (!menu.getItems().isEmpty()) {
                menu.getItems().add(new SeparatorMenuItem());
            }
            group.actions.forEach(action -> menu.getItems().add(action.menuItem()));
        }
        return menu;
    }

    private Button button(Action action, Predicate<Frame> enabledWhen) {
        Button button = action.button();
        session.onRefresh(frame -> button.setDisable(!enabledWhen.test(frame)));
        return button;
    }

    private Button playButton() {
        Button button = actions.named("play").button();
        button.getStyleClass().add(Styles.ACCENT);
        var icon = new FontIcon();
        button.setGraphic(icon);
        Runnable update = () -> icon.setIconCode(session.playback().isMoving() ? Feather.PAUSE : Feather.PLAY);
        session.playback().playing().onChange(update);
        session.onRefresh(frame -> update.run());
        return button;
    }

    private Node layoutChoice() {
        String compareHelp = "All panes take each step together, and their cells are compared";
        String raceHelp = "Each pane gets the same time, and runs to the scenario's last step";
        var choice = new SegmentedButton(
                layoutButton("Single", PaneLayout.SINGLE, "One pane"),
                layoutButton("Compare", PaneLayout.COMPARE, compareHelp),
                layoutButton("Race", PaneLayout.RACE, raceHelp));
        Widgets.keepOneSelected(choice);
        return choice;
    }

    private ToggleButton layoutButton(String title, PaneLayout layout, String help) {
        var button = Widgets.unshrinkable(new ToggleButton(title));
        Widgets.explain(button, help);
        button.setId("layout-" + title.toLowerCase(Locale.ROOT));
        button.setOnAction(event -> session.editor().changeSetup(setup -> setup.withLayout(layout)));
        session.onRefresh(frame -> {
            if (frame.setup().layout() == layout) {
                button.setSelected(true);
            }
        });
        return button;
    }

    private List<MenuItem> overlayItems(String idPrefix) {
        List<MenuItem> items = new ArrayList<>();
        for (Overlay.Group group : Overlay.Group.values()) {
            var heading = new MenuItem(group.title());
            heading.getStyleClass().add("menu-heading");
            heading.setDisable(true);
            items.add(heading);
            if (group == Overlay.Group.ENGINE) {
                items.add(timingsItem(idPrefix));
            }
            group.overlays().forEach(overlay -> items.add(overlayItem(overlay, idPrefix)));
        }
        return items;
    }

    private MenuItem timingsItem(String idPrefix) {
        var item = new CheckMenuItem("Modes and timings");
        item.setId(idPrefix + "timings");
        session.view().timings().subscribe(item::setSelected);
        item.setOnAction(event -> Command.TIMINGS.run(session));
        return item;
    }

    private MenuItem overlayItem(Overlay overlay, String idPrefix) {
        var item = new CheckMenuItem(overlay.title());
        item.setId(idPrefix + overlay.name().toLowerCase(Locale.ROOT));
        Variable<Set<Overlay>> overlays = session.view().overlays();
        overlays.subscribe(shown -> item.setSelected(shown.contains(overlay)));
        item.setOnAction(
                event -> session.view().showOverlay(overlay, !overlays.get().contains(overlay)));
        return item;
    }
}
