package sandlab.io;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sandlab.scenario.Words;

/**
 * One value of a scenario, read as the type that its place calls for. A wrong one throws; {@link #attempt} notes the
 * problem and carries on, so that one reading finds them all.
 */
final class Value {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})?");

    private final Json json;
    private final String path;
    private final List<Problem> problems;

    Value(Json json, String path, List<Problem> problems) {
        this.json = json;
        this.path = path;
        this.problems = problems;
    }

    /** Reads a whole tree, and throws with every problem in it. */
    static <T> T readAll(Json root, Function<Fields, T> reader) {
        List<Problem> problems = new ArrayList<>();
        Optional<T> result = new Value(root, "", problems).attempt(value -> value.object(reader));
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
            problems.addAll(e.problems());
            return Optional.empty();
        }
    }

    <T> T object(Function<Fields, T> reader) {
        if (!(json instanceof Json.Struct struct)) {
            throw expected("an object in { }");
        }
        var fields = new Fields(struct, path, problems);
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
                .mapToObj(i -> new Value(array.items().get(i), path + "[" + i + "]", problems))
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

    long whole(long least, long most) {
        return decimal(BigDecimal.valueOf(least), BigDecimal.valueOf(most))
                .filter(number -> number.stripTrailingZeros().scale() <= 0)
                .orElseThrow(() -> expected("a whole number from " + least + " to " + most))
                .longValueExact();
    }

    double number(long least, long most) {
        return decimal(BigDecimal.valueOf(least), BigDecimal.valueOf(most))
                .orElseThrow(() -> expected("a number from " + least + " to " + most))
                .doubleValue();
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
        problems.add(problem(json.location(), path, message));
    }

    InputException wrong(String message) {
        return new InputException(List.of(problem(json.location(), path, message)));
    }

    static Problem problem(Location location, String path, String message) {
        return new Problem(location, path.isEmpty() ? message : path + ": " + message);
    }

    private Optional<BigDecimal> decimal(BigDecimal least, BigDecimal most) {
        return Optional.of(spelling())
                .filter(text -> text.length() < 100 && NUMBER.matcher(text).matches())
                .map(BigDecimal::new)
                .filter(number -> number.compareTo(least) >= 0 && number.compareTo(most) <= 0);
    }

    private String spelling() {
        return json instanceof Json.Scalar scalar ? scalar.text().strip() : "";
    }
}
