package sandlab.reader.pattern;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import sandlab.grid.BoundingBox;
import sandlab.grid.LongList;
import sandlab.grid.Point;
import sandlab.json.Spelling;
import sandlab.text.InputException;
import sandlab.text.Location;

/**
 * Reads two older formats. In Life 1.06, each line has the x and y of a live cell. Life 1.05 has blocks of rows such as {@code .**}, and a
 * line {@code #P x y} before a block gives the place of its top left cell.
 */
final class LifeParser {
    private static final Pattern FIRST_LINE = Pattern.compile("(?i)#Life\\s*+1\\.0([56]).*");
    private static final Pattern PLACE = Pattern.compile("\\s*+([-+]?\\d{1,9}+)[\\s,]++([-+]?\\d{1,9}+)");

    private final StatedRules rules = new StatedRules();

    /** The live cells, as {@link #keyOf} gives them. */
    private final LongList cells = new LongList();

    private final BoundingBox bounds = new BoundingBox();
    private Location firstCell;

    /** Where the next row of a block starts. */
    private Point next = new Point(0, 0);

    private LifeParser(String source) {
        firstCell = new Location(source, 1, 1);
    }

    static boolean recognises(List<String> lines) {
        return firstLine(lines).matches();
    }

    private static Matcher firstLine(List<String> lines) {
        return FIRST_LINE.matcher(lines.stream()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .findFirst()
                .orElse(""));
    }

    static CellPattern parse(String source, List<String> lines) {
        Matcher first = firstLine(lines);
        boolean hasBlocks = first.matches() && first.group(1).equals("5");
        var parser = new LifeParser(source);
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).strip();
            var start = new Location(source, i + 1, 1);
            if (line.startsWith("#")) {
                parser.readMarkedLine(line, start);
            } else if (hasBlocks && !line.isEmpty()) {
                parser.readRow(line, start);
            } else if (!line.isEmpty()) {
                Point cell = place(line, start);
                parser.add(cell.x(), cell.y(), start);
            }
        }
        return parser.finish();
    }

    private void readMarkedLine(String line, Location start) {
        String rest = StringUtils.substring(line, 2).strip();
        if (line.matches("#P(\\s.*|[-+\\d].*)?")) {
            next = rest.isEmpty() ? new Point(0, 0) : place(rest, start);
        } else if (line.matches("#R\\s.+")) {
            // Some files leave out a half of the rule that has no numbers.
            rules.declare(new RuleText(
                    rest.matches("(?i)b\\d++") ? rest + "/S" : rest,
                    new Location(start.source(), start.line(), line.indexOf(rest, 2) + 1)));
        } else if (line.equals("#N")) {
            rules.declare(new RuleText("B3/S23", start));
        } else {
            rules.readComment(line, line.matches("#[A-Za-z]\\b.*") ? 2 : 1, start);
        }
    }

    private static Point place(String text, Location start) {
        Matcher numbers = PLACE.matcher(text);
        if (!numbers.matches()) {
            throw new InputException(
                    start, "found " + Spelling.quote(text) + ", but expected two whole numbers, as in 3 -4");
        }
        return new Point(Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)));
    }

    private void readRow(String row, Location start) {
        for (int i = 0; i < row.length(); i++) {
            var here = new Location(start.source(), start.line(), i + 1);
            if ("*Oo".indexOf(row.charAt(i)) >= 0) {
                add(next.x() + i, next.y(), here);
            } else if (row.charAt(i) != '.') {
                throw new InputException(
                        here,
                        Spelling.quote(Character.toString(row.codePointAt(i)))
                                + " is not a cell; write . for a dead cell and * for a live one, and start a comment with #D");
            }
        }
        next = new Point(next.x(), next.y() + 1);
    }

    private void add(int x, int y, Location place) {
        firstCell = cells.size() == 0 ? place : firstCell;
        bounds.include(x, y);
        PatternBuilder.checkSize((long) bounds.right - bounds.left, (long) bounds.bottom - bounds.top, () -> place);
        cells.add(keyOf(x, y));
    }

    /** Sorting these numbers puts the cells into reading order. */
    private static long keyOf(int x, int y) {
        return ((long) y << Integer.SIZE) + x;
    }

    private CellPattern finish() {
        if (cells.size() == 0) {
            throw new InputException(firstCell, "there are comments, but no live cell");
        }
        cells.sort(0, cells.size());
        var builder = new PatternBuilder();
        int x = 0;
        int y = 0;
        for (int i = 0; i < cells.size(); i++) {
            long fromCorner = cells.get(i) - keyOf(bounds.left, bounds.top);
            int row = (int) (fromCorner >> Integer.SIZE);
            if (row > y) {
                builder.endRows(row - y);
                x = 0;
                y = row;
            }
            // A cell may be listed twice.
            if ((int) fromCorner >= x) {
                builder.add(0, (int) fromCorner - x, () -> firstCell);
                builder.add(1, 1, () -> firstCell);
                x = (int) fromCorner + 1;
            }
        }
        return builder.build("", rules, Optional.of(new Point(bounds.left, bounds.top)), true, rules.warnings());
    }
}
