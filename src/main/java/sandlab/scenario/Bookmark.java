package sandlab.scenario;

/** A step that the user has marked on the timeline. */
public record Bookmark(int step, String name) {}
