package sandlab.material;

import java.util.OptionalInt;

/**
 * When a cell of one material meets another, it turns into {@code becomes}. Materials are given by id.
 *
 * @param chance for each such cell in each step, however many neighbours it meets
 * @param otherBecomes what one neighbour that it meets turns into, if this reaction is two-sided
 */
public record Reaction(int cell, int meets, Where where, double chance, int becomes, OptionalInt otherBecomes) {
    public static final int MAX_COUNT = 4096;

    public enum Where {
        BELOW,
        /** On any of the four sides. */
        TOUCHING
    }

    public boolean isTwoSided() {
        return otherBecomes.isPresent();
    }

    /** A reaction that never happens or changes nothing must not keep cells awake. */
    public boolean hasEffect() {
        return chance > 0 && (becomes != cell || otherBecomes.orElse(meets) != meets);
    }
}
