package sandlab.json;

import java.util.stream.Collectors;

/** Formats a JSON tree in the style of a hand-written scenario: a value stays on one line if it fits. */
public final class JsonLayout {
    private static final int WIDTH = 116;
    private static final String INDENT = "  ";

    private JsonLayout() {}

    public static String of(Json root) {
        return format(root, "") + "\n";
    }

    private static String format(Json value, String indent) {
        String inner = indent + INDENT;
        if (!indent.isEmpty() && inner.length() + value.source().length() <= WIDTH) {
            return value.source();
        }
        if (value instanceof Json.Struct struct) {
            return struct.presentMembers()
                    .map(member -> inner + Spelling.quoteWhole(member.getKey()) + ": "
                            + format(member.getValue().value(), inner))
                    .collect(Collectors.joining(",\n", "{\n", "\n" + indent + "}"));
        }
        if (value instanceof Json.Array array) {
            return array.items().stream()
                    .map(item -> inner + format(item, inner))
                    .collect(Collectors.joining(",\n", "[\n", "\n" + indent + "]"));
        }
        return value.source();
    }
}
