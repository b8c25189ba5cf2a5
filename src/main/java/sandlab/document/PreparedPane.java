package sandlab.document;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import sandlab.json.Fields;
import sandlab.json.Json;
import sandlab.json.Setting;
import sandlab.json.Value;
import sandlab.reader.checkpoint.CheckpointSection;
import sandlab.text.InputException;
import sandlab.text.Problem;

/** One of the panes that a scenario's {@code view} opens with: a caption, and the overrides for that pane. */
public record PreparedPane(String caption, List<Setting> settings) {
    public static final int MAX_COUNT = 4;

    static List<PreparedPane> readAll(Value panes) {
        return panes.items("a list of two to four panes", 2, MAX_COUNT).stream()
                .flatMap(item -> item.attempt(pane -> pane.object(PreparedPane::read)).stream())
                .toList();
    }

    /** Throws if a pane of the document, or of one of its bookmarks, is invalid. */
    static void checkAll(ScenarioDocument document) {
        List<Problem> problems = document.view().allPanes().stream()
                .flatMap(pane -> pane.problemsIn(document).stream())
                .toList();
        if (!problems.isEmpty()) {
            throw new InputException(problems);
        }
    }

    /**
     * Returns the document that this pane runs, or throws if it is invalid. If a checkpoint's stored state does not fit the
     * pane, for example because the pane has other paint, then the pane replays from step 0 to the checkpoint's step.
     */
    public ScenarioDocument appliedTo(ScenarioDocument document) {
        ScenarioDocument pane = settings.isEmpty()
                ? document
                : withoutBookmarks(document).asIfSaved().with(settings);
        try {
            pane.scenario();
        } catch (InputException e) {
            if (document.scenario().checkpoint().isEmpty()) {
                throw e;
            }
            pane = pane.withMember(
                    CheckpointSection.KEY,
                    CheckpointSection.withoutState(document.scenario().firstStep()));
            pane.scenario();
        }
        return pane;
    }

    /** Bookmarks do not affect a run. If each pane read them again, the work would grow with the square of their number. */
    private static ScenarioDocument withoutBookmarks(ScenarioDocument document) {
        return View.itemsOf(document, "bookmarks").isEmpty()
                ? document
                : document.with(List.of(View.removal("bookmarks")));
    }

    List<Problem> problemsIn(ScenarioDocument document) {
        try {
            appliedTo(document);
            return List.of();
        } catch (InputException e) {
            return e.problems();
        }
    }

    /** Returns a document in which each pane, also of its bookmarks, is replaced by the result of {@code change}. */
    public static ScenarioDocument changeAll(ScenarioDocument document, UnaryOperator<PreparedPane> change) {
        List<Setting> changes = new ArrayList<>();
        document.view().panesByPath().forEach((path, panes) -> {
            for (int i = 0; i < panes.size(); i++) {
                PreparedPane changed = change.apply(panes.get(i));
                if (!changed.equals(panes.get(i))) {
                    changes.add(View.override(path + "." + i, changed.toJson()));
                }
            }
        });
        return document.with(changes);
    }

    /** Returns a copy with no caption, and with only those settings that change the speed of a run. */
    public PreparedPane withEngineOnly() {
        Predicate<Setting> ofEngine = setting -> setting.path().matches("engine\\.(mode|threads|chunkSize)");
        return new PreparedPane("", settings.stream().filter(ofEngine).toList());
    }

    /** Returns a copy without the settings that are invalid in a document. */
    public PreparedPane fittedTo(ScenarioDocument document) {
        if (problemsIn(document).isEmpty()) {
            return this;
        }
        List<Setting> kept = new ArrayList<>();
        for (Setting setting : settings) {
            kept.add(setting);
            if (!new PreparedPane(caption, kept).problemsIn(document).isEmpty()) {
                kept.remove(setting);
            }
        }
        return new PreparedPane(caption, List.copyOf(kept));
    }

    public static List<Json> toJson(List<PreparedPane> panes) {
        return panes.stream().map(PreparedPane::toJson).toList();
    }

    public Json toJson() {
        Map<String, Object> pane = caption.isEmpty() ? Json.members() : Json.members("caption", caption);
        if (!settings.isEmpty()) {
            Map<String, Object> set = new LinkedHashMap<>();
            settings.forEach(setting -> set.put(setting.path(), setting.writtenValue()));
            pane.put("set", set);
        }
        return Json.of(pane);
    }

    private static PreparedPane read(Fields pane) {
        return new PreparedPane(
                pane.optional("caption", Value::line, ""),
                pane.object("set", set -> set.each(PreparedPane::setting)).orElse(List.of()));
    }

    private static Setting setting(String path, Value value) {
        if (List.of("world", "world.width", "world.height").contains(String.join(".", Setting.partsOf(path)))) {
            throw value.error("panes are compared cell by cell, so a pane cannot change the world's size");
        }
        if (path.equals("events")) {
            throw value.error(
                    "all panes share your edits, which are saved as events; set a single event, as in events.0.step");
        }
        return value.asSetting(path);
    }
}
