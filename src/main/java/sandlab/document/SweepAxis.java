package sandlab.document;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sandlab.json.Setting;
import sandlab.json.Value;
import sandlab.text.InputException;
import sandlab.text.Location;
import sandlab.text.NumberFormats;

/** One thing that a sweep varies: a path in the scenario, and its values in the form that {@code --set} accepts. */
public record SweepAxis(String path, List<String> values) {
    private static final int MAX_VALUES = 100_000;
    private static final String NUMBER = "\\s*([-+]?(?:\\d{1,40}\\.?\\d{0,40}|\\.\\d{1,40})(?:[eE][-+]?\\d{1,2})?)\\s*";
    private static final Pattern ONE_NUMBER = Pattern.compile(NUMBER);
    private static final Pattern PATTERN_KEY = Pattern.compile("\"pattern\"\\s*:\\s*\"");
    private static final Pattern RANGE = Pattern.compile(NUMBER + ":" + NUMBER + ":" + NUMBER);

    /** Parses {@code path=a,b,c} or {@code path=from:to:by}. */
    public static SweepAxis parse(String origin, String assignment) {
        Setting setting = Setting.parse(origin, assignment);
        try {
            return of(setting.path(), valuesOf(setting.value()));
        } catch (IllegalArgumentException e) {
            throw new InputException(Location.of(origin), String.valueOf(e.getMessage()));
        }
    }

    static SweepAxis read(String path, Value value) {
        try {
            return of(path, value.isList() ? value.list(Value::asOverride) : valuesOf(value.asOverride()));
        } catch (IllegalArgumentException e) {
            throw value.error(String.valueOf(e.getMessage()));
        }
    }

    /** Parses a value as a number. Returns empty if the value is not a number. */
    public static Optional<BigDecimal> number(String value) {
        return ONE_NUMBER.matcher(value).matches() ? Optional.of(new BigDecimal(value.strip())) : Optional.empty();
    }

    /** Returns the name to show in a plot: the parameter's name, or else the whole path. */
    public String label() {
        return path.replaceFirst("^parameters\\.(.*?)(\\.value)?$", "$1");
    }

    /** Returns whether the values are names of image or pattern files, as for the path {@code paint.0.image}. */
    public boolean variesPaintFile() {
        return String.join(".", Setting.partsOf(path)).matches("(.*\\.)?paint\\.\\d+\\.(image|pattern|array)");
    }

    private static SweepAxis of(String path, List<String> values) {
        if (values.isEmpty()
                || values.contains("")
                || values.stream().map(SweepAxis::normalised).distinct().count() < values.size()) {
            throw new IllegalArgumentException(
                    "expected values that all differ, as in 4,8,16, or a range, as in 0.5:0.7:0.05");
        }
        if (OverridePath.of(path).equals(OverridePath.of("seed"))) {
            throw new IllegalArgumentException(
                    "seeds cannot be listed; give the first seed with --seed, and the number of seeds with --seeds");
        }
        if (path.matches("(sweep|view|notes)\\b.*")) {
            throw new IllegalArgumentException("this path does not affect a run, so it cannot be varied");
        }
        if (values.stream().anyMatch(value -> value.contains("\"image\""))) {
            throw new IllegalArgumentException(
                    "to vary an image, use the path of its key, as in paint.0.image=a.png,b.png");
        }
        if (values.stream().anyMatch(value -> PATTERN_KEY.matcher(value).find())) {
            throw new IllegalArgumentException(
                    "to vary a pattern, use the path of its key, as in paint.0.pattern=a.rle,b.rle");
        }
        return new SweepAxis(path, values);
    }

    private static String normalised(String value) {
        return number(value)
                .map(number -> number.stripTrailingZeros().toString())
                .orElse(value);
    }

    private static List<String> valuesOf(String text) {
        Matcher range = RANGE.matcher(text);
        if (range.matches()) {
            return range(
                    new BigDecimal(range.group(1)), new BigDecimal(range.group(2)), new BigDecimal(range.group(3)));
        }
        if (text.matches("[-+.\\d\\s]*:[-+.:\\d\\s]*")) {
            throw new IllegalArgumentException("write a range as from:to:by, as in 0.5:0.7:0.05");
        }
        return splitAtOuterCommas(text);
    }

    /** Lists the values of a range. Decimal arithmetic makes 0.1 + 0.2 exactly 0.3, so the end is not missed. */
    private static List<String> range(BigDecimal from, BigDecimal to, BigDecimal by) {
        if (by.signum() == 0 || to.subtract(from).signum() * by.signum() < 0) {
            throw new IllegalArgumentException("steps of " + by + " never get from " + from + " to " + to);
        }
        BigDecimal steps = to.subtract(from).divideToIntegralValue(by);
        if (steps.compareTo(BigDecimal.valueOf(MAX_VALUES)) >= 0) {
            throw new IllegalArgumentException("a range may have " + MAX_VALUES + " values at most; take larger steps");
        }
        return IntStream.rangeClosed(0, steps.intValue())
                .mapToObj(i -> NumberFormats.plain(from.add(by.multiply(BigDecimal.valueOf(i)))))
                .toList();
    }

    /** Splits text at commas, except for commas inside brackets. */
    private static List<String> splitAtOuterCommas(String text) {
        List<String> values = new ArrayList<>();
        int start = 0;
        for (int i = 0, depth = 0; i < text.length(); i++) {
            depth += "[{(".indexOf(text.charAt(i)) >= 0 ? 1 : "]})".indexOf(text.charAt(i)) >= 0 ? -1 : 0;
            if (text.charAt(i) == ',' && depth == 0) {
                values.add(text.substring(start, i).strip());
                start = i + 1;
            }
        }
        values.add(text.substring(start).strip());
        return values;
    }
}
