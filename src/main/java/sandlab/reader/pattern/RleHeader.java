package sandlab.reader.pattern;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import sandlab.grid.Point;
import sandlab.json.Spelling;
import sandlab.text.InputException;
import sandlab.text.Location;

/** Reads the lines of an RLE file that hold no cells: those that start with #, and the one that starts with x =. */
final class RleHeader {
    private static final Pattern SIZE_START = pattern("x\\s*+=");
    private static final Pattern SIZE =
            pattern("x\\s*+=\\s*+(\\d{1,18}+)[\\s,]*+y\\s*+=\\s*+(\\d{1,18}+)[\\s,]*+(?:rule\\s*+=\\s*+([^=]++))?");
    private static final Pattern NAME = pattern("#N\\s++(.*)");
    private static final Pattern POSITION =
            pattern("\\bPos\\s*+=\\s*+(?:([-+]?\\d{1,9}+),\\s*+([-+]?\\d{1,9}+)(?!\\S))?");
    private static final Pattern OTHER_FORMAT = pattern("#(MCell)\\b");

    /** Old programs write the position of a block of cells after #P or #R. */
    private static final Pattern BLOCK = pattern("#[PR]\\s*+[-+]?\\d++[\\s,]++[-+]?\\d++");

    private static final Pattern RULE = pattern("#r(?:ule)?(?:[\\s=:]++|(?=[bs]?[\\d/]))(.+)");

    /** The size that the header claims. Programs write 0 if they do not know it. */
    record Size(long width, long height, Location location) {}

    private String name = "";
    private Optional<Size> size = Optional.empty();
    private final StatedRules rules = new StatedRules();
    private Optional<Point> position = Optional.empty();

    /**
     * Reads a line that has no space at either end, and returns true. Returns false if it is a line of cells.
     *
     * @param afterCells whether a line of cells has come before it
     */
    boolean read(String line, Location start, boolean afterCells) {
        if (line.startsWith("#")) {
            readComment(line, start, afterCells);
            return true;
        }
        if (line.startsWith("[M2]")) {
            throw new InputException(start, "this is the format Macrocell; save the pattern as RLE");
        }
        if (!isSizeLine(line)) {
            return false;
        }
        if (afterCells || size.isPresent()) {
            throw new InputException(
                    start, "a pattern has one header, before its cells; put each pattern in its own file");
        }
        if (StringUtils.containsAny(line, '$', '!')) {
            throw new InputException(
                    start, "the header and the cells are on one line; start a new line before the cells");
        }
        Matcher parts = SIZE.matcher(line);
        if (!parts.matches()) {
            throw new InputException(
                    start,
                    "found " + Spelling.quote(line) + ", but expected a header like x = 3, y = 3, rule = B3/S23");
        }
        size = Optional.of(new Size(Long.parseLong(parts.group(1)), Long.parseLong(parts.group(2)), start));
        if (parts.group(3) != null) {
            setRule(StringUtils.stripEnd(parts.group(3), ", \t"), shifted(start, parts.start(3)));
        }
        return true;
    }

    static boolean isSizeLine(String line) {
        return SIZE_START.matcher(line).lookingAt();
    }

    String name() {
        return name;
    }

    Optional<Size> size() {
        return size;
    }

    StatedRules rules() {
        return rules;
    }

    Optional<Point> position() {
        return position;
    }

    private void readComment(String line, Location start, boolean afterCells) {
        Matcher named = NAME.matcher(line);
        Matcher ruled = RULE.matcher(line);
        Matcher format = OTHER_FORMAT.matcher(line);
        if (format.lookingAt()) {
            throw new InputException(start, "this is the format " + format.group(1) + "; save the pattern as RLE");
        } else if (BLOCK.matcher(line).matches()) {
            if (afterCells) {
                throw new InputException(start, "this pattern has several blocks of cells; save it again with Golly");
            }
        } else if (ruled.matches()) {
            setRule(ruled.group(1), shifted(start, ruled.start(1)));
        } else if (named.matches() && name.isEmpty()) {
            name = named.group(1);
            rules.readComment(line, 2, start);
        } else if (line.regionMatches(true, 0, "#CXRLE", 0, "#CXRLE".length())) {
            readPosition(line, start);
        } else {
            readText(line, start);
        }
    }

    /** Reads a comment, or a line after the end of the cells. */
    void readText(String line, Location start) {
        rules.readComment(line, line.matches("#[A-Za-z]\\b.*") ? 2 : line.startsWith("#") ? 1 : 0, start);
    }

    private void readPosition(String line, Location start) {
        Matcher found = POSITION.matcher(line);
        if (found.find()) {
            if (found.group(1) == null) {
                throw new InputException(
                        shifted(start, found.start()), "expected two numbers of up to 9 digits, as in Pos=-4,10");
            }
            position = Optional.of(new Point(Integer.parseInt(found.group(1)), Integer.parseInt(found.group(2))));
        }
    }

    private void setRule(String text, Location location) {
        rules.declare(new RuleText(text, location));
    }

    private static Location shifted(Location start, int columns) {
        return new Location(start.source(), start.line(), start.column() + columns);
    }

    private static Pattern pattern(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    }
}
