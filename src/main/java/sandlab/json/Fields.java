package sandlab.json;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import sandlab.text.Location;
import sandlab.text.Problem;

/** Reads the members of one JSON object. A key that the reader never asks for is reported as unknown. */
public final class Fields {
    public static final String UNKNOWN_KEY = "unknown key ";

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

    /** Returns whether the key is present. Asking also marks the key as known. */
    public boolean has(String key) {
        known.add(key);
        return struct.member(key).isPresent();
    }

    /** Reads the value of a key. Returns empty if the key is absent, or if its value is invalid (a problem). */
    public <T> Optional<T> optional(String key, Function<Value, T> reader) {
        known.add(key);
        return struct.member(key).flatMap(value -> new Value(value, pathOf(key), context).attempt(reader));
    }

    /** Reads the value of a key. Returns {@code fallback} if the key is absent or its value is invalid. */
    public <T> T optional(String key, Function<Value, T> reader, T fallback) {
        return optional(key, reader).orElse(fallback);
    }

    /** Reads a key that must be present. If it is absent, the error message suggests the value {@code example}. */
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

    /** Checks that the key "version" is {@code current}. Errors call such files {@code files}. */
    public void version(int current, String files) {
        required("version", String.valueOf(current), value -> {
            int version = value.integer(1, Integer.MAX_VALUE);
            if (version != current) {
                throw value.error("this sandlab reads " + files + " up to version " + current + ", not " + version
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

    /** Returns the keys in file order. Use this where the user chooses the keys, such as names of materials. */
    public Set<String> keys() {
        return struct.members().keySet();
    }

    /** Returns the keys that the reader has asked for so far, whether they are present or not. */
    public List<String> knownKeys() {
        return List.copyOf(known);
    }

    /** Records a problem with the object as a whole. */
    public void report(String message) {
        context.report(Value.problem(struct.location(), path, message));
    }

    /** Records a problem at the value of a key, or at the object if the key is absent. */
    public void report(String key, String message) {
        Location location = struct.member(key).orElse(struct).location();
        context.report(Value.problem(location, pathOf(key), message));
    }

    /** Records that the value of a key is allowed, but may surprise the user. */
    public void warn(String key, String message) {
        optional(key, value -> value).ifPresent(value -> value.warn(message));
    }

    private String pathOf(String key) {
        return path.isEmpty() ? key : path + "." + key;
    }

    /** Reads every member, whatever its key. An invalid member is recorded as a problem and left out. */
    public <T> List<T> each(BiFunction<String, Value, T> reader) {
        return keys().stream()
                .flatMap(key -> optional(key, value -> reader.apply(key, value)).stream())
                .toList();
    }

    /** Returns whether the file has had a problem so far. If so, some values already read may be placeholders. */
    public boolean anyProblemSoFar() {
        return context.hasProblems();
    }

    /** Returns the warnings about the whole file so far. */
    public List<Problem> warnings() {
        return List.copyOf(context.warnings);
    }

    /** Defines a parameter for the formulas that are read after this call. */
    public void defineParameter(String name, double value) {
        context.parameters.put(name, value);
    }

    /** Returns the formulas of the whole file that have been read as whole numbers so far, by their paths. */
    public Map<String, WholeFormula> wholeFormulas() {
        return new LinkedHashMap<>(context.wholeFormulas);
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
                String message = UNKNOWN_KEY + Spelling.quote(key) + "; " + remedy;
                context.report(Value.problem(member.keyLocation(), path, message));
                // A misspelt key is one problem: do not also report the intended key as missing.
                Spelling.correction(key, known).ifPresent(missing::remove);
            }
        });
        missing.forEach(
                (key, example) -> report("\"" + key + "\" is missing; for example, add \"" + key + "\": " + example));
    }
}
