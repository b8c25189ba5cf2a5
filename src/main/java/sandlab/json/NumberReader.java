package sandlab.json;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import sandlab.formula.CellFormula;
import sandlab.formula.Term;
import sandlab.text.InputException;

/** Reads a {@link Value} as a number. The number may be plain, in quotes, or a formula that uses the parameters. */
final class NumberReader {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d{1,3})?");
    private static final int MAX_LENGTH = 100;

    /** Added before rounding down, so that 0.29 * 100 gives 29 and not 28. */
    private static final BigDecimal ROUNDING_TOLERANCE = new BigDecimal("1e-9");

    private final Value value;
    private final String text;
    private final boolean isArithmetic;
    private final ReadContext context;

    NumberReader(Value value, String text, boolean quoted, ReadContext context) {
        this.value = value;
        this.text = text;
        this.context = context;
        isArithmetic = quoted && !NUMBER.matcher(text).matches();
    }

    boolean isArithmetic() {
        return isArithmetic;
    }

    /** Reads an integer. A formula is rounded down, so that "128 - neck / 2" also works when neck is odd. */
    long integer(long min, long max) {
        String form = "a whole number from " + min + " to " + max;
        return decimal(form)
                .map(number -> isArithmetic ? roundedDown(number) : number)
                .filter(number -> isWithin(number, min, max))
                .filter(number -> number.stripTrailingZeros().scale() <= 0)
                .orElseThrow(() -> invalidNumber(form))
                .longValueExact();
    }

    private BigDecimal roundedDown(BigDecimal exact) {
        BigDecimal whole = exact.add(ROUNDING_TOLERANCE).setScale(0, RoundingMode.FLOOR);
        boolean isRounded = exact.subtract(whole).compareTo(ROUNDING_TOLERANCE) > 0;
        context.wholeFormulas.put(value.path(), new WholeFormula(value.location(), text, whole.longValue(), isRounded));
        return whole;
    }

    double number(long min, long max) {
        String form = max == Long.MAX_VALUE ? "a number" : "a number from " + min + " to " + max;
        return decimal(form)
                .filter(number -> isWithin(number, min, max))
                .orElseThrow(() -> invalidNumber(form))
                .doubleValue();
    }

    double measured() {
        if (!text.equals("null") && !NUMBER.matcher(text).matches()) {
            throw value.expected("a number");
        }
        return text.equals("null") ? Double.NaN : Double.parseDouble(text);
    }

    Formula formula(Set<String> otherNames, List<String> materials, String form) {
        var vocabulary = new Vocabulary(context.parameters, otherNames, materials);
        return parsed(vocabulary, form, () -> new Formula(text, vocabulary));
    }

    CellFormula cellFormula(CellScope scope, String owner) {
        var vocabulary = new CellVocabulary(context.parameters, scope, owner);
        Term term = parsed(vocabulary, "a formula", () -> vocabulary.parse(text));
        return new CellFormula(text, term, List.copyOf(vocabulary.words), value::error);
    }

    private Optional<BigDecimal> decimal(String form) {
        if (isArithmetic) {
            return Optional.of(formula(Set.of(), List.of(), form).applyAsDouble(Map.of()))
                    .filter(Double::isFinite)
                    .map(NumberReader::toDecimal);
        }
        return Optional.of(text)
                .filter(digits ->
                        digits.length() < MAX_LENGTH && NUMBER.matcher(digits).matches())
                .map(BigDecimal::new);
    }

    /** Converts the result of a formula. A number above 2⁵³ keeps all its digits, because it could be a seed. */
    private static BigDecimal toDecimal(double number) {
        double size = Math.abs(number);
        return size < 0x1p53 || size >= 0x1p63 ? BigDecimal.valueOf(number) : BigDecimal.valueOf((long) number);
    }

    private <T> T parsed(Vocabulary vocabulary, String form, Supplier<T> parser) {
        try {
            T result = parser.get();
            context.usedParameters.addAll(vocabulary.usedNames);
            return result;
        } catch (IllegalArgumentException e) {
            throw value.expected(form + "; " + e.getMessage());
        }
    }

    private InputException invalidNumber(String form) {
        if (!isArithmetic) {
            return value.expected(form);
        }
        String result = decimal(form)
                .map(number -> "evaluates to " + number.stripTrailingZeros())
                .orElse("has no finite value");
        return value.error(Spelling.quote(text) + " " + result + ", but expected " + form);
    }

    private static boolean isWithin(BigDecimal number, long min, long max) {
        return number.compareTo(BigDecimal.valueOf(min)) >= 0 && number.compareTo(BigDecimal.valueOf(max)) <= 0;
    }
}
