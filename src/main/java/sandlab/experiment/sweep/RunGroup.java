package sandlab.experiment.sweep;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
        return ofEach(byCombination.values());
    }

    /** Returns a group for each list of runs. They are summarised together, to find out which measures are a yes or no. */
    static List<RunGroup> ofEach(Collection<List<RunOutcome>> lists) {
        List<RunGroup> groups = lists.stream().map(RunGroup::summarised).toList();
        Set<String> yesOrNo = groups.stream()
                .flatMap(group -> group.estimates.keySet().stream())
                .distinct()
                .filter(measure -> Estimate.areOfYesOrNo(
                        groups.stream().map(group -> group.estimate(measure)).toList()))
                .collect(Collectors.toSet());
        groups.forEach(group -> yesOrNo.forEach(
                measure -> group.estimates.computeIfPresent(measure, (any, estimate) -> estimate.asYesOrNo())));
        return groups;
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

    /** Returns the mean of a measure, and how it depends on each seed that has a value. */
    Jackknife bySeed(String measure) {
        Map<Long, Jackknife.Part> parts = new HashMap<>();
        outcomes.stream()
                .filter(outcome -> !Double.isNaN(outcome.result(measure)))
                .forEach(outcome -> parts.put(outcome.run().seed(), new Jackknife.Part(outcome.result(measure), 1)));
        return Jackknife.ofParts(parts);
    }

    private static RunGroup summarised(List<RunOutcome> outcomes) {
        Map<String, Estimate> estimates = new LinkedHashMap<>();
        for (String measure : outcomes.get(0).measures().keySet()) {
            estimates.put(measure, Estimate.of(outcomes.stream().mapToDouble(outcome -> outcome.result(measure))));
        }
        return new RunGroup(outcomes, estimates);
    }
}
