package sandlab.session.tools;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import sandlab.grid.Point;
import sandlab.grid.Shape;
import sandlab.grid.Vec;

/** A gesture that depends only on its start and end cells, and takes effect on release. */
final class ShapeDrag implements Gesture {
    private final Point from;
    private final BiFunction<Point, Point, Shape> shape;
    private final BiConsumer<Point, Point> effect;
    private Point to;

    ShapeDrag(Vec start, BiFunction<Point, Point, Shape> shape, BiConsumer<Point, Point> effect) {
        this.shape = shape;
        this.effect = effect;
        from = start.cell();
        to = from;
    }

    @Override
    public void dragTo(Vec position) {
        to = position.cell();
    }

    @Override
    public void end() {
        effect.accept(from, to);
    }

    @Override
    public Optional<Shape> preview() {
        return Optional.of(shape.apply(from, to));
    }
}
