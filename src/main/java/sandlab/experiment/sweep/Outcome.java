package sandlab.experiment.sweep;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** How one run ended: with a record, or else with an error. */
public record Outcome(Plan.Run run, Optional<RunRecord> record, String error) {
    /** Returns the records of the runs that did not fail. */
    static Stream<RunRecord> records(List<Outcome> outcomes) {
        return outcomes.stream().flatMap(outcome -> outcome.record.stream());
    }

    public boolean failed() {
        return record.isEmpty();
    }

    /** Its last step, its probes and its timings, by column. */
    public Map<String, Double> measures() {
        Map<String, Double> measures = new LinkedHashMap<>();
        record.ifPresent(done -> {
            measures.putAll(done.readings());
            measures.putAll(done.timings());
            measures.put("step", (double) done.step());
        });
        return measures;
    }
}
