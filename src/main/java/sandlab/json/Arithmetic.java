package sandlab.json;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.apache.commons.math3.util.CombinatoricsUtils;
import sandlab.math.PortableMath;

/**
 * A formula with named variables, such as {@code 128 - neck / 2}. It can only calculate, and cannot run code. The
 * parser has one method for each line of this grammar, in which braces mean "any number of times":
 *
 * <pre>
 * sum     = product { ("+" | "-") product }
 * product = signed { ("*" | "/" | "%") signed }
 * signed  = ("+" | "-") signed | operand [ "^" signed ]
 * operand = number | variable | "(" sum ")" | call
 * call    = function "(" sum { "," sum } ")" | ("count4" | "count8") "(" material ")"
 * </pre>
 */
public final class Arithmetic {
    /** A parsed part of a formula. */
    private interface Term {
        double valueWith(Variables variables);
    }

    /** @param nanIsUnknown whether NaN stands for any number, and not for none. Then 0 times it is 0 */
    private record Variables(ToDoubleFunction<String> values, boolean nanIsUnknown) {}

    private static final int MAX_LENGTH = 400;
    private static final List<String> COUNTS = List.of("count4", "count8");
    private static final Map<String, DoubleUnaryOperator> FUNCTIONS_OF_ONE = Map.ofEntries(
            Map.entry("round", value -> Math.floor(value + 0.5)),
            Map.entry("floor", Math::floor),
            Map.entry("ceil", Math::ceil),
            Map.entry("abs", Math::abs),
            Map.entry("sqrt", Math::sqrt),
            Map.entry("exp", PortableMath::exp),
            Map.entry("log", PortableMath::log),
            Map.entry("log10", PortableMath::log10),
            Map.entry("sin", PortableMath::sin),
            Map.entry("cos", PortableMath::cos),
            Map.entry("tan", PortableMath::tan),
            Map.entry("atan", PortableMath::atan));
    private static final Map<String, DoubleBinaryOperator> FUNCTIONS_OF_TWO =
            Map.of("min", Math::min, "max", Math::max, "pow", PortableMath::pow, "choose", Arithmetic::choose);
    private static final List<String> FUNCTION_NAMES = Stream.concat(
                    FUNCTIONS_OF_ONE.keySet().stream(), FUNCTIONS_OF_TWO.keySet().stream())
            .sorted()
            .toList();

    private final FormulaTokens tokens;
    private final Set<String> parameters;
    private final Set<String> otherNames;
    private final Set<String> usedNames = new LinkedHashSet<>();
    private final List<String> materials;
    private final Set<Formula.Count> counts = new LinkedHashSet<>();
    private final Term whole;

    /**
     * Parses a formula.
     *
     * @param materials the names that it may count among a cell's neighbours. Empty if the formula is not about a cell
     * @throws IllegalArgumentException with a message for the user, if the text is malformed or has unknown names
     */
    Arithmetic(String text, Set<String> parameters, Set<String> otherNames, List<String> materials) {
        if (text.length() > MAX_LENGTH) {
            throw new IllegalArgumentException("a formula may have " + MAX_LENGTH + " characters at most");
        }
        if (text.matches("[-+]?\\d+,\\d+")) {
            throw new IllegalArgumentException(
                    "write decimals with a point, and do not separate thousands with commas");
        }
        this.parameters = parameters;
        this.otherNames = otherNames;
        this.materials = materials;
        tokens = new FormulaTokens(text);
        whole = sum();
        if (!tokens.atEnd()) {
            throw tokens.expected("an operator");
        }
    }

    /** Returns whether a formula can use {@code name} as a variable. */
    public static boolean isName(String name) {
        return FormulaTokens.isWord(name) && !name.equals("pi") && !FUNCTION_NAMES.contains(name);
    }

    /** Returns the variables that the formula uses. */
    Set<String> names() {
        return usedNames;
    }

    /** Returns the counts of neighbours that the formula uses. */
    List<Formula.Count> counts() {
        return List.copyOf(counts);
    }

    /** Returns the result, or NaN if there is none, as after a division by zero. Thread-safe. */
    double evaluate(Map<String, Double> parameterValues, Map<String, Double> otherValues) {
        return evaluate(parameterValues, otherValues, false);
    }

    /** With {@code nanIsUnknown}, a variable may be left out. The result is then NaN, unless it is known not to depend on that variable. */
    double evaluate(Map<String, Double> parameterValues, Map<String, Double> otherValues, boolean nanIsUnknown) {
        try {
            return whole.valueWith(new Variables(
                    name -> otherValues.getOrDefault(
                            name, parameterValues.getOrDefault(name, name.equals("pi") ? Math.PI : Double.NaN)),
                    nanIsUnknown));
        } catch (ArithmeticException e) {
            return Double.NaN;
        }
    }

    private Term sum() {
        Term term = product();
        while (true) {
            if (tokens.skip("+")) {
                term = apply((a, b) -> a + b, term, product());
            } else if (tokens.skip("-")) {
                term = apply((a, b) -> a - b, term, product());
            } else {
                return term;
            }
        }
    }

    private Term product() {
        Term term = signed();
        while (true) {
            if (tokens.skip("*")) {
                term = scale((a, b) -> a * b, term, signed());
            } else if (tokens.skip("/")) {
                term = scale((a, b) -> a / divisor(b), term, signed());
            } else if (tokens.skip("%")) {
                term = apply((a, b) -> PortableMath.remainder(a, divisor(b)), term, signed());
            } else {
                return term;
            }
        }
    }

    private Term signed() {
        if (tokens.skip("+")) {
            return signed();
        } else if (tokens.skip("-")) {
            return apply(value -> -value, signed());
        }
        Term base = operand();
        return tokens.skip("^") ? apply(PortableMath::pow, base, signed()) : base;
    }

    private Term operand() {
        if (tokens.atNumber()) {
            double number = Double.parseDouble(tokens.take());
            return variables -> number;
        } else if (tokens.atWord()) {
            String word = tokens.take();
            return tokens.skip("(") ? call(word) : variable(word);
        } else if (!tokens.skip("(")) {
            throw tokens.expected("a number, a name or \"(\"");
        }
        Term inside = sum();
        if (!tokens.skip(")")) {
            throw tokens.expected("an operator or \")\"");
        }
        return inside;
    }

    private Term count(String function) {
        if (materials.isEmpty()) {
            throw new IllegalArgumentException(Spelling.quote(function)
                    + " counts the neighbours of a cell, so only the chance of a stage's rule can use it");
        }
        String name = tokens.takeName().orElseThrow(() -> tokens.expected("the name of a material"));
        if (!tokens.skip(")")) {
            throw tokens.expected("\")\", or single quotes around a name that is not a plain word, as in " + function
                    + "('red-sand'),");
        }
        String material = materials.stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(Spelling.quote(name) + " is not a material; "
                        + (name.length() == 1
                                ? "use the name of a material, and not its symbol"
                                : Spelling.suggest(name, materials))));
        var count = new Formula.Count(function.equals("count4") ? 4 : 8, material);
        counts.add(count);
        String variable = count.toString();
        return variables -> variables.values.applyAsDouble(variable);
    }

    private Term call(String name) {
        if (COUNTS.contains(name)) {
            return count(name);
        } else if (!FUNCTION_NAMES.contains(name)) {
            throw new IllegalArgumentException(Spelling.quote(name) + " is not a function; the choices are "
                    + (materials.isEmpty() ? "" : String.join(", ", COUNTS) + ", ")
                    + String.join(", ", FUNCTION_NAMES));
        }
        List<Term> arguments = new ArrayList<>();
        do {
            arguments.add(sum());
        } while (tokens.skip(","));
        if (!tokens.skip(")")) {
            throw tokens.expected("an operator, \",\" or \")\"");
        }
        DoubleUnaryOperator ofOne = FUNCTIONS_OF_ONE.get(name);
        DoubleBinaryOperator ofTwo = FUNCTIONS_OF_TWO.get(name);
        if (ofOne != null && arguments.size() == 1) {
            return apply(ofOne, arguments.get(0));
        } else if (ofTwo != null && arguments.size() == 2) {
            return apply(ofTwo, arguments.get(0), arguments.get(1));
        }
        throw new IllegalArgumentException(Spelling.quote(name) + " takes "
                + (ofOne != null ? "1 argument" : "2 arguments") + ", not " + arguments.size());
    }

    private Term variable(String name) {
        if (FUNCTION_NAMES.contains(name)) {
            throw tokens.expected("\"(\" after the function " + Spelling.quote(name));
        } else if (!parameters.contains(name) && !otherNames.contains(name) && !name.equals("pi")) {
            List<String> known = Stream.concat(parameters.stream(), otherNames.stream())
                    .distinct()
                    .toList();
            throw new IllegalArgumentException(Spelling.quote(name) + " is unknown; " + hintFor(name, known));
        }
        usedNames.add(name);
        return variables -> variables.values.applyAsDouble(name);
    }

    private static String hintFor(String unknown, List<String> known) {
        if (unknown.equals("step")) {
            return "this value is fixed for the whole run, and only the chance of a stage's rule, a probe or a plot can use the step";
        }
        return known.stream()
                .filter(column -> column.startsWith(unknown + "."))
                .findFirst()
                .map(column -> "this probe has several columns, such as " + Spelling.quote(column))
                .orElseGet(() -> known.isEmpty() ? "the scenario has no parameters" : Spelling.suggest(unknown, known));
    }

    private static Term apply(DoubleUnaryOperator function, Term argument) {
        return variables -> function.applyAsDouble(argument.valueWith(variables));
    }

    private static Term apply(DoubleBinaryOperator function, Term first, Term second) {
        return variables -> function.applyAsDouble(first.valueWith(variables), second.valueWith(variables));
    }

    /** Multiplies or divides. */
    private static Term scale(DoubleBinaryOperator function, Term first, Term second) {
        return variables -> {
            double a = first.valueWith(variables);
            double b = second.valueWith(variables);
            double result = function.applyAsDouble(a, b);
            return variables.nanIsUnknown && (a == 0 || b == 0) ? 0 : result;
        };
    }

    /** Refuses zero. An infinite quotient would not be enough, because {@code min(1 / 0, 5)} would then be 5. */
    private static double divisor(double value) {
        if (value == 0) {
            throw new ArithmeticException("division by zero");
        }
        return value;
    }

    private static double choose(double n, double k) {
        if (!PortableMath.isWhole(n) || !PortableMath.isWhole(k) || n > 1000) {
            return Double.NaN;
        }
        return k < 0 || k > n ? 0 : CombinatoricsUtils.binomialCoefficientDouble((int) n, (int) k);
    }
}
