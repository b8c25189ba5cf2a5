package sandlab.json;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.text.EnumNames;
import sandlab.text.InputException;
import sandlab.text.Location;
import sandlab.text.Problem;

/**
 * One value of a scenario, read as the type that its place calls for. A wrong one throws; {@link #attempt} notes the
 * problem and carries on, so that one reading finds them all.
 */
public final class Value {

    private static final int LONGEST_NAME = 200;

    private final Json json;
    private final String path;
    private final ReadContext reading;

    Value(Json json, String path, ReadContext reading) {
        this.json = json;
        this.path = path;
        this.reading = reading;
    }

    /** Reads a whole tree, and throws with every problem in it. */
    public static <T> T readAll(Json root, Function<Fields, T> reader) {
        var reading = new ReadContext();
        try {
            Optional<T> result = new Value(root, "", reading).attempt(value -> value.object(reader));
            if (reading.hasProblems()) {
                throw new InputException(reading.problems().toList());
            }
            return result.orElseThrow();
        } catch (ReadContext.GivenUp e) {
            var more = new Problem(root.location(), "there are more problems than these; mend them, and check again");
            throw new InputException(
                    Stream.concat(reading.problems(), Stream.of(more)).toList());
        }
    }

    public <T> Optional<T> attempt(Function<Value, T> reader) {
        try {
            return Optional.of(reader.apply(this));
        } catch (InputException e) {
            e.problems().forEach(reading::note);
            return Optional.empty();
        }
    }

    public <T> T object(Function<Fields, T> reader) {
        if (!(json instanceof Json.Struct struct)) {
            throw expected("an object in { }");
        }
        var fields = new Fields(struct, path, reading);
        try {
            return reader.apply(fields);
        } finally {
            fields.checkKeys();
        }
    }

    /** Refuses a list or an object with more members, before any time is spent on them. */
    public Value atMost(int most, String what) {
        int count = json instanceof Json.Array array
                ? array.items().size()
                : json instanceof Json.Struct struct ? struct.members().size() : 0;
        if (count > most) {
            throw wrong("there are " + count + " " + what + ", and " + most + " at most fit; leave some out");
        }
        return this;
    }

    /** The items that could be read. The others are noted as problems. */
    public <T> List<T> list(Function<Value, T> reader) {
        return items("a list in [ ]", 0, Integer.MAX_VALUE).stream()
                .flatMap(item -> item.attempt(reader).stream())
                .toList();
    }

    public List<Value> items(String form, int least, int most) {
        if (!(json instanceof Json.Array array)
                || array.items().size() < least
                || array.items().size() > most) {
            throw expected(form);
        }
        return IntStream.range(0, array.items().size())
                .mapToObj(i -> new Value(array.items().get(i), path + "[" + i + "]", reading))
                .toList();
    }

    public String text() {
        if (json instanceof Json.Scalar scalar && scalar.quoted()) {
            return scalar.text();
        }
        throw expected("text in double quotes");
    }

    /** Text for a heading or a terminal: one line, with no control characters. */
    public String line() {
        return text().replaceAll("\\p{Cc}+", " ").strip();
    }

    /** A line by which something else can refer to what has it. */
    public String name() {
        if (line().length() > LONGEST_NAME) {
            throw expected("a name of " + LONGEST_NAME + " characters at most");
        }
        return line();
    }

    public Setting asSetting(String target) {
        return new Setting(json.location().toString(), target, json.source());
    }

    public boolean bool() {
        return switch (spelling().toLowerCase(Locale.ROOT)) {
            case "true" -> true;
            case "false" -> false;
            default -> throw expected("true or false");
        };
    }

    public int integer(int least, int most) {
        return (int) whole(least, most);
    }

    public long whole(long least, long most) {
        return numeral().whole(least, most);
    }

    public double number(long least, long most) {
        return numeral().real(least, most);
    }

    /** A number that sandlab wrote itself, where null stands for NaN. */
    public double measured() {
        return numeral().measured();
    }

    /** Arithmetic that is worked out later, over the parameters and some other names. */
    public ToDoubleFunction<Map<String, Double>> formula(Set<String> otherNames) {
        return numeral().formula(otherNames);
    }

    public boolean isObject() {
        return json instanceof Json.Struct;
    }

    public boolean isList() {
        return json instanceof Json.Array;
    }

    public boolean isArithmetic() {
        return numeral().isArithmetic();
    }

    /** As {@code --set} takes it. */
    public String asOverride() {
        return json instanceof Json.Scalar scalar ? scalar.text() : json.source();
    }

    /** For the object of parameters. */
    public void reportUnusedOverrides() {
        if (json instanceof Json.Struct struct) {
            List<String> written = struct.members().entrySet().stream()
                    .filter(member -> member.getValue().keyLocation().line() > 0)
                    .map(Map.Entry::getKey)
                    .toList();
            struct.members().forEach((name, member) -> {
                if (!written.contains(name) && !reading.used.contains(name)) {
                    String hint = written.isEmpty() ? "" : "; " + Spelling.suggest(name, written);
                    String message = "there is no parameter " + Spelling.quote(name) + hint;
                    reading.note(problem(member.keyLocation(), path, message));
                }
            });
        }
    }

    public int step() {
        return integer(0, Integer.MAX_VALUE);
    }

    public double probability() {
        return number(0, 1);
    }

    /** One of the options, in any letter case. */
    public String choice(List<String> options) {
        return choice(options, option -> option);
    }

    public <E extends Enum<E>> E choice(E[] options) {
        return choice(List.of(options), EnumNames::of);
    }

    public int materialId(Materials materials) {
        return choice(materials.paintable(), Material::name).id();
    }

    private <T> T choice(List<T> options, Function<T, String> nameOf) {
        List<String> names = options.stream().map(nameOf).toList();
        if (!(json instanceof Json.Scalar scalar)) {
            throw expected("one of " + String.join(", ", names));
        }
        String word = scalar.text().strip();
        return options.stream()
                .filter(option -> nameOf.apply(option).equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> wrong(json.describe() + " is unknown; " + Spelling.suggest(word, names)));
    }

    /** Reads the name of something that the scenario defines. {@code what} is its kind, such as "sink". */
    public String reference(Collection<String> known, String what) {
        if (known.isEmpty()) {
            throw wrong("the scenario has no " + what + " with a name; add one");
        }
        return known.contains(line()) ? line() : choice(List.copyOf(known));
    }

    public InputException expected(String form) {
        return wrong("found " + json.describe() + ", but expected " + form);
    }

    /** Notes a problem without giving up on the value. */
    public void report(String message) {
        reading.note(problem(json.location(), path, message));
    }

    public InputException wrong(String message) {
        return new InputException(List.of(problem(json.location(), path, message)));
    }

    static Problem problem(Location location, String path, String message) {
        return new Problem(location, path.isEmpty() ? message : path + ": " + message);
    }

    private NumberReader numeral() {
        return new NumberReader(this, spelling(), json instanceof Json.Scalar scalar && scalar.quoted(), reading);
    }

    private String spelling() {
        return json instanceof Json.Scalar scalar ? scalar.text().strip() : "";
    }
}
