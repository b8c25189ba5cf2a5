package sandlab.json;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import sandlab.formula.Term;

/** A formula that is computed later, with the values of its variables. Its parameters are already known. Thread-safe. */
public final class Formula implements ToDoubleFunction<Map<String, Double>> {
    /** The number of a cell's 4 or 8 neighbours that have a material. Its text is the name of its variable. */
    public record Count(int neighbours, String material) {
        @Override
        public String toString() {
            return "count" + neighbours + "(" + (FormulaTokens.isWord(material) ? material : "'" + material + "'")
                    + ")";
        }
    }

    private final String text;
    private final Term term;
    private final Set<String> names;
    private final List<Count> counts;
    private final Map<String, Double> parameters = new TreeMap<>();

    /** @throws IllegalArgumentException with a message for the user, if the text is malformed or has unknown names */
    Formula(String text, Vocabulary vocabulary) {
        this.text = text;
        term = Arithmetic.parse(text, vocabulary);
        names = vocabulary.usedNames;
        counts = List.copyOf(vocabulary.counts);
        names.stream()
                .filter(vocabulary.parameters::containsKey)
                .forEach(name -> parameters.put(name, vocabulary.parameters.get(name)));
    }

    /** Returns the result, or NaN if there is none. */
    @Override
    public double applyAsDouble(Map<String, Double> variables) {
        return term.evaluate(leaf -> numberOf(leaf, variables), false);
    }

    /** Returns the result if the variables that are left out do not matter, as in {@code 0 * exp(-step)}. Otherwise it returns NaN. */
    public double withUnknowns(Map<String, Double> known) {
        return term.evaluate(leaf -> numberOf(leaf, known), true);
    }

    private double numberOf(Term leaf, Map<String, Double> variables) {
        String name = ((Term.Variable) leaf).name();
        return variables.getOrDefault(name, parameters.getOrDefault(name, Double.NaN));
    }

    /** The parameters and other variables that the formula uses, apart from its {@link #counts}. */
    public Set<String> names() {
        return names;
    }

    public List<Count> counts() {
        return counts;
    }

    /** The value of each parameter that the formula uses, in the order of their names. */
    public Map<String, Double> parameters() {
        return Collections.unmodifiableMap(parameters);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Formula formula && text.equals(formula.text) && parameters.equals(formula.parameters);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    /** The formula as it was written. */
    @Override
    public String toString() {
        return text;
    }
}
