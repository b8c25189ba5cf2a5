package sandlab.json;

import java.util.EmptyStackException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.objecthunter.exp4j.Expression;
import net.objecthunter.exp4j.ExpressionBuilder;
import net.objecthunter.exp4j.function.Function;
import net.objecthunter.exp4j.function.Functions;
import org.apache.commons.math3.util.CombinatoricsUtils;

/** A formula with named variables, such as {@code 128 - neck / 2}. It can only calculate, and cannot run code. */
public final class Arithmetic {
    private static final int MAX_LENGTH = 400;
    private static final Function[] FUNCTIONS = {
        function("min", 2, values -> Math.min(values[0], values[1])),
        function("max", 2, values -> Math.max(values[0], values[1])),
        function("round", 1, values -> Math.floor(values[0] + 0.5)),
        function("choose", 2, values -> choose(values[0], values[1]))
    };

    /** The functions that a formula may call. The library's other functions are refused. */
    private static final List<String> FUNCTION_NAMES = List.of(
            "min", "max", "round", "floor", "ceil", "abs", "sqrt", "pow", "exp", "log", "log10", "sin", "cos", "tan",
            "atan", "choose");

    /** Matches a name (group 1) and, if the name is called as a function, the opening bracket (group 2). */
    private static final Pattern NAME_OR_CALL = Pattern.compile("(?<![\\w.])([\\p{L}_][\\p{L}\\w.]*+)(\\s*\\()?");

    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\w.]*");

    private final String text;
    private final Expression compiled;

    /** @throws IllegalArgumentException with a message for the user, if the text is malformed or has unknown names */
    Arithmetic(String text, Set<String> names) {
        this.text = text;
        if (text.length() > MAX_LENGTH) {
            throw new IllegalArgumentException("a formula may have " + MAX_LENGTH + " characters at most");
        }
        if (text.matches("[-+]?\\d+,\\d+")) {
            throw new IllegalArgumentException(
                    "write decimals with a point, and do not separate thousands with commas");
        }
        NAME_OR_CALL.matcher(text).results().forEach(word -> checkKnown(word.group(1), word.group(2) != null, names));
        try {
            Set<String> variables = names.stream().filter(Arithmetic::isName).collect(Collectors.toSet());
            compiled = new ExpressionBuilder(text)
                    .variables(variables)
                    .functions(FUNCTIONS)
                    .implicitMultiplication(false)
                    .build();
            // Some mistakes, such as empty brackets, are found only when the formula is evaluated.
            evaluate(Map.of());
        } catch (IllegalArgumentException | EmptyStackException e) {
            throw malformed(e);
        }
        if (!compiled.validate(false).isValid()) {
            throw malformed(new IllegalArgumentException(text));
        }
    }

    /** Returns whether a formula can use {@code name} as a variable. */
    public static boolean isName(String name) {
        return NAME.matcher(name).matches()
                && !name.equals("pi")
                && Functions.getBuiltinFunction(name) == null
                && !FUNCTION_NAMES.contains(name);
    }

    Set<String> names() {
        return compiled.getVariableNames();
    }

    /** Returns the result, or NaN if there is none, as after a division by zero. Thread-safe. */
    double evaluate(Map<String, Double> values) {
        var copy = new Expression(compiled);
        names().forEach(name ->
                copy.setVariable(name, values.getOrDefault(name, name.equals("pi") ? Math.PI : Double.NaN)));
        try {
            return copy.evaluate();
        } catch (ArithmeticException e) {
            return Double.NaN;
        }
    }

    @Override
    public String toString() {
        return text;
    }

    private static void checkKnown(String word, boolean isFunction, Set<String> names) {
        if (isFunction && !FUNCTION_NAMES.contains(word)) {
            throw new IllegalArgumentException(
                    Spelling.quote(word) + " is not a function; the choices are " + String.join(", ", FUNCTION_NAMES));
        } else if (!isFunction && !names.contains(word) && !word.equals("pi")) {
            throw new IllegalArgumentException(Spelling.quote(word) + " is unknown"
                    + (names.isEmpty() ? "; the scenario has no parameters" : "; " + Spelling.suggest(word, names)));
        }
    }

    private static IllegalArgumentException malformed(RuntimeException cause) {
        return new IllegalArgumentException("this is not a valid formula; an example is \"128 - neck / 2\"", cause);
    }

    private static double choose(double n, double k) {
        boolean whole = n == Math.rint(n) && k == Math.rint(k) && n <= 1000;
        return !whole
                ? Double.NaN
                : k < 0 || k > n ? 0 : CombinatoricsUtils.binomialCoefficientDouble((int) n, (int) k);
    }

    private static Function function(String name, int arguments, ToDoubleFunction<double[]> body) {
        return new Function(name, arguments) {
            @Override
            public double apply(double... values) {
                return body.applyAsDouble(values);
            }
        };
    }
}
