package sandlab.json;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import sandlab.text.InputException;
import sandlab.text.Location;

/**
 * An override: a value that replaces a value of a scenario, as in {@code --set engine.chunkSize=32}.
 *
 * @param origin where the override came from. Error messages give this as the location
 * @param path keys and list indices, as in {@code paint.0.fill} or {@code paint[0].fill}
 * @param value JSON, or text without quotes. {@link #UNSET} removes the key, so that its default applies
 */
public record Setting(String origin, String path, String value) {
    public static final String UNSET = "null";

    private static final Pattern SPECIAL = Pattern.compile("[.\\[\\]\\\\]");

    /** Values that are read as a boolean or a number, unless the path matches {@link #TEXT_KEY}. */
    private static final Pattern LITERAL = Pattern.compile("true|false|-?(0|[1-9]\\d*)(\\.\\d+)?");

    private static final Pattern TEXT_KEY =
            Pattern.compile("(.*\\.)?(name|description|symbol|caption|text|body|release)|.*\\.rows\\W.*");

    /** Parses {@code path=value}. */
    public static Setting parse(String origin, String assignment) {
        int equals = assignment.indexOf('=');
        if (equals < 1) {
            throw new InputException(Location.of(origin), "expected path=value, as in engine.chunkSize=32");
        }
        String path = assignment.substring(0, equals).strip();
        return new Setting(origin, path, assignment.substring(equals + 1).strip());
    }

    public Json applyTo(Json root) {
        List<String> parts = partsOf(path);
        if (parts.size() > JsonTreeParser.MAX_DEPTH) {
            throw error("a path may have " + JsonTreeParser.MAX_DEPTH + " parts at most; shorten it");
        }
        // Material names ignore letter case. Use the file's spelling, so that the material is not added twice.
        if (parts.size() > 1
                && parts.get(0).equals("materials")
                && root.member("materials").orElse(null) instanceof Json.Struct defined) {
            defined.members().keySet().stream()
                    .filter(parts.get(1)::equalsIgnoreCase)
                    .findFirst()
                    .ifPresent(name -> parts.set(1, name));
        }
        return replace(root, parts);
    }

    /** Splits a path at dots and brackets. A backslash makes the next character part of the key. */
    public static List<String> partsOf(String path) {
        List<String> parts = new ArrayList<>();
        var part = new StringBuilder();
        for (int i = 0; i < path.length(); i++) {
            char next = path.charAt(i);
            if (next == '\\' && i + 1 < path.length()) {
                part.append(path.charAt(++i));
            } else if (next == '.' || next == '[') {
                parts.add(part.toString());
                part.setLength(0);
            } else if (next != ']') {
                part.append(next);
            }
        }
        parts.add(part.toString());
        return parts;
    }

    private Json replace(Json node, List<String> parts) {
        if (parts.isEmpty()) {
            return parsedValue();
        }
        String part = parts.get(0);
        List<String> rest = parts.subList(1, parts.size());
        if (node instanceof Json.Unset) {
            return replace(new Json.Struct(location(), Map.of()), parts);
        }
        if (node instanceof Json.Struct struct) {
            var members = new LinkedHashMap<>(struct.members());
            Json.Member old =
                    members.getOrDefault(part, new Json.Member(location(), new Json.Struct(location(), Map.of())));
            members.put(part, new Json.Member(old.keyLocation(), replace(old.value(), rest)));

            return new Json.Struct(struct.location(), members);
        }
        if (node instanceof Json.Array array) {
            var items = new ArrayList<>(array.items());
            int position = part.matches("\\d{1,9}") ? Integer.parseInt(part) : items.size();
            if (position >= items.size()) {
                throw error(Spelling.quote(part) + " is not an index of " + array.describe() + "; indices start at 0");
            }
            items.set(position, replace(items.get(position), rest));
            return new Json.Array(array.location(), items);
        }
        throw error(node.describe() + " has no part " + Spelling.quote(part) + "; shorten the path");
    }

    /** Returns the path of a material's property. Dots and brackets in the material's name are escaped. */
    public static String materialPath(String name, String key) {
        return "materials." + escaped(name) + "." + key;
    }

    /** Returns whether two paths are equal, or one leads to a value inside the other's value. */
    public static boolean overlap(String one, String other) {
        List<String> some = partsOf(one);
        List<String> others = partsOf(other);
        int shared = Math.min(some.size(), others.size());
        return some.subList(0, shared).equals(others.subList(0, shared));
    }

    public static String escaped(String key) {
        return SPECIAL.matcher(key).replaceAll("\\\\$0");
    }

    /** Returns the value for saving in a file. {@link #UNSET} becomes a JSON null, so that it is not left out. */
    public Json writtenValue() {
        return value.equals(UNSET) ? new Json.Scalar(location(), UNSET, false) : parsedValue();
    }

    private Json parsedValue() {
        if (value.equals(UNSET)) {
            return new Json.Unset(location());
        }
        boolean structured = value.startsWith("{") || value.startsWith("[") || value.startsWith("\"");
        boolean literal =
                LITERAL.matcher(value).matches() && !TEXT_KEY.matcher(path).matches();
        return structured ? JsonTreeParser.parseValue(location(), value) : new Json.Scalar(location(), value, !literal);
    }

    private InputException error(String message) {
        return new InputException(location(), message);
    }

    private Location location() {
        return Location.of(origin);
    }
}
