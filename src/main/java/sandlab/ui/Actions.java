package sandlab.ui;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.BooleanProperty;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCombination;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import sandlab.scenario.PaneLayout;
import sandlab.session.Setup;
import sandlab.text.EnumNames;
import sandlab.ui.inspector.Inspector;
import sandlab.ui.paint.Tool;
import sandlab.ui.session.Playback;
import sandlab.ui.session.Session;

/** Every {@link Action} of the window, in the groups in which the menus show them. */
final class Actions {
    private static final double ZOOM_STEP = 1.5;

    private final Map<Group, List<Action>> groups = new EnumMap<>(Group.class);

    enum Group {
        FILE,
        EXPORT,
        QUIT,
        EDIT,
        TOOLS,
        PANES,
        LOOK,
        STEPS,
        STOPS,
        HELP
    }

    Actions(WindowParts parts) {
        addFiles(parts);
        addExports(parts);
        addEditing(parts);
        addSteps(parts.session);
        addStops(parts);
        addPanes(parts);
        addLooks(parts);
        add(Group.HELP, "help", "Keys and mouse", Feather.HELP_CIRCLE, "F1", () -> HelpDialog.show(parts.stage, all()));
    }

    Action named(String id) {
        return all().stream()
                .filter(action -> action.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    List<Action> in(Group group) {
        return groups.getOrDefault(group, List.of());
    }

    List<Action> all() {
        return groups.values().stream().flatMap(List::stream).toList();
    }

    private void addFiles(WindowParts parts) {
        add(
                Group.FILE,
                "new",
                "New world…",
                Feather.FILE_PLUS,
                "Shortcut+N",
                () -> parts.opener.askForNewWorld(
                        parts.stage, () -> parts.toolbox.tool().set(Tool.BRUSH)));
        add(Group.FILE, "open", "Open…", Feather.FOLDER, "Shortcut+O", parts.opener::ask);
        add(Group.FILE, "reload", "Open the last file again", Feather.REFRESH_CW, "Shortcut+R", parts.opener::reopen);
        add(Group.FILE, "save", "Save", Feather.SAVE, "Shortcut+S", parts.saver::save);
        add(Group.FILE, "save-as", "Save as…", Feather.COPY, "Shortcut+Alt+S", parts.saver::saveAs);
        add(
                Group.FILE,
                "save-checkpoint",
                "Save a checkpoint…",
                Feather.FLAG,
                "Shortcut+Shift+S",
                parts.saver::saveCheckpoint);
        add(
                Group.QUIT,
                "quit",
                "Quit",
                Feather.LOG_OUT,
                "Shortcut+Q",
                () -> parts.saver.confirmLeaving(parts.stage::close));
    }

    private void addSteps(Session session) {
        Playback playback = session.playback();

        add(
                Group.STEPS,
                "play",
                "Play or pause",
                Feather.PLAY,
                "Space",
                () -> session.playing().set(!session.playing().get()));
        add(Group.STEPS, "step", "Step", Feather.SKIP_FORWARD, "Right", playback::step);
        add(Group.STEPS, "step-back", "Step back", Feather.SKIP_BACK, "Left", playback::stepBack);
        add(Group.STEPS, "phase", "One phase of a step", Feather.CHEVRON_RIGHT, "Shift+Right", playback::stepPhase);
        add(Group.STEPS, "cell", "One cell, in place", Feather.MORE_HORIZONTAL, "Shortcut+Right", playback::stepCell);
        add(Group.STEPS, "reset", "Back to the start", Feather.ROTATE_CCW, "R", playback::reset);
        add(Group.STEPS, "faster", "Faster", Feather.FAST_FORWARD, "Up", () -> SpeedControl.change(session, 1));
        add(Group.STEPS, "slower", "Slower", Feather.REWIND, "Down", () -> SpeedControl.change(session, -1));
    }

    private void addStops(WindowParts parts) {
        add(
                Group.STOPS,
                "bookmark",
                "Add or remove a bookmark",
                Feather.BOOKMARK,
                "M",
                () -> parts.stops.toggleBookmark(parts.stage));
        add(
                Group.STOPS,
                "next-stop",
                "Play to the next bookmark or note",
                Feather.CHEVRONS_RIGHT,
                "Shift+Down",
                parts.stops::forward);
        add(
                Group.STOPS,
                "last-stop",
                "Back to the last bookmark or note",
                Feather.CHEVRONS_LEFT,
                "Shift+Up",
                parts.stops::back);
        add(
                Group.STOPS,
                "difference",
                "Go to the first difference",
                Feather.CROSSHAIR,
                "Shortcut+D",
                parts.panes::goToDifference);
        add(Group.STOPS, "sweep", "Sweep…", Feather.TRENDING_UP, "Shortcut+U", () -> parts.sweep.show(parts.stage));
        add(Group.STOPS, "copy-hash", "Copy the hash", Feather.HASH, "H", () -> copyHash(parts.session));
    }

    private void addPanes(WindowParts parts) {
        Session session = parts.session;
        add(
                Group.PANES,
                "compare",
                "Single or compare",
                Feather.COLUMNS,
                "C",
                () -> session.changePanes(
                        setup -> setup.withLayout(setup.hasSeveralPanes() ? PaneLayout.SINGLE : PaneLayout.COMPARE)));
        add(
                Group.PANES,
                "race",
                "Race",
                Feather.AWARD,
                "Shift+R",
                () -> session.changePanes(setup -> setup.withLayout(PaneLayout.RACE)));
        add(
                Group.PANES,
                "add-pane",
                "Add a pane",
                Feather.PLUS_SQUARE,
                "Shortcut+T",
                () -> session.changePanes(Setup::withPaneAdded));
        add(Group.PANES, "fit", "Fit the world", Feather.MAXIMIZE, "F", parts.panes::fit);
        add(Group.PANES, "zoom-in", "Zoom in", Feather.ZOOM_IN, "Shortcut+Equals", () -> parts.panes.zoom(ZOOM_STEP));
        add(
                Group.PANES,
                "zoom-out",
                "Zoom out",
                Feather.ZOOM_OUT,
                "Shortcut+Minus",
                () -> parts.panes.zoom(1 / ZOOM_STEP));
        add(
                Group.PANES,
                "inspect",
                "Show or hide the inspector",
                Feather.SIDEBAR,
                "Shortcut+I",
                toggle(parts.inspector.open()));
        add(Group.LOOK, "present", "Present", Feather.MONITOR, "F5", toggle(parts.presenting));
    }

    /** "This pane" is the one that was last clicked. */
    private void addExports(WindowParts parts) {
        add(
                Group.EXPORT,
                "export-png",
                "Export all panes as PNG…",
                Feather.IMAGE,
                "Shortcut+E",
                () -> parts.exporter.exportPicture(parts.panes));
        add(
                Group.EXPORT,
                "export-pane-png",
                "Export this pane as PNG…",
                Feather.IMAGE,
                "Shortcut+Shift+E",
                () -> parts.exporter.exportPicture(parts.panes.current()));
        add(
                Group.EXPORT,
                "export-gif",
                "Export all panes as GIF…",
                Feather.FILM,
                "Shortcut+G",
                () -> parts.exporter.exportAnimation(pane -> true));
        add(Group.EXPORT, "export-pane-gif", "Export this pane as GIF…", Feather.FILM, "Shortcut+Shift+G", () -> {
            int current = parts.panes.currentIndex();
            parts.exporter.exportAnimation(pane -> pane == current);
        });
    }

    private void addEditing(WindowParts parts) {
        add(Group.EDIT, "undo", "Undo", Feather.CORNER_UP_LEFT, "Shortcut+Z", parts.session.editor()::undo);
        add(Group.EDIT, "redo", "Redo", Feather.CORNER_UP_RIGHT, "Shortcut+Y", parts.session.editor()::redo);
        add(
                Group.EDIT,
                "clear-edits",
                "Remove all my edits",
                Feather.X_CIRCLE,
                "Shortcut+Backspace",
                parts.session.editor()::clearEdits);
        add(
                Group.EDIT,
                "edit-rules",
                "Rules and materials",
                Feather.SLIDERS,
                "Shortcut+M",
                () -> parts.inspector.show(Inspector.Page.RULES));
        add(
                Group.EDIT,
                "edit-text",
                "The scenario's text",
                Feather.CODE,
                "Shortcut+J",
                () -> parts.inspector.show(Inspector.Page.TEXT));
        add(Group.EDIT, "follow-grain", "Follow the selected grain", Feather.TARGET, "T", () -> {
            parts.inspector.show(Inspector.Page.WHY);
            toggle(parts.inspector.following()).run();
        });
        for (Tool tool : Tool.values()) {
            add(
                    Group.TOOLS,
                    EnumNames.of(tool),
                    tool.title,
                    tool.icon,
                    tool.key,
                    () -> parts.toolbox.tool().set(tool));
        }
        add(Group.TOOLS, "larger-brush", "Larger brush", Feather.PLUS, "Close Bracket", () -> parts.toolbox.resize(1));
        add(
                Group.TOOLS,
                "smaller-brush",
                "Smaller brush",
                Feather.MINUS,
                "Open Bracket",
                () -> parts.toolbox.resize(-1));
    }

    private void addLooks(WindowParts parts) {
        add(Group.PANES, "plots", "Show or hide the plots", Feather.ACTIVITY, "P", toggle(parts.plotsShown));
        add(Group.LOOK, "theme", "Light or dark", Feather.SUN, "Shortcut+L", toggle(parts.look.light()));
        add(
                Group.LOOK,
                "safe-colors",
                "Colours for the colour-blind",
                Feather.EYE,
                "Shortcut+B",
                toggle(parts.look.safeColors()));
        add(Group.LOOK, "larger-text", "Larger text", Feather.TYPE, "Shortcut+Up", () -> parts.look.resizeText(1));
        add(Group.LOOK, "smaller-text", "Smaller text", Feather.TYPE, "Shortcut+Down", () -> parts.look.resizeText(-1));
    }

    private static void copyHash(Session session) {
        session.withHash((hash, step) -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, hash));
            session.notice().set("Copied the hash of step " + step + ": " + hash);
        });
    }

    private static Runnable toggle(BooleanProperty flag) {
        return () -> flag.set(!flag.get());
    }

    private void add(Group group, String id, String title, Ikon icon, String key, Runnable handler) {
        var action = new Action(id, title, icon, KeyCombination.valueOf(key), handler);
        groups.computeIfAbsent(group, any -> new ArrayList<>()).add(action);
    }
}
