package sandlab.rule.stage;

import java.util.List;
import java.util.stream.Stream;
import sandlab.formula.CellFormula;
import sandlab.grid.Point;

/**
 * A rule that the user has drawn. Where its first picture matches the cells, they change to its second picture.
 *
 * @param variants the rule as it was drawn, and then the mirrored and turned copies that its symmetry adds
 * @param counts tests on the four or eight neighbours of the anchor, which must all pass. Drawn neighbours turn with the pictures, so
 *     their counts belong to each variant
 * @param enabled false if the user has switched the rule off
 */
public record PictureRule(String name, List<Variant> variants, List<Count> counts, RuleChance chance, boolean enabled) {
    /** The largest width and height of a picture. */
    public static final int MAX_SIDE = 7;

    /** How messages name the rule, given its position in its stage, as in {@code rule 2 (birth)}. */
    public String title(int position) {
        return "rule " + (position + 1) + (name.isEmpty() ? "" : " (" + name + ")");
    }

    /** Whether the rule can ever change a cell. If not, it is ignored, so that it keeps no cell awake. */
    public boolean isActive() {
        return enabled && chance.canEverHappen();
    }

    /** The formulas of the rule as it was drawn. */
    public RuleFormulas formulas() {
        return variants.get(0).formulas();
    }

    /** All places that the rule reads, relative to its anchor. */
    public Stream<Point> placesRead() {
        Stream<Neighbours> neighbours = Stream.concat(
                Stream.concat(counts.stream(), variants.stream().flatMap(variant -> variant.counts().stream()))
                        .map(Count::of),
                chance.inputs().stream().map(RuleChance.Input::neighbours));
        return Stream.of(
                        variants.stream()
                                .flatMap(variant -> variant.tests().stream())
                                .map(test -> new Point(test.dx(), test.dy())),
                        neighbours.flatMap(some -> some.offsets().stream()),
                        variants.stream()
                                .flatMap(variant -> variant.formulas().all())
                                .flatMap(CellFormula::placesRead))
                .flatMap(places -> places);
    }

    /** Whether two of the counts can never pass together. */
    public boolean hasClashingCounts() {
        return Count.clash(counts, counts)
                || Count.clash(variants.get(0).counts(), variants.get(0).counts());
    }

    /** Whether it is certain that this rule and another never match at the same anchor. */
    public boolean excludes(PictureRule other) {
        return Count.clash(counts, other.counts)
                || variants.stream().allMatch(own -> other.variants.stream().allMatch(own::excludes));
    }

    /** Whether a later rule of the same stage can never apply, because this rule always applies first. */
    public boolean hides(PictureRule later, Stage.Schedule schedule) {
        return chance.isCertain() && matchesWherever(later, schedule);
    }

    /** Whether it is certain that this rule is on, and matches wherever a later rule of the same stage does. */
    public boolean matchesWherever(PictureRule later, Stage.Schedule schedule) {
        return enabled
                && counts.stream().allMatch(count -> count.followsFrom(later.counts))
                && later.variants.stream().allMatch(other -> covers(other, schedule));
    }

    /** An attempt tries only one orientation of each rule. So there, this rule must match in each orientation of the other variant. */
    private boolean covers(Variant other, Stage.Schedule schedule) {
        int matching = variants.stream()
                .filter(own -> own.matchesWhenever(other))
                .mapToInt(Variant::orientations)
                .sum();
        return schedule.makesAttempts() ? (other.orientations() & ~matching) == 0 : matching != 0;
    }
}
