package sandlab.json;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The members of one JSON object. The keys that a reader asks for are the known ones; any other is a problem. */
public final class Fields {
    private final Json.Struct struct;
    private final String path;
    private final ReadContext context;
    private final Set<String> known = new LinkedHashSet<>();
    private final Map<String, String> missing = new LinkedHashMap<>();

    Fields(Json.Struct struct, String path, ReadContext context) {
        this.struct = struct;
        this.path = path;
        this.context = context;
    }

    public boolean has(String key) {
        known.add(key);
        return struct.member(key).isPresent();
    }

    /** The value, unless it is absent or wrong. */
    public <T> Optional<T> optional(String key, Function<Value, T> reader) {
        known.add(key);
        String inner = path.isEmpty() ? key : path + "." + key;
        return struct.member(key).flatMap(value -> new Value(value, inner, context).attempt(reader));
    }

    /** Reads the value of a key. Returns {@code fallback} if the key is absent or its value is invalid. */
    public <T> T optional(String key, Function<Value, T> reader, T fallback) {
        return optional(key, reader).orElse(fallback);
    }

    /** As {@link #optional}, but absence is a problem too, whose remedy is the example. */
    public <T> Optional<T> required(String key, String example, Function<Value, T> reader) {
        if (!has(key)) {
            missing.put(key, example);
        }
        return optional(key, reader);
    }

    /** Reads a key that must be present. After a problem it returns {@code placeholder}, so that reading can go on. */
    public <T> T required(String key, String example, Function<Value, T> reader, T placeholder) {
        return required(key, example, reader).orElse(placeholder);
    }

    public int integer(String key, int min, int max, int fallback) {
        return optional(key, value -> value.integer(min, max), fallback);
    }

    /** Reads the required key "version", and refuses a version after {@code latest}. {@code files} is a plural noun. */
    public Optional<Integer> version(int latest, String files) {
        return required("version", String.valueOf(latest), value -> {
            int version = value.integer(1, Integer.MAX_VALUE);
            if (version > latest) {
                throw value.error("this sandlab reads " + files + " of version " + latest + ", not " + version
                        + "; get a newer sandlab");
            }
            return version;
        });
    }

    public <T> Optional<T> object(String key, Function<Fields, T> reader) {
        return optional(key, value -> value.object(reader));
    }

    public <T> List<T> objects(String key, Function<Fields, T> reader) {
        return objects(key, Integer.MAX_VALUE, reader);
    }

    public <T> List<T> objects(String key, int max, Function<Fields, T> reader) {
        return optional(key, value -> value.atMost(max, key).list(item -> item.object(reader)), List.of());
    }

    /** The keys as written, for an object whose keys are the user's own names. */
    public Set<String> keys() {
        return struct.members().keySet();
    }

    /** Notes a problem with the object as a whole. */
    public void report(String message) {
        context.report(Value.problem(struct.location(), path, message));
    }

    /** For an object whose keys are the user's own: reads each member, and leaves out those that are wrong. */
    public <T> List<T> each(BiFunction<String, Value, T> reader) {
        return keys().stream()
                .flatMap(key -> optional(key, value -> reader.apply(key, value)).stream())
                .toList();
    }

    /** Whether anything in the whole file has been wrong, so that some of what was read only stands in. */
    public boolean anyProblemSoFar() {
        return context.hasProblems();
    }

    /** Gives arithmetic from here on a parameter. */
    public void defineParameter(String name, double value) {
        context.parameters.put(name, value);
    }

    public Map<String, Double> parameters() {
        return Map.copyOf(context.parameters);
    }

    void checkKeys() {
        struct.members().forEach((key, member) -> {
            if (!known.contains(key)) {
                String remedy = path.isEmpty() && context.parameters.containsKey(key)
                        ? "the parameter's path is parameters." + key
                        : Spelling.suggest(key, known);
                String message = "unknown key " + Spelling.quote(key) + "; " + remedy;
                context.report(Value.problem(member.keyLocation(), path, message));
                // One typo is one problem, not also a missing key.
                Spelling.correction(key, known).ifPresent(missing::remove);
            }
        });
        missing.forEach((key, example) -> report("\"" + key + "\" is missing; add, say, \"" + key + "\": " + example));
    }
}
