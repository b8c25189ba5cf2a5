package sandlab.rule.stage;

import java.util.BitSet;
import java.util.List;

/**
 * Tests how many neighbours of an anchor have one of some materials.
 *
 * @param allowed the numbers of such neighbours with which the test passes
 */
public record Count(Neighbours of, BitSet allowed) {
    /** Whether this count is certain to pass wherever all of some others do. */
    boolean followsFrom(List<Count> others) {
        return allowed.cardinality() > of.size()
                || others.stream()
                        .anyMatch(other ->
                                of.equals(other.of) && other.allowed.stream().allMatch(allowed::get));
    }

    /** Whether a count of one list and a count of another can never pass together. */
    static boolean clash(List<Count> some, List<Count> others) {
        return some.stream()
                .anyMatch(one -> others.stream()
                        .anyMatch(other -> one.of.equals(other.of) && !one.allowed.intersects(other.allowed)));
    }
}
