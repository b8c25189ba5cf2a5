package sandlab.reader.pattern;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import sandlab.grid.Point;
import sandlab.text.Location;
import sandlab.text.Problem;

/**
 * The contents of an RLE or {@code .cells} file. Each cell has a <i>state</i>: 0 is dead, 1 is alive, and the rule
 * says what higher states mean.
 *
 * @param name the name that the file gives the pattern, or ""
 * @param rule the rule that the file names
 * @param position where Golly had the top left cell, counted from the centre of its world
 * @param rows a character for each cell, whose code is the state. The dead cells at the end of a row are left out
 * @param firstCells where each state above 0 first stands in the file
 * @param warnings signs that the file may be damaged
 */
public record CellPattern(
        String name,
        Optional<RuleText> rule,
        Optional<Point> position,
        int width,
        int height,
        List<String> rows,
        SortedMap<Integer, Location> firstCells,
        List<Problem> warnings) {
    /** The highest state that RLE can write. */
    public static final int MAX_STATE = 255;

    /** Reads a pattern in either format. Its mistakes are reported under the name {@code source}. */
    public static CellPattern parse(String source, List<String> text) {
        // Text that is copied from a web page often has no-break spaces.
        List<String> lines =
                text.stream().map(line -> line.replace('\u00a0', ' ')).toList();
        return CellsParser.recognises(lines) ? CellsParser.parse(source, lines) : RleParser.parse(source, lines);
    }

    /** The material that stands for a state above 0: {@code live}, then {@code dying-1}, {@code dying-2} and so on. */
    public static String materialOf(int state) {
        return state == 1 ? "live" : "dying-" + (state - 1);
    }
}
