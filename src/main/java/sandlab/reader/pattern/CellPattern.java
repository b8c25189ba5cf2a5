package sandlab.reader.pattern;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import sandlab.grid.Point;
import sandlab.text.Location;
import sandlab.text.Problem;

/**
 * The contents of a pattern file. Each cell has a <i>state</i>: 0 is dead, 1 is alive, and the rule
 * says what higher states mean.
 *
 * @param name the name that the file gives the pattern, or ""
 * @param rules all that the file says about its rule
 * @param position where Golly had the top left cell, counted from the centre of its world
 * @param hasSize whether the file gives the size. If not, Golly puts the pattern into the top left corner of a world that has edges
 * @param rows a character for each cell, whose code is the state. The dead cells at the end of a row are left out
 * @param firstCells where each state above 0 first stands in the file
 * @param warnings signs that the file may be damaged
 */
public record CellPattern(
        String name,
        StatedRules rules,
        Optional<Point> position,
        boolean hasSize,
        int width,
        int height,
        List<String> rows,
        SortedMap<Integer, Location> firstCells,
        List<Problem> warnings) {
    /** The highest state that RLE can write. */
    public static final int MAX_STATE = 255;

    /** Reads a pattern in any of the formats. Its mistakes are reported under the name {@code source}. */
    public static CellPattern parse(String source, List<String> text) {
        // Text that is copied from a web page often has no-break spaces.
        List<String> lines =
                text.stream().map(line -> line.replace('\u00a0', ' ')).toList();
        return LifeParser.recognises(lines)
                ? LifeParser.parse(source, lines)
                : CellsParser.recognises(lines) ? CellsParser.parse(source, lines) : RleParser.parse(source, lines);
    }

    /** The material that stands for a state above 0: {@code live}, then {@code dying-1}, {@code dying-2} and so on. */
    public static String materialOf(int state) {
        return state == 1 ? "live" : "dying-" + (state - 1);
    }
}
