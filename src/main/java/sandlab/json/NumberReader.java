package sandlab.json;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import sandlab.text.InputException;

/** A {@link Value} as a number: written out, in quotes, or as arithmetic over the parameters. */
final class NumberReader {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d{1,3})?");
    private static final int LONGEST = 100;

    /** So that 0.29 * 100 is 29. */
    private static final BigDecimal ROUNDING_SLACK = new BigDecimal("1e-9");

    private final Value value;
    private final String spelling;
    private final boolean isArithmetic;
    private final ReadContext reading;

    NumberReader(Value value, String spelling, boolean quoted, ReadContext reading) {
        this.value = value;
        this.spelling = spelling;
        this.reading = reading;
        isArithmetic = quoted && !NUMBER.matcher(spelling).matches();
    }

    boolean isArithmetic() {
        return isArithmetic;
    }

    /** Arithmetic is rounded down, so that "128 - neck / 2" serves for an odd neck too. */
    long whole(long least, long most) {
        String form = "a whole number from " + least + " to " + most;
        return decimal(form)
                .map(number -> isArithmetic ? number.add(ROUNDING_SLACK).setScale(0, RoundingMode.FLOOR) : number)
                .filter(number -> isWithin(number, least, most))
                .filter(number -> number.stripTrailingZeros().scale() <= 0)
                .orElseThrow(() -> notANumber(form))
                .longValueExact();
    }

    double real(long least, long most) {
        String form = most == Long.MAX_VALUE ? "a number" : "a number from " + least + " to " + most;
        return decimal(form)
                .filter(number -> isWithin(number, least, most))
                .orElseThrow(() -> notANumber(form))
                .doubleValue();
    }

    double measured() {
        if (!spelling.equals("null") && !NUMBER.matcher(spelling).matches()) {
            throw value.expected("a number");
        }
        return spelling.equals("null") ? Double.NaN : Double.parseDouble(spelling);
    }

    ToDoubleFunction<Map<String, Double>> formula(Set<String> otherNames) {
        Arithmetic arithmetic = arithmetic(otherNames, "arithmetic");
        Map<String, Double> parameters = Map.copyOf(reading.parameters);
        return others -> {
            Map<String, Double> all = new HashMap<>(parameters);
            all.putAll(others);
            return arithmetic.evaluate(all);
        };
    }

    private Optional<BigDecimal> decimal(String form) {
        if (isArithmetic) {
            return Optional.of(arithmetic(Set.of(), form).evaluate(reading.parameters))
                    .filter(Double::isFinite)
                    .map(BigDecimal::valueOf);
        }
        return Optional.of(spelling)
                .filter(text -> text.length() < LONGEST && NUMBER.matcher(text).matches())
                .map(BigDecimal::new);
    }

    private Arithmetic arithmetic(Set<String> otherNames, String form) {
        Set<String> names = new LinkedHashSet<>(reading.parameters.keySet());
        names.addAll(otherNames);
        try {
            var arithmetic = new Arithmetic(spelling, names);
            reading.used.addAll(arithmetic.names());
            return arithmetic;
        } catch (IllegalArgumentException e) {
            throw value.expected(form + "; " + e.getMessage());
        }
    }

    private InputException notANumber(String form) {
        if (!isArithmetic) {
            return value.expected(form);
        }
        String result = decimal(form)
                .map(number -> "comes to " + number.stripTrailingZeros())
                .orElse("has no value");
        return value.wrong(Spelling.quote(spelling) + " " + result + ", but expected " + form);
    }

    private static boolean isWithin(BigDecimal number, long least, long most) {
        return number.compareTo(BigDecimal.valueOf(least)) >= 0 && number.compareTo(BigDecimal.valueOf(most)) <= 0;
    }
}
