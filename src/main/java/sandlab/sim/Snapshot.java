package sandlab.sim;

import java.util.List;
import sandlab.scenario.Edit;
import sandlab.scenario.Moment;

/** A moment of a simulation, with every edit that it had logged, past and to come. */
public record Snapshot(Moment moment, List<Edit> edits) {
    /** The same moment with another future. The edits before its step must be the same as they were. */
    public Snapshot withEdits(List<Edit> newEdits) {
        return new Snapshot(moment, newEdits);
    }
}
