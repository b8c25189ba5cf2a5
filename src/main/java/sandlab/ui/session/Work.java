package sandlab.ui.session;

import java.util.List;
import sandlab.io.ScenarioDocument;
import sandlab.scenario.Edit;

/** What the user has made: a scenario, and edits in the order of their steps. */
record Work(ScenarioDocument document, List<Edit> edits) {
    Work {
        edits = List.copyOf(edits);
    }

    /** One document that gives the same run. */
    ScenarioDocument merged() {
        return document.withEvents(edits, document.scenario().materials());
    }

    /** The edits go along by way of their written form, which names materials, and refuses any that no longer fit. */
    Work carriedTo(ScenarioDocument other) {
        List<Edit> all = other.withEvents(edits, document.scenario().materials())
                .scenario()
                .events();
        return new Work(other, all.subList(all.size() - edits.size(), all.size()));
    }
}
