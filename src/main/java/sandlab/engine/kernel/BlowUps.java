package sandlab.engine.kernel;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import sandlab.formula.Assignment;
import sandlab.grid.Dice;
import sandlab.grid.Point;
import sandlab.rule.stage.StagePlan;
import sandlab.text.NumberFormats;

/** Collects the results of a stage that are infinite or NaN. It keeps the first in reading order, so every mode reports the same one. */
public final class BlowUps {
    private record Found(Assignment assignment, Point cell) {}

    private static final Comparator<Found> ORDER = Comparator.<Found>comparingInt(found -> found.cell.y())
            .thenComparingInt(found -> found.cell.x())
            .thenComparingInt(found -> found.assignment.value().id());

    private @Nullable Found first;

    /** Any thread may call this. {@code cell} is a place in the world. */
    public synchronized void add(Assignment assignment, Point cell) {
        var found = new Found(assignment, cell);
        if (first == null || ORDER.compare(found, first) < 0) {
            first = found;
        }
    }

    /** Throws if the stage has had such a result. No worker thread may be running. */
    public void check(StagePlan plan, Dice dice) {
        if (first != null) {
            throw first.assignment.blowUp(
                    "in step " + NumberFormats.count(dice.step()) + ", " + plan.stage.title(plan.number), first.cell);
        }
    }
}
