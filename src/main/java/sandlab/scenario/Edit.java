package sandlab.scenario;

import java.util.List;

/** Paint that is applied at the start of a step: a scenario's event, or a user's change. */
public record Edit(int step, List<Paint> paint) {}
