package sandlab.io;

import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import sandlab.text.NumberFormats;

/** Formats rows of comma-separated values, in the same way in every locale. */
public final class Csv {
    private static final Pattern FORMULA_START = Pattern.compile("^[=+\\-@\t\r]");

    private Csv() {}

    public static String row(List<?> values) {
        return CSVFormat.DEFAULT.format(values.stream().map(Csv::cell).toArray());
    }

    /** Formats one field. NaN is left empty. Text that a spreadsheet would run as a formula gets an apostrophe. */
    private static Object cell(Object value) {
        if (value instanceof BigDecimal exact) {
            return exact.toPlainString();
        } else if (value instanceof Double number) {
            return Double.isFinite(number) ? NumberFormats.plain(number) : "";
        }
        return value instanceof String text && FORMULA_START.matcher(text).find() ? "'" + text : value;
    }
}
