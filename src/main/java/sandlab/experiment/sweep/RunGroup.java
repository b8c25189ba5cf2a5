package sandlab.experiment.sweep;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import sandlab.json.Setting;

/** The successful runs of one combination of values, which differ only in their seeds, and their statistics. */
public record RunGroup(List<RunOutcome> outcomes, Map<String, Estimate> estimates) {
    public static List<RunGroup> of(List<RunOutcome> all) {
        Map<Integer, List<RunOutcome>> byCombination = all.stream()
                .filter(outcome -> !outcome.failed())
                .collect(Collectors.groupingBy(
                        outcome -> outcome.run().combination(), TreeMap::new, Collectors.toList()));
        return byCombination.values().stream().map(RunGroup::summarised).toList();
    }

    Plan.Run first() {
        return outcomes.get(0).run();
    }

    /** Returns this group's value for a varied path, or "" if the path is not varied. */
    public String valueOf(String path) {
        return first().values().stream()
                .filter(setting -> setting.path().equals(path))
                .map(Setting::value)
                .findFirst()
                .orElse("");
    }

    public Estimate estimate(String measure) {
        return estimates.getOrDefault(measure, Estimate.NONE);
    }

    private static RunGroup summarised(List<RunOutcome> outcomes) {
        List<Map<String, Double>> rows =
                outcomes.stream().map(RunOutcome::measures).toList();
        Map<String, Estimate> estimates = new LinkedHashMap<>();
        for (String measure : rows.get(0).keySet()) {
            estimates.put(
                    measure, Estimate.of(rows.stream().mapToDouble(row -> row.getOrDefault(measure, Double.NaN))));
        }
        return new RunGroup(outcomes, estimates);
    }
}
