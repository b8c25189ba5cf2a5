package sandlab.experiment.sweep;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The result of one run of a sweep: a record if the run succeeded, or an error message if it failed. */
public record RunOutcome(Plan.Run run, Optional<RunRecord> record, String error) {
    /** The error of a run that has no result in the folder, and was not tried. */
    static final String MISSING = "this run has not been done";

    /** Returns the records of the runs that did not fail. */
    static Stream<RunRecord> records(List<RunOutcome> outcomes) {
        return outcomes.stream().flatMap(outcome -> outcome.record.stream());
    }

    public boolean failed() {
        return record.isEmpty();
    }

    public boolean isMissing() {
        return error.equals(MISSING);
    }

    /** Returns the probe readings, the timings and the last step, by column name. A failed run has none. */
    public Map<String, Double> measures() {
        Map<String, Double> measures = new LinkedHashMap<>();
        record.ifPresent(done -> {
            measures.putAll(done.readings());
            done.timings().forEach(measures::putIfAbsent);
            measures.put("step", (double) done.step());
        });
        return measures;
    }

    /** Returns what the run adds to the mean of a measure. That is NaN if it has no such value, or could not go on to its end. */
    double result(String measure) {
        return record.filter(RunRecord::reachedItsEnd)
                .map(done -> measure.equals("step")
                        ? done.step()
                        : done.readings().getOrDefault(measure, done.timings().getOrDefault(measure, Double.NaN)))
                .orElse(Double.NaN);
    }
}
