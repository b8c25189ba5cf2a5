package sandlab.reader;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.lang3.math.NumberUtils;
import sandlab.json.Arithmetic;
import sandlab.json.Fields;
import sandlab.json.Setting;
import sandlab.json.Spelling;
import sandlab.json.Value;
import sandlab.math.PortableMath;
import sandlab.text.InputException;
import sandlab.text.Location;
import sandlab.text.NumberFormats;

/**
 * A named number of a scenario that the user can change, with the range of its slider.
 *
 * @param path the override path that changes the value and keeps the range
 */
public record Parameter(String name, String path, double value, double min, double max, double step) {
    private static final long LIMIT = 1L << 53;
    private static final int MAX_COUNT = 1000;

    public static boolean isValidName(String name) {
        return Arithmetic.isName(name) && !name.contains(".") && !name.equals("step");
    }

    /** Returns the override that gives this parameter the value of a slider's position. */
    public List<Setting> movedTo(double position) {
        return List.of(new Setting(name, path, snapped(position)));
    }

    /** Returns the override for a value that the user has typed. Throws if it is not a number within the slider's range. */
    public List<Setting> typed(String text) {
        double number = NumberUtils.toDouble(text.strip(), Double.NaN);
        if (!(number >= min && number <= max)) {
            throw new InputException(
                    Location.of(name),
                    "found " + Spelling.quote(text) + ", but expected a number from " + NumberFormats.plain(min)
                            + " to " + NumberFormats.plain(max));
        }
        return List.of(new Setting(name, path, NumberFormats.plain(number)));
    }

    /** Rounds a slider's position to the increment, in decimal, so that the file gets 0.3 and not 0.30000000000000004. */
    public String snapped(double position) {
        BigDecimal steps = BigDecimal.valueOf(PortableMath.round((position - min) / step));
        return NumberFormats.plain(BigDecimal.valueOf(min).add(steps.multiply(BigDecimal.valueOf(step))));
    }

    /**
     * Reads the parameters, and returns those that get a slider: all except those written as a formula. A formula may
     * use the parameters that come before it.
     */
    static List<Parameter> readAll(Fields scenario) {
        Function<Fields, List<Parameter>> readEach = all ->
                all.keys().stream().flatMap(name -> read(all, name).stream()).toList();
        return scenario.optional(
                "parameters", value -> value.atMost(MAX_COUNT, "parameters").object(readEach), List.of());
    }

    private static Optional<Parameter> read(Fields all, String name) {
        Optional<Parameter> parameter = all.optional(name, value -> {
            if (!isValidName(name)) {
                throw value.error("a name must start with a letter, have only letters, digits and underscores,"
                        + " and not be step, pi or the name of a function");
            }
            return value.isObject()
                    ? value.object(fields -> withRange(name, fields))
                    : withDefaultRange(name, "", value.number(-LIMIT, LIMIT));
        });
        all.defineParameter(name, parameter.map(Parameter::value).orElse(1.0));
        return parameter.filter(valid -> !all.optional(name, Value::isArithmetic, false));
    }

    private static Parameter withRange(String name, Fields fields) {
        Function<Value, Double> number = value -> value.number(-LIMIT, LIMIT);
        Parameter defaults = withDefaultRange(name, ".value", fields.required("value", "8", number, 1.0));
        double min = fields.optional("min", number, defaults.min);
        double max = fields.optional("max", number, Math.max(defaults.max, min + defaults.step));
        double step = fields.optional("step", number, defaults.step);
        if (min >= max || step <= 0) {
            fields.report("\"min\" must be below \"max\", and \"step\" above 0");
        }
        return new Parameter(
                name,
                defaults.path,
                defaults.value,
                Math.min(min, defaults.value),
                Math.max(max, defaults.value),
                step);
    }

    /**
     * Creates a parameter whose slider goes from 0 to about four times the value, or to 1 for a fraction. A negative
     * value extends the range below 0. A whole number moves in steps of 1.
     */
    private static Parameter withDefaultRange(String name, String suffix, double value) {
        boolean whole = PortableMath.isWhole(value);
        double limit = whole || Math.abs(value) > 1 ? Math.max(4, Math.ceil(4 * Math.abs(value))) : 1;
        return new Parameter(
                name, "parameters." + name + suffix, value, value < 0 ? -limit : 0, limit, whole ? 1 : 0.01);
    }
}
