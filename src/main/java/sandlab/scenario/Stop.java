package sandlab.scenario;

import java.util.List;

/** What ends a headless run before its last step: rest, or any of some limits. */
public record Stop(boolean atRest, List<Limit> limits) {
    public static final Stop NEVER = new Stop(false, List.of());

    /** Reached when a probe's column is at least, or else at most, a value. */
    public record Limit(String column, boolean upper, double value) {
        public boolean isReachedBy(double reading) {
            return upper ? reading >= value : reading <= value;
        }
    }
}
