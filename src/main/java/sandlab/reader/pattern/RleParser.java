package sandlab.reader.pattern;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import sandlab.json.Spelling;
import sandlab.scenario.WorldSize;
import sandlab.text.InputException;
import sandlab.text.Location;
import sandlab.text.Problem;

/**
 * Reads the RLE (run-length encoded) format. In {@code bo$2bo$3o!}, a glider, {@code b} is a dead cell and {@code o} a
 * live one. {@code $} ends a row, {@code !} ends the pattern, and a number repeats what follows it.
 *
 * <p>With more states, {@code .} is state 0, and {@code A} to {@code X} are 1 to 24. A letter from {@code p} to
 * {@code y} before the capital adds 24, 48 and so on.
 */
final class RleParser {
    private static final int CAPITALS = 24;

    /** A line of cells, without the spaces at its ends. */
    private record Line(String text, Location start) {}

    private final RleHeader header = new RleHeader();
    private final List<Line> lines = new ArrayList<>();
    private final PatternBuilder cells = new PatternBuilder();
    private final List<Problem> warnings = new ArrayList<>();

    /** Whether B and O are b and o in capitals, and not the states 2 and 15. */
    private boolean ignoresCase;

    private Line line;
    private int index;

    /** The number that has been read since the last letter, or 0. It may go on in the next line. */
    private int count;

    private RleParser(String source) {
        line = new Line("", new Location(source, 1, 1));
    }

    static CellPattern parse(String source, List<String> text) {
        var parser = new RleParser(source);
        boolean ended = parser.sortLines(source, text);
        parser.readCells();
        return parser.finish(ended);
    }

    /** Gives each line to the header or keeps it as cells. Returns whether there is a !. What follows it is comment. */
    private boolean sortLines(String source, List<String> text) {
        for (int i = 0; i < text.size(); i++) {
            String stripped = text.get(i).strip();
            var start = new Location(source, i + 1, text.get(i).indexOf(stripped) + 1);
            if (!stripped.isEmpty() && !header.read(stripped, start, !lines.isEmpty())) {
                lines.add(new Line(StringUtils.substringBefore(stripped, '!'), start));
                if (stripped.contains("!")) {
                    header.rules().readComment(stripped, stripped.indexOf('!') + 1, start);
                    IntStream.range(i + 1, text.size())
                            .takeWhile(later ->
                                    !RleHeader.isSizeLine(text.get(later).strip()))
                            .forEach(later -> header.readText(text.get(later), new Location(source, later + 1, 1)));
                    IntStream.range(i + 1, text.size())
                            .filter(later ->
                                    RleHeader.isSizeLine(text.get(later).strip()))
                            .findFirst()
                            .ifPresent(
                                    later -> warnings.add(
                                            new Problem(
                                                    new Location(source, later + 1, 1),
                                                    "a second pattern starts here, and is not used; put each pattern in its own file")));
                    return true;
                }
            }
        }
        return false;
    }

    private void readCells() {
        header.size().ifPresent(size -> cells.include(size.width(), size.height(), size::location));
        boolean twoStates = header.rules()
                .first()
                .map(text -> LifeRule.tryParse(text)
                        .filter(rule -> rule.states() == 2)
                        .isPresent())
                .orElse(true);
        ignoresCase = twoStates && lines.stream().noneMatch(own -> StringUtils.containsAny(own.text, ".ACDEFGHIJKLMN"));
        for (Line next : lines) {
            line = next;
            for (index = 0; index < line.text.length(); index++) {
                read(line.text.charAt(index));
            }
        }
        if (count > 0) {
            throw error("the number " + count + " repeats nothing, because the pattern ends after it");
        }
    }

    private void read(char character) {
        if (character >= '0' && character <= '9') {
            readDigit(character - '0');
        } else if (!Character.isWhitespace(character)) {
            int times = Math.max(1, count);
            count = 0;
            if (character == '$') {
                cells.endRows(times);
            } else {
                cells.add(state(character), times, this::here);
            }
        }
    }

    private void readDigit(int digit) {
        if (count > 0 && index > 0 && Character.isWhitespace(line.text.charAt(index - 1))) {
            throw error("there are two numbers in a row; remove the space, or put a letter between them");
        }
        count = 10 * count + digit;
        if (count == 0) {
            throw error("a number cannot start with 0; leave out a run of no cells");
        }
        if (count > WorldSize.MAX_SIDE) {
            throw error("this run is too long: " + PatternBuilder.LIMIT);
        }
    }

    private int state(char letter) {
        if (letter == 'b' || letter == '.' || (letter == 'B' && ignoresCase)) {
            return 0;
        } else if (letter == 'o' || (letter == 'O' && ignoresCase)) {
            return 1;
        } else if (isCapital(letter)) {
            return letter - 'A' + 1;
        } else if (letter < 'p' || letter > 'y') {
            throw error(Spelling.quote(Character.toString(line.text.codePointAt(index)))
                    + " has no meaning in RLE, which has b for a dead cell, o for a live one, $ for the end of a row"
                    + " and ! for the end; start a comment with #C");
        } else if (index + 1 == line.text.length() || !isCapital(line.text.charAt(index + 1))) {
            // Some collections mark special live cells with x or y. Golly reads them as live too.
            return 1;
        }
        int state = CAPITALS * (letter - 'p' + 1) + line.text.charAt(++index) - 'A' + 1;
        if (state > CellPattern.MAX_STATE) {
            throw error("this is state " + state + ", but the highest state is " + CellPattern.MAX_STATE);
        }
        return state;
    }

    /** As in Golly, the ! may be missing, and the size in the header may be wrong. Either can also be damage. */
    private CellPattern finish(boolean ended) {

        if (!ended) {
            if (lines.isEmpty()) {
                throw error("there are no cells; a pattern looks like bo$2bo$3o!");
            }
            if (header.size().filter(size -> cells.rowNumber() >= size.height()).isEmpty()) {
                throw error("the pattern stops without a !, so the file may be cut short; if it is whole, add the !");
            }
            warnings.add(new Problem(here(), "the pattern stops without a !, so its last row may be cut short"));
        }
        header.size()
                .filter(size -> size.width() > 0 && size.height() > 0)
                .filter(size -> cells.width() > size.width() || cells.height() > size.height())
                .ifPresent(size -> warnings.add(new Problem(
                        size.location(),
                        "the header says " + size.width() + " by " + size.height() + ", but the cells need "
                                + cells.width() + " by " + cells.height() + "; all of them are used")));
        warnings.addAll(header.rules().warnings());
        boolean hasSize = header.size()
                .filter(size -> size.width() == 0 || size.height() == 0)
                .isEmpty();
        return cells.build(header.name(), header.rules(), header.position(), hasSize, List.copyOf(warnings));
    }

    private static boolean isCapital(char letter) {
        return letter >= 'A' && letter < 'A' + CAPITALS;
    }

    private Location here() {
        return new Location(line.start.source(), line.start.line(), line.start.column() + index);
    }

    private InputException error(String message) {
        return new InputException(here(), message);
    }
}
