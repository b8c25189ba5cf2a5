package sandlab.io;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import sandlab.text.NumberFormats;

/** Formats rows of comma-separated values, in the same way in every locale. */
public final class Csv {
    private static final Pattern FORMULA_START = Pattern.compile("^[=+\\-@\t\r]");

    private Csv() {}

    /**
     * The headings of a table, which all differ. The first column with a name keeps it. A later one gets its kind as a
     * prefix, so a material named "step" becomes "material.step".
     */
    public static final class Header {
        private record Column(String kind, String name) {}

        private final List<Column> columns = new ArrayList<>();

        /** Adds columns whose names sandlab has chosen. */
        public Header add(String... names) {
            return add("sandlab", List.of(names));
        }

        /** Adds columns whose names come from the user. {@code kind} says what they are, such as "probe". */
        public Header add(String kind, Collection<String> names) {
            names.forEach(name -> columns.add(new Column(kind, name)));
            return this;
        }

        public List<String> names() {
            // Names are compared as they are written, because an apostrophe can make two names equal.
            Set<Object> taken = new HashSet<>();
            columns.forEach(column -> taken.add(cell(column.name)));
            Set<Object> seen = new HashSet<>();
            List<String> names = new ArrayList<>();
            for (Column column : columns) {
                String name = column.name;
                boolean isDistinct = seen.add(cell(name));
                while (!isDistinct) {
                    name = column.kind + "." + name;
                    isDistinct = taken.add(name);
                }
                names.add(name);
            }
            return names;
        }

        public String row() {
            return Csv.row(names());
        }
    }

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
