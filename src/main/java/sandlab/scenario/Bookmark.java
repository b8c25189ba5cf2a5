package sandlab.scenario;

public record Bookmark(int step, String name) {}
