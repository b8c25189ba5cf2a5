package sandlab.json;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sandlab.formula.CellFormula;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.text.EnumNames;
import sandlab.text.InputException;
import sandlab.text.Location;
import sandlab.text.Problem;

/**
 * Reads one JSON value as the type that the caller expects. A method throws {@link InputException} if the value is
 * invalid. {@link #attempt} records that problem and carries on, so that one pass finds all the problems in a file.
 */
public final class Value {

    public static final int MAX_NAME_LENGTH = 200;

    private final Json json;
    private final String path;
    private final ReadContext context;

    Value(Json json, String path, ReadContext context) {
        this.json = json;
        this.path = path;
        this.context = context;
    }

    /** Reads a whole tree. If the tree has problems, throws one {@link InputException} that lists them all. */
    public static <T> T readAll(Json root, Function<Fields, T> reader) {
        var context = new ReadContext();
        try {
            Optional<T> result = new Value(root, "", context).attempt(value -> value.object(reader));
            if (context.hasProblems()) {
                throw new InputException(context.problems().toList());
            }
            return result.orElseThrow();
        } catch (ReadContext.TooManyProblems e) {
            var more = new Problem(root.location(), "there are more problems; fix the ones above, and check again");
            throw new InputException(
                    Stream.concat(context.problems(), Stream.of(more)).toList());
        }
    }

    public <T> Optional<T> attempt(Function<Value, T> reader) {
        try {
            return Optional.of(reader.apply(this));
        } catch (InputException e) {
            e.problems().forEach(context::report);
            return Optional.empty();
        }
    }

    public <T> T object(Function<Fields, T> reader) {
        if (!(json instanceof Json.Struct struct)) {
            throw expected("an object in { }");
        }
        var fields = new Fields(struct, path, context);
        try {
            return reader.apply(fields);
        } finally {
            fields.checkKeys();
        }
    }

    /** Returns this value, or throws if it has more than {@code max} members, before time is spent reading them. */
    public Value atMost(int max, String what) {
        int count = json instanceof Json.Array array
                ? array.items().size()
                : json instanceof Json.Struct struct ? struct.members().size() : 0;
        if (count > max) {
            throw error("there are " + count + " " + what + ", but at most " + max + " are allowed; leave some out");
        }
        return this;
    }

    /** Reads the items of a list. An invalid item is recorded as a problem and left out. */
    public <T> List<T> list(Function<Value, T> reader) {
        return items("a list in [ ]", 0, Integer.MAX_VALUE).stream()
                .flatMap(item -> item.attempt(reader).stream())
                .toList();
    }

    public List<Value> items(String form, int min, int max) {
        if (!(json instanceof Json.Array array)
                || array.items().size() < min
                || array.items().size() > max) {
            throw expected(form);
        }
        return IntStream.range(0, array.items().size())
                .mapToObj(i -> new Value(array.items().get(i), path + "[" + i + "]", context))
                .toList();
    }

    public String text() {
        if (json instanceof Json.Scalar scalar && scalar.quoted()) {
            return scalar.text();
        }
        throw expected("text in double quotes");
    }

    /** Reads text for a heading or a terminal. Line breaks and other control characters become spaces. */
    public String line() {
        return text().replaceAll("\\p{Cc}+", " ").strip();
    }

    /** Reads a name by which other parts of the file can refer to something: one line, of limited length. */
    public String name() {
        if (line().length() > MAX_NAME_LENGTH) {
            throw expected("a name of " + MAX_NAME_LENGTH + " characters at most");
        }
        return line();
    }

    public Setting asSetting(String target) {
        return new Setting(json.location().toString(), target, json.source());
    }

    public boolean bool() {
        return switch (scalarText().toLowerCase(Locale.ROOT)) {
            case "true" -> true;
            case "false" -> false;
            default -> throw expected("true or false");
        };
    }

    public int integer(int min, int max) {
        return (int) longInteger(min, max);
    }

    public long longInteger(long min, long max) {
        return numberReader().integer(min, max);
    }

    public double number(long min, long max) {
        return numberReader().number(min, max);
    }

    /** Reads a number that sandlab wrote itself. JSON has no NaN, so null is read as NaN. */
    public double numberOrNaN() {
        return numberReader().measured();
    }

    /** Reads a formula to evaluate later. The formula may use the parameters and {@code otherNames}. */
    public Formula formula(Set<String> otherNames) {
        return numberReader().formula(otherNames, List.of(), "a formula");
    }

    /** Reads a formula that may also count some materials among a cell's neighbours. {@code form} says in errors what was expected. */
    public Formula formulaAboutCell(Set<String> otherNames, Materials materials, String form) {
        return numberReader()
                .formula(
                        otherNames,
                        materials.paintable().stream().map(Material::name).toList(),
                        form);
    }

    /** Reads a formula that has a result for each cell. Formulas with different {@code owner}s get different random numbers. */
    public CellFormula cellFormula(CellScope scope, String owner) {
        return numberReader().cellFormula(scope, owner);
    }

    /** Returns the text of one member of an object, or "" if it has none. This does not count as reading that member. */
    public String peek(String key) {
        return json.member(key).map(Json::text).orElse("");
    }

    public boolean isObject() {
        return json instanceof Json.Struct;
    }

    /** Returns the keys of an object, without reading it. Any other value has none. */
    public List<String> keys() {
        return json.keys();
    }

    public boolean isList() {
        return json instanceof Json.Array;
    }

    public boolean isArithmetic() {
        return numberReader().isArithmetic();
    }

    /** Returns the value as text in the form that {@code --set} accepts. */
    public String asOverride() {
        return json instanceof Json.Scalar scalar ? scalar.text() : json.source();
    }

    /**
     * Reports each parameter in this object that an override sets but no formula uses. If the file does not have that
     * parameter, it is probably a typo, and so an error. Otherwise it gets a warning at its place in the file, so
     * that all the runs of a sweep share one warning.
     */
    public void reportUnusedOverrides() {
        if (json instanceof Json.Struct struct) {
            List<String> written = struct.members().entrySet().stream()
                    .filter(member -> member.getValue().keyLocation().line() > 0)
                    .map(Map.Entry::getKey)
                    .toList();
            struct.members().forEach((name, member) -> {
                if (!written.contains(name) && !context.usedParameters.contains(name)) {
                    String hint = written.isEmpty() ? "" : "; " + Spelling.suggest(name, written);
                    String message = "there is no parameter " + Spelling.quote(name) + hint;
                    context.report(problem(member.keyLocation(), path, message));
                } else if (!context.usedParameters.contains(name)) {
                    member.value().forEachValue("", (inner, value) -> {
                        if (value.location().line() == 0 && (inner.isEmpty() || inner.equals("value"))) {
                            context.warn(problem(
                                    member.keyLocation(),
                                    path,
                                    "no formula uses " + Spelling.quote(name) + ", so its value has no effect"));
                        }
                    });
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

    /** Returns the option that this value names, ignoring letter case. */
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
                .orElseThrow(() -> error(json.describe() + " is unknown; " + Spelling.suggest(word, names)));
    }

    /** Reads the name of something that the scenario defines. {@code what} is its kind, such as "sink". */
    public String reference(Collection<String> known, String what) {
        if (known.isEmpty()) {
            throw error("the scenario has no " + what + " that this can refer to; add one");
        }
        return known.contains(line()) ? line() : choice(List.copyOf(known));
    }

    public InputException expected(String form) {
        return error("found " + json.describe() + ", but expected " + form);
    }

    /** Records a problem with this value without throwing, so that the caller can go on using the value. */
    public void report(String message) {
        context.report(problem(json.location(), path, message));
    }

    /** Records that this value is allowed, but is probably not what its author meant. */
    public void warn(String message) {
        context.warn(problem(json.location(), path, message));
    }

    public InputException error(String message) {
        return new InputException(List.of(problem(json.location(), path, message)));
    }

    static Problem problem(Location location, String path, String message) {
        return new Problem(location, path.isEmpty() ? message : path + ": " + message);
    }

    String path() {
        return path;
    }

    Location location() {
        return json.location();
    }

    private NumberReader numberReader() {
        return new NumberReader(this, scalarText(), json instanceof Json.Scalar scalar && scalar.quoted(), context);
    }

    private String scalarText() {
        return json instanceof Json.Scalar scalar ? scalar.text().strip() : "";
    }
}
