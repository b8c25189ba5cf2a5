package sandlab.rule.stage;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Topology;
import sandlab.material.Material;

/**
 * Finds the counts of neighbours with which a rule can match. Only for those must its chance be from 0 to 1. For example,
 * {@code count4(sick) / 2} is a valid chance in a world of one row, and {@code 1 / count4(sick)} is valid if the picture has a sick neighbour.
 */
public final class PossibleCounts {
    /** Stands for any material that the chance does not count. */
    private static final int OTHER = Material.WALL;

    private final List<Neighbours> inputs;
    private final Topology topology;

    /** The materials that the chance counts. */
    private final BitSet counted = new BitSet();

    /** Each input must count one material, among four or eight neighbours. */
    public PossibleCounts(List<Neighbours> inputs, Topology topology) {
        this.inputs = inputs;
        this.topology = topology;
        inputs.forEach(input -> counted.or(input.materials()));
    }

    /** Returns every combination of the inputs' counts that can occur. It may hold some that cannot. */
    public Set<List<Integer>> where(List<Variant> variants, List<Count> counts) {
        List<Point> corners = Neighbours.EIGHT.stream()
                .filter(place -> !Neighbours.FOUR.contains(place))
                .toList();
        Set<List<Integer>> found = new HashSet<>();
        for (Variant variant : variants) {
            Set<List<Integer>> atCorners = fillings(corners, variant);
            for (List<Integer> four : fillings(Neighbours.FOUR, variant)) {
                for (List<Integer> diagonal : atCorners) {
                    List<Integer> eight = new ArrayList<>(four);
                    eight.addAll(diagonal);
                    Function<Neighbours, List<Integer>> seenBy = some -> some.size() == four.size() ? four : eight;
                    if (counts.stream().allMatch(count -> canPass(count, seenBy.apply(count.of())))) {
                        found.add(inputs.stream()
                                .map(input -> countOf(input, seenBy.apply(input)))
                                .toList());
                    }
                }
            }
        }
        return found;
    }

    /** Returns each way to fill some places with materials. The order does not matter to a count, so each list is sorted. */
    private Set<List<Integer>> fillings(List<Point> places, Variant variant) {
        Set<List<Integer>> fillings = Set.of(List.of());
        for (Point place : places) {
            Set<Integer> choices = choicesAt(place, variant);
            fillings = fillings.stream()
                    .flatMap(some -> choices.stream()
                            .map(one -> Stream.concat(some.stream(), Stream.of(one))
                                    .sorted()
                                    .toList()))
                    .collect(Collectors.toSet());
        }
        return fillings;
    }

    private Set<Integer> choicesAt(Point place, Variant variant) {
        Rect world = topology.world();
        boolean isBeyondEdge = (place.x() != 0
                        && world.width() == 1
                        && !topology.edges().wrapsX())
                || (place.y() != 0 && world.height() == 1 && !topology.edges().wrapsY());
        return IntStream.rangeClosed(0, Material.WALL)
                .filter(id -> !isBeyondEdge
                        || id == Material.WALL
                        || (id == Material.EMPTY && topology.edges().anyOpen()))
                .filter(id -> variant.accepts(place, id))
                .mapToObj(id -> counted.get(id) ? id : OTHER)
                .collect(Collectors.toSet());
    }

    private boolean canPass(Count count, List<Integer> around) {
        int least = countOf(count.of(), around);
        boolean countsOthers = !count.of().materials().stream().allMatch(counted::get);
        int next = count.allowed().nextSetBit(least);
        return next >= 0 && next <= least + (countsOthers ? Collections.frequency(around, OTHER) : 0);
    }

    private static int countOf(Neighbours neighbours, List<Integer> around) {
        return (int) around.stream().filter(neighbours.materials()::get).count();
    }
}
