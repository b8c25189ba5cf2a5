package sandlab.session;

/** Names one of the user's rules by the position of its stage, and its position in that stage. Both start at 0. */
public record RulePlace(int stage, int rule) {}
