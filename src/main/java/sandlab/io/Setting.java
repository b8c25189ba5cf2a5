package sandlab.io;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A value that replaces one in a scenario, as in {@code --set engine.chunkSize=32}.
 *
 * @param origin what to blame if it is wrong
 * @param path keys and list positions, as in {@code paint.0.fill} or {@code paint[0].fill}
 * @param value JSON, or else a bare string. {@link #UNSET} removes the key, so that its default holds
 */
public record Setting(String origin, String path, String value) {
    public static final String UNSET = "null";

    /** Reads {@code path=value}. */
    public static Setting parse(String origin, String assignment) {
        int equals = assignment.indexOf('=');
        if (equals < 1) {
            throw new InputException(Location.of(origin), "expected path=value, as in engine.chunkSize=32");
        }
        return new Setting(
                origin,
                assignment.substring(0, equals).strip(),
                assignment.substring(equals + 1).strip());
    }

    Json applyTo(Json root) {
        return replace(root, partsOf(path));
    }

    static List<String> partsOf(String path) {
        return List.of(path.replace("]", "").split("[.\\[]", -1));
    }

    private Json replace(Json node, List<String> steps) {
        if (steps.isEmpty()) {
            return parsedValue();
        }
        String step = steps.get(0);
        List<String> rest = steps.subList(1, steps.size());
        if (node instanceof Json.Struct struct) {
            var members = new LinkedHashMap<>(struct.members());
            Json.Member old =
                    members.getOrDefault(step, new Json.Member(location(), new Json.Struct(location(), Map.of())));
            members.put(step, new Json.Member(old.keyLocation(), replace(old.value(), rest)));

            return new Json.Struct(struct.location(), members);
        }
        if (node instanceof Json.Array array) {
            var items = new ArrayList<>(array.items());
            int position = step.matches("\\d{1,9}") ? Integer.parseInt(step) : items.size();
            if (position >= items.size()) {
                throw new InputException(
                        location(),
                        Spelling.quote(step) + " is no position in " + array.describe() + "; the first is 0");
            }
            items.set(position, replace(items.get(position), rest));
            return new Json.Array(array.location(), items);
        }
        throw new InputException(
                location(), node.describe() + " has no part " + Spelling.quote(step) + "; shorten the path");
    }

    private Json parsedValue() {
        if (value.equals(UNSET)) {
            return new Json.Unset(location());
        }
        boolean structured = value.startsWith("{") || value.startsWith("[") || value.startsWith("\"");
        return structured ? JsonTreeParser.parseValue(location(), value) : new Json.Scalar(location(), value, true);
    }

    private Location location() {
        return Location.of(origin);
    }
}
