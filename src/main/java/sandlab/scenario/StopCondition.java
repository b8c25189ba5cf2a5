package sandlab.scenario;

import java.util.List;
import java.util.Map;

/** What ends a run without the window early: the world comes to rest, or a probe reaches a limit. */
public record StopCondition(boolean atRest, List<Limit> limits) {
    public static final StopCondition NEVER = new StopCondition(false, List.of());

    public boolean isLimitReachedBy(Map<String, Double> readings) {
        return limits.stream().anyMatch(limit -> limit.isReachedBy(readings.getOrDefault(limit.column(), Double.NaN)));
    }

    /** A limit on a probe's column. An upper limit is reached at or above the value, and a lower one at or below. */
    public record Limit(String column, boolean upper, double value) {
        boolean isReachedBy(double reading) {
            return upper ? reading >= value : reading <= value;
        }
    }
}
