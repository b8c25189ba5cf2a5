package sandlab.reader;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Topology;
import sandlab.json.Value;
import sandlab.rule.stage.PictureRule;
import sandlab.rule.stage.Symmetry;

/** A small rectangle of symbols, such as the {@code before} of a rule. */
record SymbolPicture(List<String> rows) {
    /**
     * Reads a list of rows.
     *
     * @param filler the symbol that an error suggests for a row that is too short
     * @param checkSymbol throws if a row must not have a symbol
     */
    static SymbolPicture read(Value value, String example, char filler, ObjIntConsumer<Value> checkSymbol) {
        List<Value> rows = value.items(
                "a list of 1 to " + PictureRule.MAX_SIDE + " rows, as in " + example, 1, PictureRule.MAX_SIDE);
        for (Value row : rows) {
            int width = rows.get(0).text().length();
            if (row.text().isEmpty() || row.text().length() > PictureRule.MAX_SIDE) {
                throw row.expected("a row of 1 to " + PictureRule.MAX_SIDE + " symbols");
            }
            row.text().codePoints().forEach(symbol -> checkSymbol.accept(row, symbol));
            if (row.text().length() != width) {
                throw row.error("this row is " + row.text().length() + " wide, but the first row is " + width
                        + " wide; fill the rows up with " + filler);
            }
        }
        return new SymbolPicture(rows.stream().map(Value::text).toList());
    }

    char at(Point place) {
        return rows.get(place.y()).charAt(place.x());
    }

    Rect bounds() {
        return new Rect(0, 0, rows.get(0).length(), rows.size());
    }

    /** All positions, in reading order. */
    List<Point> places() {
        List<Point> places = new ArrayList<>();
        bounds().forEachCell((x, y) -> places.add(new Point(x, y)));
        return places;
    }

    String size() {
        return bounds().width() + " by " + bounds().height();
    }

    /** Throws if the picture, or one of its turned copies, would meet itself in a wrapped world. */
    void checkFits(Topology topology, Symmetry symmetry, Value value) {
        Rect size = bounds();
        boolean turns = symmetry == Symmetry.ROTATE || symmetry == Symmetry.ALL;
        int longerSide = Math.max(size.width(), size.height());
        if ((topology.edges().wrapsX() && topology.world().width() < (turns ? longerSide : size.width()))
                || (topology.edges().wrapsY() && topology.world().height() < (turns ? longerSide : size.height()))) {
            throw value.error(
                    "this picture is larger than the wrapped world, so it would meet itself; make the world larger");
        }
    }
}
