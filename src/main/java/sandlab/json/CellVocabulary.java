package sandlab.json;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import sandlab.formula.CellFormula;
import sandlab.formula.Operator;
import sandlab.formula.Source;
import sandlab.formula.Term;
import sandlab.grid.CellStore;
import sandlab.grid.Dice;
import sandlab.grid.Point;
import sandlab.material.Heat;
import sandlab.material.Material;
import sandlab.math.PortableMath;

/** The names in a formula about a cell: its values and those of its neighbours, its material, its place, and random numbers. */
final class CellVocabulary extends Vocabulary {
    private static final List<String> SUMS = List.of("laplace", "sum4", "sum8");

    /** The outermost names and calls that have been read, in the order of the text. */
    final List<CellFormula.Word> words = new ArrayList<>();

    private final CellScope scope;
    private long lastStream;

    /** Formulas with different {@code owner}s get different random numbers. */
    CellVocabulary(Map<String, Double> parameters, CellScope scope, String owner) {
        super(
                parameters,
                Set.of(),
                scope.materials().paintable().stream().map(Material::name).toList());
        this.scope = scope;
        lastStream = Dice.mix(0, owner.hashCode());
    }

    Term parse(String text) {
        return limited(Arithmetic.parse(text, this));
    }

    @Override
    int maxLength() {
        return 1000;
    }

    @Override
    List<String> functions() {
        return Stream.of(scope.sources().keySet(), SUMS, COUNTS, List.of("is", "random"))
                .flatMap(Collection::stream)
                .toList();
    }

    @Override
    Term variable(String name, int start) {
        Source source = scope.sources().get(name);
        Term term;
        if (name.equals("x") || name.equals("y")) {
            if (knows(name)) {
                throw new IllegalArgumentException(Spelling.quote(name)
                        + " is the place of the cell here, but a parameter has this name too; rename the parameter");
            }
            term = new Term.Coordinate(name.equals("y"));
        } else if (source != null) {
            term = new Term.Read(source, 0, 0);
        } else if (name.equals(Term.STEP)) {
            term = new Term.Variable(name);
        } else {
            super.variable(name, start);
            term = new Term.Constant(Objects.requireNonNull(parameters.get(name)));
        }
        words.add(new CellFormula.Word(start, start + name.length(), term));
        return term;
    }

    @Override
    Optional<Term> call(String function, int start, Arithmetic parser) {
        if (!functions().contains(function)) {
            return Optional.empty();
        }
        Term term = switch (function) {
            case "is" -> isOf(function, parser);
            case "count4" -> sumOver(4, isOf(function, parser));
            case "count8" -> sumOver(8, isOf(function, parser));
            case "sum4" -> sumOver(4, parser.arguments(function, 1).get(0));
            case "sum8" -> sumOver(8, parser.arguments(function, 1).get(0));
            case "laplace" -> laplace(parser.arguments(function, 1).get(0));
            case "random" -> {
                parser.arguments(function, 0);
                yield new Term.Draw(++lastStream);
            }
            default -> neighbour(function, parser.arguments(function, 2));
        };
        words.removeIf(inner -> inner.start() > start);
        words.add(new CellFormula.Word(start, parser.tokens.endOfTaken(), term));
        return Optional.of(term);
    }

    @Override
    String hintFor(String unknown) {
        if (scope.materials().named(unknown).isPresent()) {
            return "to test for this material, write is(" + unknown + ")";
        } else if (functions().contains(unknown)) {
            return "it is a function, so write " + unknown + (unknown.equals("random") ? "()" : "(…)");
        } else if (unknown.equals(Heat.NAME)) {
            return Heat.HOW_TO_ADD;
        } else if (unknown.endsWith(".npy")) {
            return "to paint from a file, write \"array\": " + Spelling.quote(unknown)
                    + " beside \"set\", and use the name array in the formula";
        }
        return Spelling.suggest(
                unknown,
                Stream.of(scope.sources().keySet(), parameters.keySet(), List.of("x", "y", Term.STEP))
                        .flatMap(Collection::stream)
                        .toList());
    }

    private Term isOf(String function, Arithmetic parser) {
        var ids = new BitSet();
        ids.set(scope.materials()
                .named(material(function, parser.tokens))
                .orElseThrow()
                .id());
        return new Term.Read(new Source.OfMaterials(ids), 0, 0);
    }

    private Term neighbour(String name, List<Term> offsets) {
        double[] numbers = offsets.stream()
                .mapToDouble(offset -> offset.evaluate(varying -> Double.NaN, false))
                .toArray();
        if (!DoubleStream.of(numbers).allMatch(PortableMath::isWhole)) {
            throw new IllegalArgumentException("in " + name
                    + "(dx, dy), dx and dy must be whole numbers that are the same for all cells and steps");
        }
        checkReach(Math.max(Math.abs(numbers[0]), Math.abs(numbers[1])));
        return new Term.Read(Objects.requireNonNull(scope.sources().get(name)), (int) numbers[0], (int) numbers[1]);
    }

    private static Term laplace(Term term) {
        return limited(Operator.SUBTRACT.of(sumOver(4, term), Operator.MULTIPLY.of(new Term.Constant(4), term)));
    }

    /**
     * Adds up what a term gives at the 4 or 8 neighbours. Opposite neighbours are added first, and then those sums in pairs. So a mirrored or
     * turned world is rounded in the same way, and stays symmetric.
     */
    private static Term sumOver(int neighbours, Term term) {
        if (term.leaves().stream().anyMatch(leaf -> leaf instanceof Term.Draw || leaf instanceof Term.Coordinate)) {
            throw new IllegalArgumentException(
                    "a sum over neighbours cannot use x, y or random(); put that part into a value, in an earlier stage");
        }
        Function<Point, Term> pair =
                to -> Operator.ADD.of(shifted(term, to.x(), to.y()), shifted(term, -to.x(), -to.y()));
        Term sides = Operator.ADD.of(pair.apply(new Point(1, 0)), pair.apply(new Point(0, 1)));
        return limited(
                neighbours == 4
                        ? sides
                        : Operator.ADD.of(
                                sides, Operator.ADD.of(pair.apply(new Point(1, 1)), pair.apply(new Point(1, -1)))));
    }

    private static Term shifted(Term term, int dx, int dy) {
        return term.transformed(at -> {
            checkReach(Math.max(Math.abs(at.x() + dx), Math.abs(at.y() + dy)));
            return new Point(at.x() + dx, at.y() + dy);
        });
    }

    private static void checkReach(double distance) {
        if (distance > CellStore.MAX_REACH) {
            throw new IllegalArgumentException("this formula reads too far: it may read cells that are up to "
                    + CellStore.MAX_REACH + " cells away, in x and in y");
        }
    }
}
