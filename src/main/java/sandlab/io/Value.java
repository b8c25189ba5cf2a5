package sandlab.io;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.scenario.Words;

/**
 * One value of a scenario, read as the type that its place calls for. A wrong one throws; {@link #attempt} notes the
 * problem and carries on, so that one reading finds them all.
 */
final class Value {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})?");

    /** So that 0.29 * 100 is 29. */
    private static final BigDecimal ROUNDING_SLACK = new BigDecimal("1e-9");

    private final Json json;
    private final String path;
    private final Reading reading;

    Value(Json json, String path, Reading reading) {
        this.json = json;
        this.path = path;
        this.reading = reading;
    }

    /** Reads a whole tree, and throws with every problem in it. */
    static <T> T readAll(Json root, Function<Fields, T> reader) {
        var reading = new Reading();
        List<Problem> problems = reading.problems;
        Optional<T> result = new Value(root, "", reading).attempt(value -> value.object(reader));
        if (!problems.isEmpty()) {
            problems.sort(Comparator.comparing(
                    Problem::location, Comparator.comparingInt(Location::line).thenComparingInt(Location::column)));
            throw new InputException(problems);
        }
        return result.orElseThrow();
    }

    <T> Optional<T> attempt(Function<Value, T> reader) {
        try {
            return Optional.of(reader.apply(this));
        } catch (InputException e) {
            reading.problems.addAll(e.problems());
            return Optional.empty();
        }
    }

    <T> T object(Function<Fields, T> reader) {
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

    /** The items that could be read. The others are noted as problems. */
    <T> List<T> list(Function<Value, T> reader) {
        return items("a list in [ ]", 0, Integer.MAX_VALUE).stream()
                .flatMap(item -> item.attempt(reader).stream())
                .toList();
    }

    List<Value> items(String form, int least, int most) {
        if (!(json instanceof Json.Array array)
                || array.items().size() < least
                || array.items().size() > most) {
            throw expected(form);
        }
        return IntStream.range(0, array.items().size())
                .mapToObj(i -> new Value(array.items().get(i), path + "[" + i + "]", reading))
                .toList();
    }

    String text() {
        if (json instanceof Json.Scalar scalar && scalar.quoted()) {
            return scalar.text();
        }
        throw expected("text in double quotes");
    }

    /** Text for a heading or a terminal: one line, with no control characters. */
    String line() {
        return text().replaceAll("\\p{Cc}+", " ").strip();
    }

    Setting asSetting(String target) {
        return new Setting(json.location().toString(), target, json.source());
    }

    boolean bool() {
        return switch (spelling().toLowerCase(Locale.ROOT)) {
            case "true" -> true;
            case "false" -> false;
            default -> throw expected("true or false");
        };
    }

    int integer(int least, int most) {
        return (int) whole(least, most);
    }

    /** Arithmetic is rounded down, so that "128 - neck / 2" serves for an odd neck too. */
    long whole(long least, long most) {
        String form = "a whole number from " + least + " to " + most;
        return decimal(form)
                .map(number -> isArithmetic() ? number.add(ROUNDING_SLACK).setScale(0, RoundingMode.FLOOR) : number)
                .filter(number -> isWithin(number, least, most))
                .filter(number -> number.stripTrailingZeros().scale() <= 0)
                .orElseThrow(() -> notANumber(form))
                .longValueExact();
    }

    double number(long least, long most) {
        String form = most == Long.MAX_VALUE ? "a number" : "a number from " + least + " to " + most;
        return decimal(form)
                .filter(number -> isWithin(number, least, most))
                .orElseThrow(() -> notANumber(form))
                .doubleValue();
    }

    /** A number that sandlab wrote itself, where null stands for NaN. */
    double measured() {
        if (!spelling().equals("null") && !NUMBER.matcher(spelling()).matches()) {
            throw expected("a number");
        }
        return spelling().equals("null") ? Double.NaN : Double.parseDouble(spelling());
    }

    /** Arithmetic that is worked out later, over the parameters and some other names. */
    ToDoubleFunction<Map<String, Double>> formula(Set<String> otherNames) {
        Arithmetic arithmetic = arithmetic(otherNames, "arithmetic");
        Map<String, Double> parameters = Map.copyOf(reading.parameters);
        return others -> {
            Map<String, Double> all = new HashMap<>(parameters);
            all.putAll(others);
            return arithmetic.evaluate(all);
        };
    }

    boolean isObject() {
        return json instanceof Json.Struct;
    }

    boolean isList() {
        return json instanceof Json.Array;
    }

    boolean isArithmetic() {
        return json instanceof Json.Scalar scalar
                && scalar.quoted()
                && !NUMBER.matcher(spelling()).matches();
    }

    /** As {@code --set} takes it. */
    String asOverride() {
        return json instanceof Json.Scalar scalar ? scalar.text() : json.source();
    }

    /** For the object of parameters. */
    void reportUnusedOverrides() {
        if (json instanceof Json.Struct struct) {
            List<String> written = struct.members().entrySet().stream()
                    .filter(member -> member.getValue().keyLocation().line() > 0)
                    .map(Map.Entry::getKey)
                    .toList();
            struct.members().forEach((name, member) -> {
                if (!written.contains(name) && !reading.used.contains(name)) {
                    reading.problems.add(problem(
                            member.keyLocation(),
                            path,
                            "there is no parameter " + Spelling.quote(name)
                                    + (written.isEmpty() ? "" : "; " + Spelling.suggest(name, written))));
                }
            });
        }
    }

    double probability() {
        return number(0, 1);
    }

    /** One of the options, by what its {@code toString} gives, in any letter case. */
    <T> T choice(List<T> options) {
        return choice(options, Object::toString);
    }

    <E extends Enum<E>> E choice(E[] options) {
        return choice(List.of(options), Words::of);
    }

    Material material(Materials materials) {
        return choice(materials.paintable(), Material::name);
    }

    <T> T choice(List<T> options, Function<T, String> nameOf) {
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

    InputException expected(String form) {
        return wrong("found " + json.describe() + ", but expected " + form);
    }

    /** Notes a problem without giving up on the value. */
    void report(String message) {
        reading.problems.add(problem(json.location(), path, message));
    }

    InputException wrong(String message) {
        return new InputException(List.of(problem(json.location(), path, message)));
    }

    static Problem problem(Location location, String path, String message) {
        return new Problem(location, path.isEmpty() ? message : path + ": " + message);
    }

    private Optional<BigDecimal> decimal(String form) {
        if (isArithmetic()) {
            return Optional.of(arithmetic(Set.of(), form).evaluate(reading.parameters))
                    .filter(Double::isFinite)
                    .map(BigDecimal::valueOf);
        }
        return Optional.of(spelling())
                .filter(text -> text.length() < 100 && NUMBER.matcher(text).matches())
                .map(BigDecimal::new);
    }

    private Arithmetic arithmetic(Set<String> otherNames, String form) {
        Set<String> names = new LinkedHashSet<>(reading.parameters.keySet());
        names.addAll(otherNames);
        try {
            var arithmetic = new Arithmetic(spelling(), names);
            reading.used.addAll(arithmetic.names());
            return arithmetic;
        } catch (IllegalArgumentException e) {
            throw expected(form + "; " + e.getMessage());
        }
    }

    private InputException notANumber(String form) {
        if (!isArithmetic()) {
            return expected(form);
        }
        String result = decimal(form)
                .map(number -> "comes to " + number.stripTrailingZeros())
                .orElse("has no value");
        return wrong(json.describe() + " " + result + ", but expected " + form);
    }

    private static boolean isWithin(BigDecimal number, long least, long most) {
        return number.compareTo(BigDecimal.valueOf(least)) >= 0 && number.compareTo(BigDecimal.valueOf(most)) <= 0;
    }

    private String spelling() {
        return json instanceof Json.Scalar scalar ? scalar.text().strip() : "";
    }
}
