package sandlab.json;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import sandlab.formula.Term;
import sandlab.text.NumberFormats;

/** Says what the names in one formula mean, and notes which of them it uses. This class knows the parameters and other plain variables. */
class Vocabulary {
    static final List<String> COUNTS = List.of("count4", "count8");

    /** A sum over neighbours repeats its argument, and so does a chain of comparisons. So a short text can have many leaves. */
    private static final int MAX_LEAVES = 1000;

    private static final List<String> ONLY_ABOUT_CELLS = List.of("laplace", "sum4", "sum8", "is", "random");

    final Map<String, Double> parameters;
    final Set<String> usedNames = new LinkedHashSet<>();
    final Set<Formula.Count> counts = new LinkedHashSet<>();
    private final Set<String> otherNames;
    private final List<String> materials;

    /** {@code materials} are the names that the formula may count among a cell's neighbours. It is empty if the formula is about no cell. */
    Vocabulary(Map<String, Double> parameters, Set<String> otherNames, List<String> materials) {
        this.parameters = parameters;
        this.otherNames = otherNames;
        this.materials = materials;
    }

    /** Returns a term, or throws if it is too large to compute quickly. */
    static Term limited(Term term) {
        if (term.leaves().size() > MAX_LEAVES) {
            throw new IllegalArgumentException("written out in full, this formula has more than "
                    + NumberFormats.count(MAX_LEAVES) + " numbers and names; split it into two stages");
        }
        return term;
    }

    int maxLength() {
        return 400;
    }

    boolean knows(String name) {
        return parameters.containsKey(name) || otherNames.contains(name);
    }

    /** The names of the functions that {@link #call} knows. */
    List<String> functions() {
        return materials.isEmpty() ? List.of() : COUNTS;
    }

    /** Returns the term of a name that starts at some position of the text. Throws if the name is unknown. */
    Term variable(String name, int start) {
        if (!knows(name)) {
            throw new IllegalArgumentException(Spelling.quote(name) + " is unknown; " + hintFor(name));
        }
        usedNames.add(name);
        return new Term.Variable(name);
    }

    /** Reads a call whose opening bracket has just been read. Returns empty if there is no such function. */
    Optional<Term> call(String function, int start, Arithmetic parser) {
        if (ONLY_ABOUT_CELLS.contains(function)) {
            throw new IllegalArgumentException(Spelling.quote(function)
                    + " can be used only in \"set\", in a rule's \"if\", and in the probe \"value\"");
        } else if (!COUNTS.contains(function)) {
            return Optional.empty();
        } else if (materials.isEmpty()) {
            throw new IllegalArgumentException(
                    Spelling.quote(function)
                            + " counts the neighbours of a cell, so only a formula about a cell can use it, such as a rule's chance");
        }
        var count = new Formula.Count(function.equals("count4") ? 4 : 8, material(function, parser.tokens));
        counts.add(count);
        return Optional.of(new Term.Variable(count.toString()));
    }

    /** Reads the name of a material, and the closing bracket after it. */
    final String material(String function, FormulaTokens tokens) {
        String name = tokens.takeName().orElseThrow(() -> tokens.expected("the name of a material"));
        if (!tokens.skip(")")) {
            throw tokens.expected("\")\", or single quotes around a name that is not a plain word, as in " + function
                    + "('red-sand'),");
        }
        return materials.stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(Spelling.quote(name) + " is not a material; "
                        + (name.length() == 1
                                ? "use the name of a material, and not its symbol"
                                : Spelling.suggest(name, materials))));
    }

    String hintFor(String unknown) {
        if (unknown.equals(Term.STEP)) {
            return "this value is fixed for the whole run, and only the formulas of a stage, a probe or a plot can use the step";
        }
        List<String> known = Stream.concat(parameters.keySet().stream(), otherNames.stream())
                .distinct()
                .toList();
        return known.stream()
                .filter(column -> column.startsWith(unknown + "."))
                .findFirst()
                .map(column -> "this probe has several columns, such as " + Spelling.quote(column))
                .orElseGet(() -> known.isEmpty() ? "the scenario has no parameters" : Spelling.suggest(unknown, known));
    }
}
