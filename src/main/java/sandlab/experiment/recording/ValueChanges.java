package sandlab.experiment.recording;

import java.util.Arrays;
import sandlab.engine.kernel.ChunkActivity;
import sandlab.grid.Rect;
import sandlab.grid.ValueGrid;
import sandlab.sim.Simulation;

/** Counts the numbers on cells that change between two looks at a run. It reads only the chunks that may have changed. */
final class ValueChanges {
    private final Simulation run;
    private ValueGrid seen = ValueGrid.NONE;
    private ChunkActivity activity;
    private long[] revisions = {};

    ValueChanges(Simulation run) {
        this.run = run;
        activity = run.activity();
        countNew();
    }

    /** Returns how many numbers differ from those at the last call. */
    long countNew() {
        ValueGrid now = run.cells().values();
        if (now.all().isEmpty()) {
            return 0;
        } else if (revisions.length == 0 || !activity.equals(run.activity())) {
            ValueGrid old = seen;
            seen = now.newBlank();
            seen.copyFrom(old, run.cells().bounds());
            activity = run.activity();
            revisions = new long[activity.layout().count()];
            Arrays.fill(revisions, -1);
        }
        long[] count = {0};
        for (int chunk = 0; chunk < revisions.length; chunk++) {
            if (revisions[chunk] != activity.revision(chunk)) {
                revisions[chunk] = activity.revision(chunk);
                Rect area = activity.layout().bounds(chunk);
                now.all()
                        .forEach(value -> area.forEachCell(
                                (x, y) -> count[0] += now.get(value, x, y) == seen.get(value, x, y) ? 0 : 1));
                seen.copyFrom(now, area);
            }
        }
        return count[0];
    }
}
