package sandlab.experiment.sweep;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** How one run ended: with a record, or else with an error. */
public record Outcome(Plan.Run run, Optional<RunRecord> record, String error) {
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
