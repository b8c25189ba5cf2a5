package sandlab.sim;

import java.util.List;
import sandlab.scenario.Edit;
import sandlab.snapshot.Snapshot;

/** A moment of a simulation, with every edit that it had logged, past and to come. */
public record SnapshotWithEdits(Snapshot snapshot, List<Edit> edits) {}
