package sandlab.session;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import sandlab.body.state.BodyCommand;
import sandlab.io.document.ScenarioDocument;
import sandlab.scenario.Edit;
import sandlab.scenario.EditAction;
import sandlab.text.InputException;
import sandlab.text.Location;

/** What the user has made: a scenario, and edits in the order of their steps. */
public record UserWork(ScenarioDocument document, List<Edit> edits) {
    public UserWork {
        edits = List.copyOf(edits);
    }

    /** One document that gives the same run. */
    public ScenarioDocument merged() {
        return document.withEvents(edits, document.scenario().materials());
    }

    /** With the orders that let go of any body or key that its edits leave held, at this step or their last. */
    UserWork withReleases(int step) {
        Set<BodyCommand> releases = new LinkedHashSet<>();
        for (Edit edit : edits) {
            if (edit.action() instanceof EditAction.OnBodies on) {
                releases.remove(on.command());
                if (on.command() instanceof BodyCommand.Hold hold) {
                    releases.add(new BodyCommand.Release(hold.body()));
                } else if (on.command() instanceof BodyCommand.Keys keys && !keys.equals(BodyCommand.Keys.NONE)) {
                    releases.add(BodyCommand.Keys.NONE);
                }
            }
        }
        int lastEdit = edits.isEmpty() ? step : edits.get(edits.size() - 1).step();
        List<Edit> all = new ArrayList<>(edits);
        releases.forEach(command -> all.add(new Edit(Math.max(step, lastEdit), new EditAction.OnBodies(command))));
        return new UserWork(document, all);
    }

    /** The edits go along by way of their written form, which names materials, and refuses any that no longer fit. */
    UserWork withDocument(ScenarioDocument other) {
        int eventCount = other.scenario().events().size();
        try {
            List<Edit> all = other.withEvents(edits, document.scenario().materials())
                    .scenario()
                    .events();
            return new UserWork(other, all.subList(eventCount, all.size()));
        } catch (InputException e) {
            throw new InputException(
                    Location.of("Your edits"),
                    "something that you painted or moved needs what this change takes away. Keep that, or first use"
                            + " Edit > Remove all my edits. In detail: "
                            + e.problems().get(0).message());
        }
    }
}
