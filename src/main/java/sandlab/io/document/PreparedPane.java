package sandlab.io.document;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import sandlab.json.Fields;
import sandlab.json.Json;
import sandlab.json.Setting;
import sandlab.json.Value;

/** One of the panes that a scenario's {@code view} opens with: a caption, and the overrides for that pane. */
public record PreparedPane(String caption, List<Setting> settings) {
    public static final int MAX_COUNT = 4;

    static List<PreparedPane> readAll(Value panes) {
        return panes.items("a list of two to four panes", 2, MAX_COUNT).stream()
                .flatMap(item -> item.attempt(pane -> pane.object(PreparedPane::read)).stream())
                .toList();
    }

    /** Returns whether two lists have the same captions and overrides, ignoring where they were written. */
    public static boolean haveSameContents(List<PreparedPane> some, List<PreparedPane> others) {
        Function<List<PreparedPane>, String> text = panes ->
                Json.of(panes.stream().map(PreparedPane::toJson).toList()).source();
        return text.apply(some).equals(text.apply(others));
    }

    Map<String, Object> toJson() {
        Map<String, Object> set = new LinkedHashMap<>();
        settings.forEach(setting -> set.put(setting.path(), setting.writtenValue()));
        return Json.members("caption", caption, "set", set);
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
