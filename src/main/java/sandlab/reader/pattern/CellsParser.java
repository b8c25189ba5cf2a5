package sandlab.reader.pattern;

import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import sandlab.json.Spelling;
import sandlab.text.InputException;
import sandlab.text.Location;

/** Reads the {@code .cells} format, which has one character for each cell. A line that starts with ! is a comment. */
final class CellsParser {
    private static final String ALIVE = "Oo*";
    private static final String NAME = "name:";

    private CellsParser() {}

    /** Whether the lines start as a {@code .cells} file does: with a comment, or with a row of single cells. */
    static boolean recognises(List<String> lines) {
        String first = lines.stream()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .findFirst()
                .orElse("");
        return first.startsWith("!") || (!first.isEmpty() && StringUtils.containsOnly(first, ALIVE + ". "));
    }

    static CellPattern parse(String source, List<String> lines) {
        var cells = new PatternBuilder();
        String name = "";
        var rules = new StatedRules();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).strip();
            if (line.startsWith("!")) {
                rules.readComment(line, 1, new Location(source, i + 1, 1));
                String comment = line.substring(1).strip();
                if (name.isEmpty() && comment.regionMatches(true, 0, NAME, 0, NAME.length())) {
                    name = comment.substring(NAME.length()).strip();
                }
            } else if (!line.isEmpty() || cells.height() > 0) {
                // An empty line between two rows is a row of dead cells.
                readRow(lines.get(i).stripTrailing(), new Location(source, i + 1, 1), cells);
            }
        }
        if (cells.height() == 0) {
            throw new InputException(new Location(source, lines.size(), 1), "there are comments, but no row of cells");
        }
        return cells.build(name, rules, Optional.empty(), true, List.of());
    }

    private static void readRow(String row, Location start, PatternBuilder cells) {
        if (!row.isEmpty()) {
            cells.include(row.length(), cells.rowNumber(), () -> start);
        }
        for (int i = 0; i < row.length(); i++) {
            boolean alive = ALIVE.indexOf(row.charAt(i)) >= 0;
            var here = new Location(start.source(), start.line(), i + 1);
            if (!alive && row.charAt(i) != '.') {
                throw new InputException(
                        here,
                        Spelling.quote(Character.toString(row.codePointAt(i)))
                                + " is not a cell; write . for a dead cell and O for a live one, and start a comment with !");
            }
            cells.add(alive ? 1 : 0, 1, () -> here);
        }
        cells.endRows(1);
    }
}
