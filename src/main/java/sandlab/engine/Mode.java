package sandlab.engine;

import java.util.Set;
import java.util.stream.Stream;
import sandlab.engine.array.ArrayKernel;
import sandlab.engine.bitwise.BitwiseKernel;
import sandlab.engine.kernel.Kernel;
import sandlab.rule.Rules;

/** A way to compute the automaton. Every mode gives the same cells. They are listed from slowest to fastest. */
@SuppressWarnings("ImmutableEnumChecker") // Neither a factory nor a set of abilities ever changes.
public enum Mode {
    /** Visits every cell in every step. The other modes are tested against this one. */
    NAIVE(ArrayKernel::new, Ability.MOVES_IN_PLACE, Ability.WORKS_IN_CHUNKS),
    /** Visits one rectangle in each chunk, around the cells that have changed or could change. */
    DIRTY_RECT(ArrayKernel::new, Ability.SLEEPS, Ability.MOVES_IN_PLACE, Ability.WORKS_IN_CHUNKS),
    /** Visits rectangles as dirty-rect does, but computes 64 cells with each operation. */
    BITWISE(BitwiseKernel::new, Ability.SLEEPS);

    public enum Ability {
        /** It skips the cells that cannot change. */
        SLEEPS,
        /** It can compute the in-place scheme. There each move depends on the one before, so cells must take turns. */
        MOVES_IN_PLACE,
        /** It works in the user's chunks, in checkerboard passes. A mode without this works in tiles of its own. */
        WORKS_IN_CHUNKS
    }

    final Kernel.Factory kernel;
    private final Set<Ability> abilities;

    Mode(Kernel.Factory kernel, Ability... abilities) {
        this.kernel = kernel;
        this.abilities = Set.of(abilities);
    }

    public static Mode fastestFor(Rules.Scheme scheme) {
        return Stream.of(values())
                .filter(mode -> mode.serves(scheme))
                .max(Mode::compareTo)
                .orElseThrow();
    }

    public boolean has(Ability ability) {
        return abilities.contains(ability);
    }

    /** Whether this mode can compute the scheme. */
    public boolean serves(Rules.Scheme scheme) {
        return scheme == Rules.Scheme.DOUBLE_BUFFERED || has(Ability.MOVES_IN_PLACE);
    }
}
