package sandlab.io;

import java.util.List;

/** One pane of the comparison that a scenario's {@code view} opens with. */
public record PreparedPane(String caption, List<Setting> settings) {
    public static final int MAX_COUNT = 4;

    static List<PreparedPane> readView(Fields view) {
        return view.optional(
                        "panes",
                        value -> value.items("a list of two to four panes", 2, MAX_COUNT).stream()
                                .flatMap(item -> item.attempt(pane -> pane.object(PreparedPane::read)).stream())
                                .toList())
                .orElse(List.of());
    }

    private static PreparedPane read(Fields pane) {
        return new PreparedPane(
                pane.optional("caption", Value::line).orElse(""),
                pane.object(
                                "set",
                                set -> set.keys().stream()
                                        .flatMap(path -> set.optional(path, value -> setting(path, value)).stream())
                                        .toList())
                        .orElse(List.of()));
    }

    private static Setting setting(String path, Value value) {
        if (List.of("world", "world.width", "world.height").contains(String.join(".", Setting.partsOf(path)))) {
            throw value.wrong("panes are compared cell by cell, so all have the world's size; remove this");
        }
        return value.asSetting(path);
    }
}
