package sandlab.reader;

import java.util.List;
import java.util.Optional;
import sandlab.grid.Circle;
import sandlab.grid.Line;
import sandlab.grid.Point;
import sandlab.grid.Polygon;
import sandlab.grid.Rect;
import sandlab.grid.Shape;
import sandlab.grid.Vec;
import sandlab.json.Fields;
import sandlab.json.Value;
import sandlab.scenario.WorldSize;

/** Reads points, and the shape of a paint entry, an emitter, a sink or a probe. */
public final class ShapeReader {
    /** Far outside any world, but small enough that adding coordinates cannot overflow. */
    static final int MAX_COORDINATE = 1_000_000;

    private static final int MAX_CORNERS = 10_000;
    private static final List<String> KINDS = List.of("rect", "circle", "line", "polygon");

    /** Returned in place of an invalid shape, after its problem has been recorded. */
    private static final Rect PLACEHOLDER = new Rect(0, 0, 0, 0);

    private ShapeReader() {}

    static Shape read(Fields fields) {
        checkOneOf(KINDS, fields);
        if (fields.has("thickness") && !fields.has("line")) {
            fields.report("only a line has a thickness; remove it");
        }
        int thickness = fields.integer("thickness", 1, WorldSize.MAX_SIDE, 1);
        return fields.<Shape>optional("rect", ShapeReader::rect)
                .or(() -> fields.optional("circle", ShapeReader::circle))
                .or(() -> fields.optional("line", value -> line(value, thickness)))
                .or(() -> fields.optional("polygon", ShapeReader::polygon))
                .orElse(PLACEHOLDER);
    }

    static Optional<Shape> readIfAny(Fields fields) {
        boolean hasThickness = fields.has("thickness");
        return KINDS.stream().filter(fields::has).toList().isEmpty() && !hasThickness
                ? Optional.empty()
                : Optional.of(read(fields));
    }

    static void checkOneOf(List<String> kinds, Fields fields) {
        List<String> given = kinds.stream().filter(fields::has).toList();
        if (given.isEmpty()) {
            fields.report("there is no shape; add one of " + String.join(", ", kinds));
        } else if (given.size() > 1) {
            fields.report("there is both a " + String.join(" and a ", given) + "; put each shape in a separate entry");
        }
    }

    public static Point point(Value value) {
        return point(value.items("[x, y]", 2, 2), 0);
    }

    static Vec pair(Value value) {
        List<Value> items = value.items("[x, y]", 2, 2);
        return new Vec(
                items.get(0).number(-MAX_COORDINATE, MAX_COORDINATE),
                items.get(1).number(-MAX_COORDINATE, MAX_COORDINATE));
    }

    private static Point point(List<Value> items, int first) {
        return new Point(
                items.get(first).integer(-MAX_COORDINATE, MAX_COORDINATE),
                items.get(first + 1).integer(-MAX_COORDINATE, MAX_COORDINATE));
    }

    public static Rect rect(Value value) {
        List<Value> items = value.items("[x, y, width, height]", 4, 4);
        Point corner = point(items, 0);
        int width = items.get(2).integer(0, MAX_COORDINATE);
        return new Rect(corner.x(), corner.y(), width, items.get(3).integer(0, MAX_COORDINATE));
    }

    private static Circle circle(Value value) {
        List<Value> items = value.items("[x, y, radius]", 3, 3);
        return new Circle(
                items.get(0).number(-MAX_COORDINATE, MAX_COORDINATE),
                items.get(1).number(-MAX_COORDINATE, MAX_COORDINATE),
                items.get(2).number(0, MAX_COORDINATE));
    }

    public static Line line(Value value, int thickness) {
        List<Value> items = value.items("[x1, y1, x2, y2]", 4, 4);
        return new Line(point(items, 0), point(items, 2), thickness);
    }

    private static Polygon polygon(Value value) {
        List<Value> corners = value.atMost(MAX_CORNERS, "corners")
                .items("three or more corners, as in [[0, 9], [5, 0], [9, 9]]", 3, Integer.MAX_VALUE);
        return new Polygon(corners.stream().map(ShapeReader::pair).toList());
    }
}
