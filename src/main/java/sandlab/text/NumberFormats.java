package sandlab.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.stream.DoubleStream;

/** Formats numbers for the user, in the same way in every locale. */
public final class NumberFormats {
    private NumberFormats() {}

    /** Formats a number with no exponent and no trailing zeros after the decimal point. */
    public static String plain(double value) {
        return plain(BigDecimal.valueOf(value));
    }

    public static String plain(BigDecimal value) {
        return value.stripTrailingZeros().toPlainString();
    }

    /** Formats a number with three significant digits and no exponent. */
    public static String rounded(double value) {
        return rounded(value, 3);
    }

    public static String rounded(double value, int significantDigits) {
        return plain(BigDecimal.valueOf(value).round(new MathContext(significantDigits)));
    }

    /** Formats the value of a probe. A value that does not exist is NaN, and gives "missing". */
    public static String reading(double value) {
        return Double.isFinite(value) ? rounded(value, 9) : "missing";
    }

    /** Formats the number of a cell with up to six significant digits. A very small or very large one gets an exponent, as in 2.5e-12. */
    public static String brief(double value) {
        if (!Double.isFinite(value)) {
            return "no finite number";
        }
        BigDecimal digits = BigDecimal.valueOf(value).round(new MathContext(6)).stripTrailingZeros();
        int exponent = digits.precision() - digits.scale() - 1;
        return exponent >= -4 && exponent < 9 ? plain(digits) : plain(digits.movePointLeft(exponent)) + "e" + exponent;
    }

    /** Rounds a positive number up to 1, 2 or 5 times a power of ten. For example, 340 becomes 500. */
    public static double roundUp(double value) {
        double power = Math.pow(10, Math.floor(Math.log10(value)));
        return DoubleStream.of(1, 2, 5)
                .map(digit -> digit * power)
                .filter(round -> round >= value)
                .min()
                .orElse(10 * power);
    }

    public static String count(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** Formats a count in a short form, such as "250k" or "1.2M". */
    public static String abbreviated(double count) {
        return count >= 1e6 ? rounded(count / 1e6) + "M" : count >= 1e3 ? rounded(count / 1e3) + "k" : rounded(count);
    }

    public static String duration(double nanos) {
        if (nanos >= 1e9) {
            return rounded(nanos / 1e9) + " s";
        }
        return nanos >= 1e6 ? rounded(nanos / 1e6) + " ms" : rounded(nanos / 1e3) + " µs";
    }

    /** Compares {@code time} with {@code baseline}, as in "3.5× faster". {@code timesSign} is "×" or "x". */
    public static String speedUp(double baseline, double time, String timesSign) {
        if (baseline <= 0 || time <= 0) {
            return "not timed";
        }
        double ratio = Math.max(baseline, time) / Math.min(baseline, time);
        String digits = ratio < 10 ? String.format(Locale.ROOT, "%.1f", ratio) : count(Math.round(ratio));
        return digits + timesSign + (time <= baseline ? " faster" : " slower");
    }

    /** Compares {@code time} with the time of a named rival, as in "3.5× faster than naive". */
    public static String speedBeside(double rivalTime, double time, String rival) {
        String speedUp = speedUp(rivalTime, time, "×");
        return (speedUp.startsWith("1.0×") ? "about as fast as " : speedUp + " than ") + rival;
    }
}
