package sandlab.scenario;

/** A change that is made at the start of a step, by an event of the scenario or by the user. */
public record Edit(int step, EditAction action) {}
