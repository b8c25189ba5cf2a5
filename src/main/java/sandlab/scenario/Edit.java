package sandlab.scenario;

/** Something that is done at the start of a step: part of a scenario's event, or a user's change. */
public record Edit(int step, EditAction action) {}
