package sandlab.io;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Seeded damage to JSON trees and to bytes. */
public final class Mutations {
    private static final JsonMapper JSON = new JsonMapper();

    private static final List<JsonNode> ODD_VALUES =
            JSON.readTree("""
            [0, 1, -1, 2, 7, 64, 255, 256, 0.5, -0.0, 1e-320, 1e-9, 1000, 46341, 1000000, -1000000, 2147483647, 2147483648,
             9223372036854775807, 1e308, true, null, [], {}, [[]], [{}], [0], [0, 0], [0, 0, 0], [0, 0, 0, 0], {"": 0},
             [[0, 0], [0, 0], [0, 0]], [[0, 0], [1e-7, 9], [9, 9], [9, 8.999999]], [-1000000, 0, 1000000, 9],
             "", " ", ".", "\\\\", "\\u0000", "\\u001b[2J", "\\ud83d", "😀", "é", "null", "empty", "body", "sand", "step", "pi", "e",
             "0/0", "1/0", "()", "(", "1 2", "min()", "min(1)", "choose(1e3, 500)", "choose(-1, -2)", "9^9^9", "1e", "1..", "-", "π",
             "a=b", "0:1:0", "0:1e99:1e98", "1,,2", "#fff", "data:image/png;base64,", "data:image/png;base64,!"]
            """).valueStream().toList();

    private static final List<String> ODD_KEYS = List.of(
            "",
            ".",
            "[",
            "\\",
            "\u001b",
            "é",
            "e",
            "0",
            "world",
            "version",
            "paint.0",
            "paint.0.image",
            "view.panes.0",
            "materials.sand.kind",
            "checkpoint.step",
            "a.".repeat(20_000));

    private final Random random;

    public Mutations(long seed) {
        random = new Random(seed);
    }

    public <T> T oneOf(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }

    /** With up to three values replaced, removed, repeated or renamed. Donors lend parts that are right elsewhere. */
    public JsonNode of(JsonNode original, List<JsonNode> donors) {
        JsonNode root = original.deepCopy();
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            JsonNode parent = oneOf(all(root).filter(JsonNode::isContainer).toList());
            JsonNode value =
                    (random.nextInt(4) == 0 ? oneOf(all(oneOf(donors)).toList()) : oneOf(ODD_VALUES)).deepCopy();
            if (parent instanceof ObjectNode object) {
                change(
                        object,
                        value,
                        oneOf(all(oneOf(donors)).filter(JsonNode::isObject).toList()));
            } else if (parent instanceof ArrayNode array) {
                change(array, value);
            }
        }
        return root;
    }

    /** With a few bytes changed, mostly towards either end, where formats keep their structure. */
    public byte[] of(byte[] original) {
        byte[] bytes = Arrays.copyOf(
                original, random.nextInt(20) == 0 ? 1 + random.nextInt(2 * original.length) : original.length);
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            int distance = random.nextInt(Math.min(bytes.length, oneOf(List.of(64, 600, bytes.length))));
            int at = random.nextBoolean() ? distance : bytes.length - 1 - distance;
            bytes[at] = oneOf(List.of(
                            0, 1, 0x7f, 0xff, bytes[at] + 1, (int) ' ', '0' + random.nextInt(10), random.nextInt(256)))
                    .byteValue();
        }
        return bytes;
    }

    private void change(ObjectNode object, JsonNode value, JsonNode donor) {
        String key = object.isEmpty() ? "" : oneOf(List.copyOf(object.propertyNames()));
        switch (random.nextInt(8)) {
            case 0 -> object.remove(key);
            case 1 -> object.set(oneOf(ODD_KEYS), Objects.requireNonNullElse(object.remove(key), value));
            case 2 -> object.setAll((ObjectNode) donor.deepCopy());
            default -> object.set(key, value);
        }
    }

    private void change(ArrayNode array, JsonNode value) {
        int index = random.nextInt(Math.max(1, array.size()));
        switch (array.isEmpty() ? 0 : random.nextInt(8)) {
            case 0 -> array.add(value);
            case 1 -> array.remove(index);
            case 2 -> array.add(array.get(index).deepCopy());
            default -> array.set(index, value);
        }
    }

    private static Stream<JsonNode> all(JsonNode node) {
        return Stream.concat(Stream.of(node), node.valueStream().flatMap(Mutations::all));
    }
}
