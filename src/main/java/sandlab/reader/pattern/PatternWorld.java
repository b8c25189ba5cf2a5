package sandlab.reader.pattern;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sandlab.grid.Edge;
import sandlab.grid.Edges;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.scenario.WorldSize;
import sandlab.text.NumberFormats;

/**
 * The world in which a pattern runs. A suffix of the rule can give its size: {@code :T30,20} is a torus, whose edges
 * wrap, and {@code :P30,20} has walls. Along a side whose size is 0 or not given, the world is endless.
 *
 * @param corner where the pattern's top left cell goes, or empty if the pattern goes in the centre
 *
 */
record PatternWorld(int width, int height, Edges edges, Optional<Point> corner) {
    /** An endless world starts with this many cells on both sides of the pattern, so that most pictures of it have room to spare. */
    static final int ROOM = 320;

    private static final Pattern SIZES = Pattern.compile("[tp](\\d{1,10})(?:,(\\d{1,10}))?");
    private static final Map<Character, String> OTHER_SHAPES =
            Map.of('k', "a Klein bottle", 'c', "a cross-surface", 's', "a sphere");

    static PatternWorld of(CellPattern pattern) {
        return pattern.rules()
                .toRun()
                .filter(text -> !text.suffix().isEmpty())
                .map(text -> fromSuffix(pattern, text))
                .orElseGet(() -> new PatternWorld(
                        withRoom(pattern.width()),
                        withRoom(pattern.height()),
                        new Edges(Edge.ENDLESS, Edge.ENDLESS, Edge.ENDLESS, Edge.ENDLESS),
                        Optional.empty()));
    }

    private static PatternWorld fromSuffix(CellPattern pattern, RuleText rule) {
        Matcher sizes = SIZES.matcher(rule.suffix());
        if (!sizes.matches()) {
            throw rule.error(whyUnreadable(rule.suffix()) + "; sandlab has the torus, as in :T64,48, and the plane with"
                    + " walls, as in :P64,48");
        }
        long givenWidth = Long.parseLong(sizes.group(1));
        long givenHeight = sizes.group(2) == null ? givenWidth : Long.parseLong(sizes.group(2));
        if (Math.max(givenWidth, givenHeight) > WorldSize.MAX_SIDE) {
            throw rule.error("asks for too large a world; each side may have " + NumberFormats.count(WorldSize.MAX_SIDE)
                    + " cells at most");
        }
        int width = givenWidth > 0 ? (int) givenWidth : withRoom(pattern.width());
        int height = givenHeight > 0 ? (int) givenHeight : withRoom(pattern.height());

        // Golly counts a position from the centre of the world. Along an endless side, it makes no difference.
        var centred = new Point(-(pattern.width() / 2), -(pattern.height() / 2));
        Point given = pattern.position().orElse(pattern.hasSize() ? centred : new Point(-(width / 2), -(height / 2)));
        var position = new Point(givenWidth > 0 ? given.x() : centred.x(), givenHeight > 0 ? given.y() : centred.y());
        var corner = new Point(width / 2 + position.x(), height / 2 + position.y());
        var cells = new Rect(corner.x(), corner.y(), pattern.width(), pattern.height());
        if (cells.intersection(new Rect(0, 0, width, height)).area() < cells.area()) {
            throw rule.error("gives a world of " + width + " by " + height + " cells, and the pattern of "
                    + pattern.width() + " by " + pattern.height() + " does not fit in it"
                    + (pattern.position().isEmpty() ? "" : " at the position that the file gives"));
        }
        Edge end = rule.suffix().startsWith("t") ? Edge.WRAP : Edge.WALL;
        Edge sides = givenWidth > 0 ? end : Edge.ENDLESS;
        Edge topAndBottom = givenHeight > 0 ? end : Edge.ENDLESS;
        return new PatternWorld(
                width,
                height,
                new Edges(sides, sides, topAndBottom, topAndBottom),
                position.equals(centred) ? Optional.empty() : Optional.of(corner));
    }

    private static String whyUnreadable(String suffix) {
        String shape = suffix.matches("t[\\d,]*+[-+].*") ? "a torus with a shift" : OTHER_SHAPES.get(suffix.charAt(0));
        return shape == null ? "has a suffix that is not understood" : "runs on " + shape;
    }

    private static int withRoom(int side) {
        // The world must be able to grow at both ends.
        return side + 2 * Math.max(0, Math.min(ROOM, (WorldSize.MAX_SIDE - side) / 2 - ROOM));
    }
}
