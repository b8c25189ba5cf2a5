package sandlab.scenario;

import java.util.List;
import java.util.Map;

/**
 * The world as it was on screen when a scenario was saved. From its step on, the window and the page show this world, even
 * if today's model would make another one from the scenario.
 *
 * @param recipe the scenario that it was made from
 */
public record SavedWorld(Scenario recipe, Checkpoint state) {
    public int step() {
        return state.step();
    }

    /** Whether this world belongs to a scenario. It does not after a change to the rules, or to an edit before its step. Nor does it if a new probe needs a count that the world has not stored. */
    public boolean belongsTo(Scenario scenario) {
        Map<String, List<Long>> counts = state.snapshot().orElseThrow().counts();
        return recipe.isSameUntil(step(), scenario)
                && scenario.storedProbes().stream()
                        .allMatch(probe -> counts.containsKey(probe.countKey(scenario.materials())));
    }
}
