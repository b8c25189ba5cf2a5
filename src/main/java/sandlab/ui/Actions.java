package sandlab.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCombination;
import javafx.stage.Stage;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import sandlab.document.NoteFormat;
import sandlab.document.TaskFormat;
import sandlab.json.Setting;
import sandlab.scenario.PaneLayout;
import sandlab.session.Command;
import sandlab.session.ScenarioEditor;
import sandlab.session.Session;
import sandlab.session.tools.Tool;
import sandlab.text.EnumNames;
import sandlab.ui.files.Exporter;
import sandlab.ui.files.FileOpener;
import sandlab.ui.files.FileSaver;
import sandlab.ui.inspector.Inspector;
import sandlab.ui.inspector.Inspector.Page;
import sandlab.ui.look.Look;
import sandlab.ui.paint.PaintPanel;
import sandlab.ui.teach.BookmarkDialog;
import sandlab.ui.teach.FolderMarking;
import sandlab.ui.teach.NoteDialog;
import sandlab.ui.teach.TaskDialog;
import sandlab.workspace.Setup;

/** Every {@link Action} of the window, in the groups in which the menus show them. */
final class Actions {
    private final Session session;

    /** Actions that appear together in a menu, with no separator between them. */
    final class Group {
        final List<Action> actions = new ArrayList<>();

        private void add(String id, String title, Ikon icon, String key, Runnable handler) {
            actions.add(new Action(
                    id,
                    title,
                    icon,
                    key.isEmpty() ? KeyCombination.NO_MATCH : KeyCombination.valueOf(key),
                    "",
                    handler));
        }

        /** Adds a command that the web player has too. A sign such as [ is on different keys in different countries, so it is no accelerator. */
        private void add(Command command, Ikon icon) {
            String key = command.keys().stream().findFirst().orElse("");
            if (key.matches("\\W")) {
                actions.add(new Action(
                        EnumNames.of(command),
                        command.title,
                        icon,
                        KeyCombination.NO_MATCH,
                        key,
                        () -> command.run(session)));
            } else {
                add(command, icon, key);
            }
        }

        private void add(Command command, Ikon icon, String key) {
            add(EnumNames.of(command), command.title, icon, key, () -> command.run(session));
        }
    }

    final Group file = new Group();
    final Group export = new Group();
    final Group quit = new Group();
    final Group edit = new Group();
    final Group tools = new Group();
    final Group view = new Group();
    final Group appearance = new Group();
    final Group steps = new Group();
    final Group stops = new Group();
    final Group notes = new Group();
    final Group homework = new Group();
    final Group help = new Group();

    Actions(WindowParts parts) {
        session = parts.session;
        file.add("home", "Play, learn or compare", Feather.HOME, "Shortcut+Home", () -> parts.starting.set(true));
        addFileActions(parts.stage, parts.opener, parts.saver);
        addExportActions(parts.exporter);
        quit.add("quit", "Quit", Feather.LOG_OUT, "Shortcut+Q", parts::quit);
        addEditActions(parts.inspector);
        addToolActions();
        addViewActions(parts.inspector.open());
        addAppearanceActions(parts.look, parts.presenting);
        addStepActions();
        addStopActions(parts);
        addTeachingActions(parts);
        help.add("help", "Keys and mouse", Feather.HELP_CIRCLE, "F1", () -> HelpDialog.show(parts.stage, all()));
    }

    Action named(String id) {
        return all().stream()
                .filter(action -> action.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    List<Action> all() {
        return Stream.of(file, export, quit, edit, tools, view, appearance, steps, stops, notes, homework, help)
                .flatMap(group -> group.actions.stream())
                .toList();
    }

    private void addFileActions(Stage stage, FileOpener opener, FileSaver saver) {
        file.add("new", "New world…", Feather.FILE_PLUS, "Shortcut+N", () -> opener.askForNewWorld(stage));
        file.add("open", "Open…", Feather.FOLDER, "Shortcut+O", opener::ask);
        file.add("paste", "Paste a pattern", Feather.CLIPBOARD, "Shortcut+V", opener::paste);
        file.add("reload", "Open the last file again", Feather.REFRESH_CW, "Shortcut+R", opener::reopen);
        file.add("save", "Save", Feather.SAVE, "Shortcut+S", saver::save);
        file.add("save-as", "Save as…", Feather.COPY, "Shortcut+Alt+S", saver::saveAs);
        file.add("save-checkpoint", "Save a checkpoint…", Feather.FLAG, "Shortcut+Shift+S", saver::saveCheckpoint);
    }

    /** "This pane" in a title means the pane that was last clicked. */
    private void addExportActions(Exporter exporter) {
        export.add(
                "export-png",
                "Export all panes as PNG…",
                Feather.IMAGE,
                "Shortcut+E",
                () -> exporter.exportPicture(true));
        export.add(
                "export-pane-png",
                "Export this pane as PNG…",
                Feather.IMAGE,
                "Shortcut+Shift+E",
                () -> exporter.exportPicture(false));
        export.add(
                "export-gif",
                "Export all panes as GIF…",
                Feather.FILM,
                "Shortcut+G",
                () -> exporter.exportAnimation(true));
        export.add(
                "export-pane-gif",
                "Export this pane as GIF…",
                Feather.FILM,
                "Shortcut+Shift+G",
                () -> exporter.exportAnimation(false));
        export.add(
                "export-rle",
                "Export this pane as an RLE pattern…",
                Feather.GRID,
                "Shortcut+Shift+R",
                exporter::exportPattern);
        export.add("export-html", "Export as a web page…", Feather.GLOBE, "Shortcut+Shift+H", exporter::exportPage);
    }

    private void addEditActions(Inspector inspector) {
        edit.add(Command.UNDO, Feather.CORNER_UP_LEFT);
        edit.add(Command.REDO, Feather.CORNER_UP_RIGHT);
        edit.add(Command.CLEAR_EDITS, Feather.X_CIRCLE);
        edit.add(Command.CLEAR_LATER_EDITS, Feather.SCISSORS);
        edit.add(Command.MAKE_START, Feather.ANCHOR);
        edit.add(Command.EDIT_RULES, Feather.SLIDERS);
        edit.add("edit-text", "The scenario's text", Feather.CODE, "Shortcut+J", () -> inspector.show(Page.TEXT));
        edit.add(Command.FOLLOW_GRAIN, Feather.TARGET);
    }

    private void addToolActions() {
        for (Tool tool : Tool.values()) {
            tools.add(
                    EnumNames.of(tool),
                    tool.title,
                    PaintPanel.iconOf(tool),
                    tool.key,
                    () -> session.toolbox().tool().set(tool));
        }
        tools.add(Command.LARGER_BRUSH, Feather.PLUS);
        tools.add(Command.SMALLER_BRUSH, Feather.MINUS);
    }

    private void addViewActions(BooleanProperty inspectorOpen) {
        ScenarioEditor editor = session.editor();
        view.add(Command.COMPARE, Feather.COLUMNS);
        view.add(
                "race",
                "Race",
                Feather.AWARD,
                "Shift+R",
                () -> editor.changeSetup(setup -> setup.withLayout(PaneLayout.RACE)));
        view.add(
                "add-pane",
                "Add a pane",
                Feather.PLUS_SQUARE,
                "Shortcut+T",
                () -> editor.changeSetup(Setup::withPaneAdded));
        view.add(Command.FIT, Feather.MAXIMIZE);
        view.add(Command.ZOOM_IN, Feather.ZOOM_IN);
        view.add(Command.ZOOM_OUT, Feather.ZOOM_OUT);
        view.add("inspect", "Show or hide the inspector", Feather.SIDEBAR, "Shortcut+I", toggle(inspectorOpen));
        view.add(Command.PLOTS, Feather.ACTIVITY);
        view.add(Command.LARGE_PLOT, Feather.MAXIMIZE_2);
        view.add(Command.TIMINGS, Feather.CLOCK);
    }

    private void addAppearanceActions(Look look, BooleanProperty presenting) {
        Runnable safeColors = toggle(look.safeColors());
        appearance.add("present", "Present", Feather.MONITOR, "F5", toggle(presenting));
        appearance.add("theme", "Light or dark", Feather.SUN, "Shortcut+L", toggle(look.light()));
        appearance.add("safe-colors", "Colour-blind palette", Feather.EYE, "Shortcut+B", safeColors);
        appearance.add("larger-text", "Larger text", Feather.TYPE, "Shortcut+Up", () -> look.resizeText(1));
        appearance.add("smaller-text", "Smaller text", Feather.TYPE, "Shortcut+Down", () -> look.resizeText(-1));
    }

    private void addStepActions() {
        steps.add(Command.PLAY, Feather.PLAY);
        steps.add(Command.STEP, Feather.SKIP_FORWARD);
        steps.add(Command.STEP_BACK, Feather.SKIP_BACK);
        steps.add(Command.PHASE, Feather.CHEVRON_RIGHT);
        steps.add(Command.CELL, Feather.MORE_HORIZONTAL);
        steps.add(Command.RESET, Feather.ROTATE_CCW);
        steps.add(
                "faster",
                "Faster",
                Feather.FAST_FORWARD,
                "Up",
                () -> session.playback().changeSpeed(1));
        steps.add(
                "slower",
                "Slower",
                Feather.REWIND,
                "Down",
                () -> session.playback().changeSpeed(-1));
    }

    private void addStopActions(WindowParts parts) {
        stops.add(Command.NEXT_STOP, Feather.CHEVRONS_RIGHT);
        stops.add(Command.LAST_STOP, Feather.CHEVRONS_LEFT);
        stops.add("scenes", "List the scenes", Feather.LIST, "S", parts.scenes::open);
        stops.add(Command.DIFFERENCE, Feather.CROSSHAIR, "Shortcut+D");
        stops.add(
                "sweep",
                "Sweep…",
                Feather.TRENDING_UP,
                "Shortcut+U",
                () -> parts.sweep().show(parts.stage));
        stops.add("copy-hash", "Copy the hash", Feather.HASH, "H", () -> copyHash(parts.session));
    }

    private void addTeachingActions(WindowParts parts) {

        Stage stage = parts.stage;
        Function<IntConsumer, Runnable> withPage = action -> () -> session.lesson()
                .page()
                .get()
                .ifPresentOrElse(
                        page -> action.accept(page.index()),
                        () -> session.notice().set("No note is shown"));
        IntConsumer removeNote = page -> session.editor()
                .reviseWith(document -> List.of(NoteFormat.replacing(document, page, Optional.empty())));
        notes.add("bookmark", "Bookmark this scene…", Feather.BOOKMARK, "M", () -> BookmarkDialog.show(stage, session));
        notes.add(
                "add-note",
                "Add a note here…",
                Feather.MESSAGE_SQUARE,
                "Shift+N",
                () -> NoteDialog.add(stage, session, session.view().areaOrWorld()));
        notes.add(
                "edit-note",
                "Edit this note…",
                Feather.EDIT,
                "",
                withPage.apply(page -> NoteDialog.edit(stage, session, page)));
        notes.add("remove-note", "Remove this note", Feather.TRASH_2, "", withPage.apply(removeNote));
        homework.add(
                "set-task",
                "Set homework…",
                Feather.CHECK_SQUARE,
                "",
                () -> TaskDialog.show(stage, session, session.view().areaOrWorld()));
        homework.add(
                "remove-task",
                "Remove the homework",
                Feather.TRASH_2,
                "",
                () -> session.editor().revise(List.of(new Setting("your task", TaskFormat.KEY, Setting.UNSET))));
        homework.add(
                "mark",
                "Mark a folder of answers…",
                Feather.CLIPBOARD,
                "",
                () -> FolderMarking.start(stage, session, parts.dialogs, parts.jobs));
    }

    private static void copyHash(Session session) {
        session.editor().withHash((hash, step) -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, hash));
            session.notice().set("Copied the hash of step " + step + ": " + hash);
        });
    }

    private static Runnable toggle(BooleanProperty flag) {
        return () -> flag.set(!flag.get());
    }
}
