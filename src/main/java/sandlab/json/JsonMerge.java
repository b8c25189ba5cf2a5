package sandlab.json;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sandlab.text.Location;

/**
 * Two changed versions of one text, combined. The result is the preferred text, with the other's changes put in.
 *
 * @param conflicts the paths that both versions changed in different ways. They have the preferred text's value
 */
public record JsonMerge(String text, List<String> conflicts) {
    private static final Json ABSENT = new Json.Unset(Location.of("sandlab"));

    /** Combines the changes from {@code base} to {@code preferred} with those from {@code base} to {@code other}. */
    public static JsonMerge of(String source, String base, String preferred, String other) {
        if (base.equals(other)) {
            return new JsonMerge(preferred, List.of());
        }
        Json tree = JsonTreeParser.parse(source, preferred);
        List<String> conflicts = new ArrayList<>();
        Json merged =
                merge("", JsonTreeParser.parse(source, base), tree, JsonTreeParser.parse(source, other), conflicts);
        return new JsonMerge(JsonSplicer.splice(preferred, tree, merged), List.copyOf(conflicts));
    }

    private static Json merge(String path, Json base, Json preferred, Json other, List<String> conflicts) {
        if (other.isSameAs(base) || other.isSameAs(preferred)) {
            return preferred;
        } else if (preferred.isSameAs(base)) {
            return other;
        }
        String prefix = path.isEmpty() ? "" : path + ".";
        if (preferred instanceof Json.Struct ours && other instanceof Json.Struct theirs) {
            Set<String> keys = new LinkedHashSet<>(ours.members().keySet());
            keys.addAll(theirs.members().keySet());
            Map<String, Json> members = new LinkedHashMap<>();
            for (String key : keys) {
                members.put(key, merge(prefix + key, at(base, key), at(ours, key), at(theirs, key), conflicts));
            }
            return Json.of(members);
        }
        if (preferred instanceof Json.Array ours && other instanceof Json.Array theirs) {
            List<Json> old = base.items();
            List<Json> items = theirs.items();
            // Two lists of numbers, such as two rectangles, would not make sense as one list.
            boolean ofObjects = items.stream().allMatch(Json.Struct.class::isInstance);
            if (ofObjects
                    && items.size() >= old.size()
                    && Json.of(items.subList(0, old.size())).isSameAs(Json.of(old))) {
                return Json.of(
                        Stream.concat(ours.items().stream(), items.stream().skip(old.size()))
                                .toList());
            } else if (ofObjects && items.size() == old.size() && ours.items().size() == old.size()) {
                return Json.of(IntStream.range(0, old.size())
                        .mapToObj(
                                i -> merge(prefix + i, old.get(i), ours.items().get(i), items.get(i), conflicts))
                        .toList());
            }
        }
        conflicts.add(path);
        return preferred;
    }

    private static Json at(Json object, String key) {
        return object.member(key).orElse(ABSENT);
    }
}
