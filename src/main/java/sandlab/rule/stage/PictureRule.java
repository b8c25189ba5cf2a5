package sandlab.rule.stage;

import java.util.BitSet;
import java.util.List;
import sandlab.grid.Point;

/**
 * A rule that the user has drawn. Where its first picture matches the cells, they change to its second picture.
 *
 * @param variants the rule as it was drawn, and then the mirrored and turned copies that its symmetry adds
 * @param counts tests on the neighbours of the anchor, which must all pass
 * @param enabled false if the user has switched the rule off
 */
public record PictureRule(String name, List<Variant> variants, List<Count> counts, double chance, boolean enabled) {
    /** The largest width and height of a picture. */
    public static final int MAX_SIDE = 5;

    /**
     * Tests how many neighbours of the anchor have one of some materials.
     *
     * @param materials the ids of the materials that count
     * @param allowed the numbers of such neighbours with which the test passes
     * @param neighbours 8, or 4 for only the cells that share a side with the anchor
     */
    public record Count(BitSet materials, BitSet allowed, int neighbours) {
        private static final List<Point> OFFSETS = List.of(
                new Point(0, -1),
                new Point(-1, 0),
                new Point(1, 0),
                new Point(0, 1),
                new Point(-1, -1),
                new Point(1, -1),
                new Point(-1, 1),
                new Point(1, 1));

        /** The position of one neighbour, relative to the anchor. The four sides come before the four corners. */
        public static Point offset(int neighbour) {
            return OFFSETS.get(neighbour);
        }

        private boolean alwaysPasses() {
            return allowed.cardinality() > neighbours;
        }

        private boolean passesWhenever(Count other) {
            return countsTheSameAs(other) && other.allowed.stream().allMatch(allowed::get);
        }

        private boolean excludes(Count other) {
            return countsTheSameAs(other) && !allowed.intersects(other.allowed);
        }

        public boolean countsTheSameAs(Count other) {
            return materials.equals(other.materials) && neighbours == other.neighbours;
        }
    }

    /** How messages name the rule, given its position in its stage, as in {@code rule 2 (birth)}. */
    public String title(int position) {
        return "rule " + (position + 1) + (name.isEmpty() ? "" : " (" + name + ")");
    }

    /** Whether the rule can ever change a cell. If not, it is ignored, so that it keeps no cell awake. */
    public boolean isActive() {
        return enabled && chance > 0;
    }

    /** Whether two of the counts can never pass together. */
    public boolean hasClashingCounts() {
        return counts.stream().anyMatch(count -> counts.stream().anyMatch(count::excludes));
    }

    /** Whether it is certain that this rule and another never match at the same anchor. */
    public boolean excludes(PictureRule other) {
        return counts.stream().anyMatch(count -> other.counts.stream().anyMatch(count::excludes))
                || variants.stream().allMatch(own -> other.variants.stream().allMatch(own::excludes));
    }

    /** Whether a later rule of the same stage can never apply, because this rule always applies first. */
    public boolean hides(PictureRule later) {
        return enabled
                && chance >= 1
                && counts.stream()
                        .allMatch(count ->
                                count.alwaysPasses() || later.counts.stream().anyMatch(count::passesWhenever))
                && later.variants.stream()
                        .allMatch(other -> variants.stream().anyMatch(own -> own.matchesWhenever(other)));
    }
}
