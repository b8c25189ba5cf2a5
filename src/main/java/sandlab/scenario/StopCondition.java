package sandlab.scenario;

import java.util.List;
import java.util.Map;

/** What ends a headless run before its last step: rest, or any of some limits. */
public record StopCondition(boolean atRest, List<Limit> limits) {
    public static final StopCondition NEVER = new StopCondition(false, List.of());

    public boolean isLimitReachedBy(Map<String, Double> readings) {
        return limits.stream().anyMatch(limit -> limit.isReachedBy(readings.getOrDefault(limit.column(), Double.NaN)));
    }

    /** Reached when a probe's column is at least, or else at most, a value. */
    public record Limit(String column, boolean upper, double value) {
        boolean isReachedBy(double reading) {
            return upper ? reading >= value : reading <= value;
        }
    }
}
