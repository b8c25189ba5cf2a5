package sandlab.session.rules;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import sandlab.json.Json;
import sandlab.json.Setting;
import sandlab.text.Location;

/** Reads and changes values as they are written in the file. Whatever is not changed stays, such as a formula. */
public final class Written {
    /** Error messages give this as the place of a change. */
    public static final String ORIGIN = "Rules tab";

    private Written() {}

    /** Returns a copy of an object in which a key has a value that {@link Json#of} accepts. */
    public static Json with(Json object, String key, Object value) {
        return new Setting(ORIGIN, Setting.escaped(key), Json.of(value).source()).applyTo(object);
    }

    public static Json without(Json object, String key) {
        return new Setting(ORIGIN, Setting.escaped(key), Setting.UNSET).applyTo(object);
    }

    /** Sets a key, or removes it if the value is its default. */
    public static Json withUnlessDefault(Json object, String key, Object value, String usual) {
        return text(Json.of(value)).equals(usual) ? without(object, key) : with(object, key, value);
    }

    /** Returns typed text as a number if it is a plain one. Other text stays text, and is read as a formula. */
    public static Object numberOrFormula(String typed) {
        return typed.matches("\\d{1,20}(\\.\\d{1,20})?")
                ? new Json.Scalar(Location.of(ORIGIN), new BigDecimal(typed).toPlainString(), false)
                : typed;
    }

    public static String text(Json value) {
        return value instanceof Json.Scalar scalar ? scalar.text() : value.source();
    }

    public static String text(Json object, String key, String usual) {
        return object.member(key).map(Written::text).orElse(usual);
    }

    /** Returns the items of a key that holds either one value or a list. */
    public static List<Json> oneOrList(Json object, String key) {
        return object.member(key)
                .map(value -> value instanceof Json.Array ? value.items() : List.of(value))
                .orElse(List.of());
    }

    public static List<String> texts(Json object, String key) {
        return oneOrList(object, key).stream().map(Written::text).toList();
    }

    /** Sets a key that holds either one value or a list. */
    public static Json withOneOrList(Json object, String key, List<?> items) {
        return with(object, key, items.size() == 1 ? items.get(0) : items);
    }

    /** Returns the formula that the {@code set} of a stage or a rule has for a value, or "". */
    public static String formulaFor(Json owner, String value) {
        return owner.at("set", value).map(Written::text).orElse("");
    }

    /** Gives a value a formula in the {@code set} of a stage or a rule. An empty formula removes the value from it. */
    public static Json withFormula(Json owner, String value, String formula) {
        Json set = owner.member("set").orElse(Json.of(Map.of()));
        return with(owner, "set", formula.isEmpty() ? without(set, value) : with(set, value, numberOrFormula(formula)));
    }

    /** Returns a line such as "age = age + 1" for each formula in the {@code set} of a stage or a rule. */
    public static List<String> assignmentsOf(Json owner) {
        return owner.member("set").stream()
                .flatMap(set -> set.keys().stream())
                .map(value -> value + " = " + formulaFor(owner, value))
                .toList();
    }

    /** Returns a changed copy of a list. */
    public static <T> List<T> changed(List<T> items, Consumer<List<T>> change) {
        List<T> copy = new ArrayList<>(items);
        change.accept(copy);
        return List.copyOf(copy);
    }
}
