package sandlab.formula;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sandlab.grid.CellArrays;
import sandlab.grid.Dice;
import sandlab.grid.Edge;
import sandlab.grid.Edges;
import sandlab.grid.Point;
import sandlab.material.Material;
import sandlab.text.InputException;
import sandlab.text.Location;
import sandlab.text.NumberFormats;

/** A formula that has a result for each cell. Its parameters have been filled in. A {@link BlockEvaluator} computes it. */
public final class CellFormula {
    /** A name or a call that stands for a number, such as {@code u} or {@code laplace(u)}. It is the text from {@code start} to {@code end - 1}. */
    public record Word(int start, int end, Term term) {}

    private final String text;
    private final Term term;
    private final List<Word> words;
    private final Function<String, InputException> error;
    private final List<Term.Read> reads;
    private final boolean changesByItself;

    /** {@code error} makes an error that names the formula's place in its file. */
    public CellFormula(String text, Term term, List<Word> words, Function<String, InputException> error) {
        this.text = text;
        this.term = term;
        this.words = words;
        this.error = error;
        List<Term> leaves = term.leaves();
        reads = leaves.stream()
                .filter(Term.Read.class::isInstance)
                .map(Term.Read.class::cast)
                .toList();
        changesByItself = leaves.stream().anyMatch(leaf -> leaf instanceof Term.Variable || leaf instanceof Term.Draw);
    }

    /** A formula that is only a number. */
    public static CellFormula of(double number) {
        return new CellFormula(
                NumberFormats.plain(number),
                new Term.Constant(number),
                List.of(),
                message -> new InputException(Location.of("paint"), message));
    }

    public Term term() {
        return term;
    }

    public List<Word> words() {
        return words;
    }

    public InputException error(String message) {
        return error.apply(message);
    }

    public List<Term.Read> reads() {
        return reads;
    }

    /** The places that it reads, relative to its cell. */
    public Stream<Point> placesRead() {
        return reads.stream().map(read -> new Point(read.dx(), read.dy()));
    }

    /** Whether its result can change while no cell does, because it uses the step or a random number. */
    public boolean changesByItself() {
        return changesByItself;
    }

    /** Returns a copy with another term, and the same text. */
    public CellFormula with(Term other) {
        return new CellFormula(text, other, words, error);
    }

    /** Returns a copy for a turned or mirrored rule. */
    public CellFormula transformed(UnaryOperator<Point> transform) {
        return new CellFormula(
                text,
                term.transformed(transform),
                words.stream()
                        .map(word -> new Word(word.start, word.end, word.term.transformed(transform)))
                        .toList(),
                error);
    }

    /** Whether the result is sure to be some number everywhere in a world that has no matter, and only initial values. */
    public boolean givesInEmptySpace(float number, Edges edges) {
        boolean hasWalls = edges.all().contains(Edge.WALL);
        ToDoubleFunction<Term> known = leaf -> {
            if (leaf instanceof Term.Read read && read.source() instanceof Source.OfValue source) {
                return source.value().reading(Material.EMPTY, source.value().initial());
            } else if (leaf instanceof Term.Read read && read.source() instanceof Source.OfMaterials source) {
                return !source.ids().get(Material.EMPTY)
                        ? 0
                        : hasWalls && (read.dx() != 0 || read.dy() != 0) ? Double.NaN : 1;
            }
            return Double.NaN;
        };
        // The first result shows that the place and the step do not matter. The second is rounded as the cells are.
        var nothing = new CellArrays(1, 1, edges);
        return !Double.isNaN(term.evaluate(known, true))
                && BlockEvaluator.resultAt(term, new FormulaInput(nothing, edges, Dice.ANY, 0), 0, 0) == number;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CellFormula formula && term.equals(formula.term);
    }

    @Override
    public int hashCode() {
        return reads.size();
    }

    /** The formula as it was written. */
    @Override
    public String toString() {
        return text;
    }
}
