package sandlab.reader.pattern;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.scenario.WorldSize;
import sandlab.text.NumberFormats;

/**
 * The world in which a pattern runs. A suffix of the rule can give its size: {@code :T30,20} is a torus, whose edges
 * wrap, and {@code :P30,20} has walls. Golly's world has no end along a side whose size is 0 or not given. sandlab
 * leaves {@link #ROOM} cells on both sides of the pattern instead.
 *
 * @param corner where the pattern's top left cell goes, or empty if the pattern goes in the centre
 * @param bounded whether the rule gives both sizes
 */
record PatternWorld(int width, int height, boolean wrapsX, boolean wrapsY, Optional<Point> corner, boolean bounded) {
    /** A glider needs 1,280 steps to cross this many cells. The R-pentomino settles sooner, after 1,103. */
    static final int ROOM = 320;

    private static final Pattern SIZES = Pattern.compile("[tp](\\d{1,10})(?:,(\\d{1,10}))?");
    private static final Map<Character, String> OTHER_SHAPES =
            Map.of('k', "a Klein bottle", 'c', "a cross-surface", 's', "a sphere");

    static PatternWorld of(CellPattern pattern) {
        Optional<RuleText> rule = pattern.rule().filter(text -> !text.suffix().isEmpty());
        return rule.map(text -> fromSuffix(pattern, text))
                .orElseGet(() -> new PatternWorld(
                        withRoom(pattern.width()), withRoom(pattern.height()), false, false, Optional.empty(), false));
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
        Point given = pattern.position().orElse(centred);
        var position = new Point(givenWidth > 0 ? given.x() : centred.x(), givenHeight > 0 ? given.y() : centred.y());
        var corner = new Point(width / 2 + position.x(), height / 2 + position.y());
        var cells = new Rect(corner.x(), corner.y(), pattern.width(), pattern.height());
        if (cells.intersection(new Rect(0, 0, width, height)).area() < cells.area()) {
            throw rule.error("gives a world of " + width + " by " + height + " cells, and the pattern of "
                    + pattern.width() + " by " + pattern.height() + " does not fit in it"
                    + (position.equals(centred) ? "" : " at the position that #CXRLE gives"));
        }
        boolean wraps = rule.suffix().startsWith("t");
        return new PatternWorld(
                width,
                height,
                wraps && givenWidth > 0,
                wraps && givenHeight > 0,
                position.equals(centred) ? Optional.empty() : Optional.of(corner),
                givenWidth > 0 && givenHeight > 0);
    }

    private static String whyUnreadable(String suffix) {
        String shape = suffix.matches("t[\\d,]*+[-+].*") ? "a torus with a shift" : OTHER_SHAPES.get(suffix.charAt(0));
        return shape == null ? "has a suffix that is not understood" : "runs on " + shape;
    }

    private static int withRoom(int side) {
        return Math.min(WorldSize.MAX_SIDE, side + 2 * ROOM);
    }
}
