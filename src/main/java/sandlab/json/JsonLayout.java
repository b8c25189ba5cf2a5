package sandlab.json;

import java.util.stream.Collectors;

/** Formats a JSON tree in the style of a hand-written scenario: a value stays on one line if it fits. */
public final class JsonLayout {
    static final int WIDTH = 116;
    static final String INDENT = "  ";

    private JsonLayout() {}

    public static String of(Json root) {
        return inLines(root, "") + "\n";
    }

    /** Formats a value that starts on a line with the given indentation. */
    static String of(Json value, String indent) {
        String source = value.source();
        return indent.length() + INDENT.length() + source.length() <= WIDTH ? source : inLines(value, indent);
    }

    private static String inLines(Json value, String indent) {
        String inner = indent + INDENT;
        if (value instanceof Json.Struct struct) {
            return struct.presentMembers()
                    .map(member -> inner + Spelling.quoteWhole(member.getKey()) + ": "
                            + of(member.getValue().value(), inner))
                    .collect(Collectors.joining(",\n", "{\n", "\n" + indent + "}"));
        }
        if (value instanceof Json.Array array) {
            return array.items().stream()
                    .map(item -> inner + of(item, inner))
                    .collect(Collectors.joining(",\n", "[\n", "\n" + indent + "]"));
        }
        return value.source();
    }
}
