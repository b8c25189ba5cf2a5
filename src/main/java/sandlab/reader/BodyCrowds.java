package sandlab.reader;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sandlab.body.Bodies;
import sandlab.body.state.BodyCommand;
import sandlab.body.state.Silhouette;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.json.Fields;

/**
 * Limits how many bodies may appear on top of each other in one step. Each pair of them is a contact, so the work of a
 * step would grow with the square of their number.
 */
final class BodyCrowds {
    static final int MAX_ON_ONE_CELL = 200;

    private final Map<Integer, List<Silhouette>> byStep = new HashMap<>();
    private boolean reported;

    /** Notes a body that appears in a step. Reports the first body whose middle is under too many earlier ones. */
    void add(BodyCommand.Drop body, int step, Fields fields) {
        List<Silhouette> earlier = byStep.computeIfAbsent(step, any -> new ArrayList<>());
        if (reported || earlier.size() >= Bodies.MAX_COUNT) {
            return;
        }
        Silhouette silhouette = body.silhouette();
        if (earlier.size() >= MAX_ON_ONE_CELL) {
            middleOf(silhouette)
                    .filter(cell -> countOn(cell, earlier) >= MAX_ON_ONE_CELL)
                    .ifPresent(cell -> {
                        reported = true;
                        fields.report("more than " + MAX_ON_ONE_CELL + " bodies start on the cell " + cell
                                + "; move them apart (\"at\"), or add them in different steps");
                    });
        }
        earlier.add(silhouette);
    }

    /** Returns a cell halfway down a body. The body's centre would not do, because it may lie in a hollow. */
    private static Optional<Point> middleOf(Silhouette body) {
        List<Rect> runs = body.cells().runs();
        return runs.isEmpty()
                ? Optional.empty()
                : Optional.of(runs.get(runs.size() / 2).centre());
    }

    private static int countOn(Point cell, List<Silhouette> bodies) {
        int count = 0;
        for (Silhouette body : bodies) {
            count += body.bounds().contains(cell) && body.contains(cell) ? 1 : 0;
        }
        return count;
    }
}
