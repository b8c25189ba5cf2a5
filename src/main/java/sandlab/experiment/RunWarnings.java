package sandlab.experiment;

import java.util.ArrayList;
import java.util.List;
import sandlab.sim.Simulation;
import sandlab.text.NumberFormats;

/** Shortens the warnings of a run for a reader. One event can cause thousands of them. */
public final class RunWarnings {
    private static final int MAX_LISTED = 10;

    private RunWarnings() {}

    /** Returns the first warnings of a run, and a line that counts the others. */
    public static List<String> of(Simulation run) {
        List<String> all = run.warnings();
        List<String> listed = new ArrayList<>(all.subList(0, Math.min(all.size(), MAX_LISTED)));
        if (all.size() > MAX_LISTED) {
            listed.add("The run has " + NumberFormats.count(all.size()) + " such warnings in all");
        }
        return listed;
    }
}
