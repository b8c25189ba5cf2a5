package sandlab.io.json;

import java.util.EmptyStackException;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.objecthunter.exp4j.Expression;
import net.objecthunter.exp4j.ExpressionBuilder;
import net.objecthunter.exp4j.function.Function;
import net.objecthunter.exp4j.function.Functions;
import org.apache.commons.math3.util.CombinatoricsUtils;

/** A formula over named numbers. It can do nothing but calculate. */
public final class Arithmetic {
    private static final int LONGEST = 400;
    private static final Function[] FUNCTIONS = {
        function("min", 2, values -> Math.min(values[0], values[1])),
        function("max", 2, values -> Math.max(values[0], values[1])),
        function("round", 1, values -> Math.floor(values[0] + 0.5)),
        function("choose", 2, values -> choose(values[0], values[1]))
    };

    private final String text;
    private final Expression compiled;

    /** @throws IllegalArgumentException with words for the user, if it is malformed or uses any other name */
    Arithmetic(String text, Set<String> names) {
        this.text = text;
        if (text.length() > LONGEST) {
            throw new IllegalArgumentException("arithmetic may have " + LONGEST + " characters at most");
        }
        Matcher words =
                Pattern.compile("(?<![\\w.])[\\p{L}_][\\p{L}\\w.]*+(?!\\s*\\()").matcher(text);
        while (words.find()) {
            if (!names.contains(words.group()) && !words.group().equals("pi")) {
                throw new IllegalArgumentException(Spelling.quote(words.group()) + " is unknown"
                        + (names.isEmpty()
                                ? ", since there are no parameters"
                                : "; " + Spelling.suggest(words.group(), names)));
            }
        }
        try {
            Set<String> named = names.stream().filter(Arithmetic::isName).collect(Collectors.toSet());
            compiled = new ExpressionBuilder(text)
                    .variables(named)
                    .functions(FUNCTIONS)
                    .implicitMultiplication(false)
                    .build();
            // Some malformed text, such as empty brackets, shows only when it is worked out.
            evaluate(Map.of());
        } catch (IllegalArgumentException | EmptyStackException e) {
            throw malformed(e);
        }
        if (!compiled.validate(false).isValid()) {
            throw malformed(new IllegalArgumentException(text));
        }
    }

    /** Whether arithmetic can speak of something by this name. */
    public static boolean isName(String name) {
        return name.matches("[\\p{L}_][\\p{L}\\w.]*")
                && !name.equals("pi")
                && Functions.getBuiltinFunction(name) == null
                && Stream.of(FUNCTIONS).noneMatch(function -> function.getName().equals(name));
    }

    Set<String> names() {
        return compiled.getVariableNames();
    }

    /** NaN where it has no value, as when it divides by zero. Any thread may ask. */
    double evaluate(Map<String, Double> values) {
        var own = new Expression(compiled);
        names().forEach(name ->
                own.setVariable(name, values.getOrDefault(name, name.equals("pi") ? Math.PI : Double.NaN)));
        try {
            return own.evaluate();
        } catch (ArithmeticException e) {
            return Double.NaN;
        }
    }

    @Override
    public String toString() {
        return text;
    }

    private static IllegalArgumentException malformed(RuntimeException cause) {
        return new IllegalArgumentException("nor is it arithmetic such as \"128 - neck / 2\"", cause);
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
