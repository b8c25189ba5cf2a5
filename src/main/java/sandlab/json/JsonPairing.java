package sandlab.json;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds which entry of an old object or list has become which entry of a new one. */
final class JsonPairing {
    /** The old index of an entry that has been added. */
    static final int ADDED = -1;

    /** An entry of the new object or list. {@code key} is written as in a file, and is empty in a list. */
    record Pair(int oldIndex, String key, Json value) {}

    private JsonPairing() {}

    static List<Json> valuesIn(Json value) {
        if (value instanceof Json.Struct struct) {
            return struct.presentMembers()
                    .map(member -> member.getValue().value())
                    .toList();
        }
        return value.items();
    }

    /** Returns the new entries in their order, or nothing unless both values are of one kind. */
    static List<Pair> of(Json old, Json changed) {
        if (old instanceof Json.Struct before && changed instanceof Json.Struct after) {
            return byKey(before, after);
        }
        return old instanceof Json.Array before && changed instanceof Json.Array after
                ? asReordered(before.items(), after.items()).orElseGet(() -> byPlace(before.items(), after.items()))
                : List.of();
    }

    /** The order of keys matters, for example among materials. So a key that has moved counts as added. */
    private static List<Pair> byKey(Json.Struct old, Json.Struct changed) {
        Map<String, Integer> oldIndices = new HashMap<>();
        old.members().keySet().forEach(key -> oldIndices.put(key, oldIndices.size()));
        List<Pair> pairs = new ArrayList<>();
        int reached = ADDED;
        for (Map.Entry<String, Json.Member> member : changed.presentMembers().toList()) {
            int index = oldIndices.getOrDefault(member.getKey(), ADDED);
            String key = Spelling.quoteWhole(member.getKey()) + ": ";
            pairs.add(new Pair(
                    index > reached ? index : ADDED, key, member.getValue().value()));
            reached = Math.max(reached, index);
        }
        return pairs;
    }

    /** Pairs equal items if the list has only been reordered, so that the items take their comments with them. */
    private static Optional<List<Pair>> asReordered(List<Json> old, List<Json> changed) {
        if (old.size() != changed.size()) {
            return Optional.empty();
        }
        Map<String, Deque<Integer>> oldIndices = new HashMap<>();
        for (int i = 0; i < old.size(); i++) {
            oldIndices
                    .computeIfAbsent(old.get(i).source(), item -> new ArrayDeque<>())
                    .add(i);
        }
        List<Pair> pairs = new ArrayList<>();
        for (Json item : changed) {
            Deque<Integer> unpaired = oldIndices.get(item.source());
            if (unpaired == null || unpaired.isEmpty()) {
                return Optional.empty();
            }
            pairs.add(new Pair(unpaired.remove(), "", item));
        }
        return Optional.of(pairs);
    }

    /** Equal items at the end of both lists are paired, so that items keep their comments if an earlier one goes. */
    private static List<Pair> byPlace(List<Json> old, List<Json> changed) {
        int shorter = Math.min(old.size(), changed.size());
        int growth = changed.size() - old.size();
        int start = growth == 0 ? shorter : 0;
        while (start < shorter && old.get(start).isSameAs(changed.get(start))) {
            start++;
        }
        int end = 0;
        while (start + end < shorter && old.get(old.size() - 1 - end).isSameAs(changed.get(changed.size() - 1 - end))) {
            end++;
        }
        List<Pair> pairs = new ArrayList<>();
        for (int i = 0; i < changed.size(); i++) {
            int index = i >= changed.size() - end ? i - growth : i < shorter - end ? i : ADDED;
            pairs.add(new Pair(index, "", changed.get(i)));
        }
        return pairs;
    }
}
