package sandlab.rule.stage;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sandlab.grid.Point;
import sandlab.material.Material;

/**
 * The two pictures of a rule in one orientation. Positions are relative to the anchor. In a stage of blocks, they are
 * relative to the top left cell of the block.
 *
 * @param orientation such as "as drawn" or "mirrored"
 * @param orientations in which of the eight orientations an attempt uses this variant, with one bit for each
 * @param tests what the cells must be, in the reading order of the picture as it was drawn
 * @param counts the counts whose neighbours are drawn as a picture
 */
public record Variant(
        String orientation,
        int orientations,
        List<Test> tests,
        List<Count> counts,
        List<Write> writes,
        RuleFormulas formulas) {
    /** A picture can be turned in four ways, and so can its mirror image. */
    public static final int ORIENTATIONS = 8;

    /** A variant as the user has drawn it. */
    public Variant(List<Test> tests, List<Count> counts, List<Write> writes, RuleFormulas formulas) {
        this("as drawn", (1 << ORIENTATIONS) - 1, tests, counts, writes, formulas);
    }

    public boolean isUsedIn(int anyOrientation) {
        return (orientations >> anyOrientation & 1) == 1;
    }

    Variant usedIn(int others) {
        return new Variant(orientation, others, tests, counts, writes, formulas);
    }

    Variant withoutFormulas() {
        return new Variant(orientation, orientations, tests, counts, writes, RuleFormulas.NONE);
    }

    /** The cell at (dx, dy) must have one of the materials, which are given by id. */
    public record Test(int dx, int dy, BitSet materials) {}

    /**
     * The cell at (dx, dy) gets new content.
     *
     * @param source if the content is a cell that moves here, the number of the write at whose position it was
     * @param material if there is no source, the material of a new cell
     */
    public record Write(int dx, int dy, int source, int material) {
        public static final int NO_SOURCE = -1;

        public boolean moves() {
            return source != NO_SOURCE;
        }
    }

    /** The cell at the place of one write goes to the place of another. */
    public record Move(Write from, Write to) {}

    /** Returns a copy in which every position has been moved by a function. */
    public Variant transformed(String newOrientation, UnaryOperator<Point> transform) {
        Function<Test, Test> moveTest = test -> {
            Point at = transform.apply(new Point(test.dx, test.dy));
            return new Test(at.x(), at.y(), test.materials);
        };
        Function<Write, Write> moveWrite = write -> {
            Point at = transform.apply(new Point(write.dx, write.dy));
            return new Write(at.x(), at.y(), write.source, write.material);
        };
        return new Variant(
                newOrientation,
                orientations,
                tests.stream().map(moveTest).toList(),
                counts.stream()
                        .map(count -> new Count(count.of().transformed(transform), count.allowed()))
                        .toList(),
                writes.stream().map(moveWrite).toList(),
                formulas.transformed(transform));
    }

    /** Whether the first picture allows a material at a place. A place that it does not test allows any. */
    public boolean accepts(Point place, int material) {
        for (Test test : tests) {
            if (test.dx == place.x() && test.dy == place.y()) {
                return test.materials.get(material);
            }
        }
        return true;
    }

    public boolean writesAt(int dx, int dy) {
        for (int i = 0; i < writes.size(); i++) {
            if (writes.get(i).dx == dx && writes.get(i).dy == dy) {
                return true;
            }
        }
        return false;
    }

    /**
     * Returns the moves that probes and fields count. Besides the cells that move as they are, one cell may change as it
     * moves: in {@code a.} to {@code .b}, one cell is used up and one is made in another place.
     */
    List<Move> moves() {
        List<Write> usedUp = IntStream.range(0, writes.size())
                .filter(i -> writes.stream().noneMatch(write -> write.source == i))
                .mapToObj(writes::get)
                .filter(write -> overwrittenBy(write).nextSetBit(Material.EMPTY + 1) >= 0)
                .toList();
        List<Write> made = writes.stream()
                .filter(write -> !write.moves() && write.material != Material.EMPTY)
                .toList();
        List<Write> from =
                usedUp.stream().filter(write -> !made.contains(write)).toList();
        List<Write> to = made.stream().filter(write -> !usedUp.contains(write)).toList();
        return Stream.concat(
                        writes.stream().filter(Write::moves).map(write -> new Move(writes.get(write.source), write)),
                        from.size() == 1 && to.size() == 1
                                ? Stream.of(new Move(from.get(0), to.get(0)))
                                : Stream.empty())
                .filter(move -> !move.from.equals(move.to))
                .toList();
    }

    /**
     * Returns for each write the number of the write at whose place its grain was, or {@link Write#NO_SOURCE} for a new grain or an empty
     * cell. A grain that only changes its material stays the same grain.
     */
    List<Integer> origins() {
        List<Move> moves = moves();
        return writes.stream()
                .map(write -> write.moves()
                        ? write.source
                        : moves.stream()
                                .filter(move -> move.to.equals(write))
                                .map(move -> writes.indexOf(move.from))
                                .findFirst()
                                .orElse(
                                        write.material == Material.EMPTY
                                                        || moves.stream().anyMatch(move -> move.from.equals(write))
                                                ? Write.NO_SOURCE
                                                : writes.indexOf(write)))
                .toList();
    }

    /** The material that a cell has before a write, if the first picture allows only one. */
    public OptionalInt oldMaterialOf(Write write) {
        BitSet allowed = overwrittenBy(write);
        return allowed.cardinality() == 1 ? OptionalInt.of(allowed.nextSetBit(0)) : OptionalInt.empty();
    }

    /** How many more copies there are afterwards of the cell that a write overwrites: −1 if it is used up, and 0 if it moves to one place. */
    public int gainOf(int write) {
        int gain = -1;
        for (int i = 0; i < writes.size(); i++) {
            gain += writes.get(i).source == write ? 1 : 0;
        }
        return gain;
    }

    /** Returns the materials that a cell may have before a write. */
    BitSet overwrittenBy(Write write) {
        return tests.stream()
                .filter(test -> test.dx == write.dx && test.dy == write.dy)
                .findFirst()
                .orElseThrow()
                .materials;
    }

    /** What the variant tests and does, in a form that does not depend on the order of its lists. */
    Set<Object> meaning() {
        Set<Object> meaning = new HashSet<>(tests);
        meaning.addAll(counts);
        meaning.add(formulas);
        for (Write write : writes) {
            Object content = write.moves()
                    ? new Point(writes.get(write.source).dx, writes.get(write.source).dy)
                    : write.material;
            meaning.add(List.of(write.dx, write.dy, content));
        }
        return meaning;
    }

    boolean excludes(Variant other) {
        return Count.clash(counts, other.counts)
                || tests.stream()
                        .anyMatch(own -> other.tests.stream()
                                .anyMatch(test -> test.dx == own.dx
                                        && test.dy == own.dy
                                        && !test.materials.intersects(own.materials)));
    }

    boolean matchesWhenever(Variant other) {
        return formulas.condition().isEmpty()
                && counts.stream().allMatch(count -> count.followsFrom(other.counts))
                && tests.stream()
                        .allMatch(own -> other.tests.stream()
                                .anyMatch(test -> test.dx == own.dx
                                        && test.dy == own.dy
                                        && test.materials.stream().allMatch(own.materials::get)));
    }
}
