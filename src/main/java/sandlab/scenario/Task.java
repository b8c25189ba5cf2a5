package sandlab.scenario;

import java.util.List;
import sandlab.text.NumberFormats;

/**
 * Homework: goals that a student must reach by changing the scenario.
 *
 * @param text the instructions. They may be empty
 * @param mayChange the paths, written as in an override, at which an answer may differ from the task's file
 */
public record Task(String text, List<String> mayChange, List<Goal> goals) {
    /** Limits on one column of the probes at one step. A limit that the goal does not have is infinite. */
    public record Goal(String name, int step, String probe, double atLeast, double atMost) {
        /** A value that does not exist is NaN, and meets no goal. */
        public boolean isMetBy(double value) {
            return value >= atLeast && value <= atMost;
        }

        /** Says in a sentence what the goal asks for. */
        public String describe() {
            return name + ": " + probe + " must be " + limits() + " at step " + NumberFormats.count(step) + ".";
        }

        /** Returns words such as "at least 5" or "from 2 to 3". */
        public String limits() {
            if (Double.isInfinite(atMost)) {
                return "at least " + NumberFormats.plain(atLeast);
            } else if (Double.isInfinite(atLeast)) {
                return "at most " + NumberFormats.plain(atMost);
            }
            return atLeast == atMost
                    ? "exactly " + NumberFormats.plain(atLeast)
                    : "from " + NumberFormats.plain(atLeast) + " to " + NumberFormats.plain(atMost);
        }
    }
}
