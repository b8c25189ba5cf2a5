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

/** One version of the user's work: a scenario, and edits sorted by step. */
public record UserWork(ScenarioDocument document, List<Edit> edits) {
    public UserWork {
        edits = List.copyOf(edits);
    }

    /** Returns one document that gives the same run, with the edits added as events. */
    public ScenarioDocument toDocument() {
        return document.withEvents(edits, document.scenario().materials());
    }

    /** Returns a copy that releases all held bodies and keys, at {@code step} or at the last edit if that is later. */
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

    /**
     * Moves the edits to another document. They are written as text and parsed again, which matches materials by name
     * and rejects any edit that is no longer valid.
     */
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
                    "this change removes something that your edits use. Keep it in the scenario, or first choose"
                            + " Edit > Remove all my edits. Details: "
                            + e.problems().get(0).message());
        }
    }
}
