package sandlab.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.objecthunter.exp4j.ExpressionBuilder;
import net.objecthunter.exp4j.function.Function;
import net.objecthunter.exp4j.operator.Operator;
import org.apache.commons.math3.util.FastMath;
import org.junit.jupiter.api.Test;

class ArithmeticTest {
    private static final Map<String, Double> VALUES = Map.of("a", 53.0, "e", -0.3, "größe.x", 7.25);
    private static final List<String> OPERANDS =
            List.of("0", "1", "2", "3", "0.29", ".5", "7.", "1e2", "25E-1", "a", "e", "größe.x", "pi");
    private static final List<String> OF_ONE =
            List.of("round", "floor", "ceil", "abs", "sqrt", "exp", "log", "log10", "sin", "cos", "tan", "atan");
    private static final List<String> OF_TWO = List.of("min", "max", "pow");

    /** In a pattern of tokens, x is a value, f a function of one argument, and g a function of two. */
    private static final Pattern ONE_VALUE =
            Pattern.compile("x[-+*/%^][-+]*x|(?<![x)])[-+]x|f\\(x\\)|g\\(x,x\\)|(?<![fg])\\(x\\)");

    private final Random random = new Random(14);

    /** The library exp4j is an independent reader of formulas. Here it calls {@link FastMath}, so that it has only one answer. */
    @Test
    void validFormulasHaveTheBitsThatExp4jGives() {
        int finite = 0;
        for (int i = 0; i < 5000; i++) {
            String text = String.join(random.nextBoolean() ? "" : " ", randomTokens(4));
            double value = parse(text).applyAsDouble(Map.of());
            assertThat(Double.valueOf(value)).as(text).isEqualTo(Double.valueOf(byExp4j(text)));
            finite += Double.isFinite(value) ? 1 : 0;
        }
        assertThat(finite).isBetween(2500, 4900);
    }

    @Test
    void aDamagedFormulaIsAcceptedOnlyIfItIsStillWellFormed() {
        List<String> extras = List.of(",", ",", "(", ")", "2", "a", "-", "*", "max", "abs");
        int accepted = 0;
        for (int i = 0; i < 10_000; i++) {
            List<String> tokens = new ArrayList<>(randomTokens(3));
            for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
                if (random.nextBoolean() && !tokens.isEmpty()) {
                    tokens.remove(random.nextInt(tokens.size()));
                } else {
                    tokens.add(random.nextInt(tokens.size() + 1), pick(extras));
                }
            }
            String text = String.join(" ", tokens);
            boolean isAccepted = isAccepted(text);
            assertThat(isAccepted).as(text).isEqualTo(reducesToOneValue(tokens));
            accepted += isAccepted ? 1 : 0;
        }
        assertThat(accepted).isBetween(300, 5000);
    }

    @Test
    void squareAndCurlyBracketsGroupAsRoundOnesDo() {
        assertThat(parse("{[1 + 2] * 3 - 1} * 2").applyAsDouble(Map.of())).isEqualTo(16);
    }

    @Test
    void theLongestFormulasFitOnTheStack() {
        assertThat(List.of("(".repeat(199) + "1" + ")".repeat(199), "-".repeat(398) + "1", "1^".repeat(199) + "1"))
                .allMatch(text -> parse(text).applyAsDouble(Map.of()) == 1);
    }

    private static Formula parse(String text) {
        return new Formula(text, new Vocabulary(VALUES, Set.of(), List.of()));
    }

    private static boolean isAccepted(String text) {
        try {
            parse(text);
            return true;
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    /** Replaces one innermost operation by a value, again and again. */
    private static boolean reducesToOneValue(List<String> tokens) {
        String pattern = tokens.stream()
                .map(token -> OPERANDS.contains(token)
                        ? "x"
                        : OF_ONE.contains(token) ? "f" : OF_TWO.contains(token) ? "g" : token)
                .collect(Collectors.joining());
        while (ONE_VALUE.matcher(pattern).find()) {
            pattern = ONE_VALUE.matcher(pattern).replaceFirst("x");
        }
        return pattern.equals("x");
    }

    private List<String> randomTokens(int depth) {
        List<List<String>> parts = switch (depth == 0 ? 0 : random.nextInt(9)) {
            case 0 -> List.of(List.of(pick(OPERANDS)));
            case 1 -> List.of(List.of(pick(List.of("-", "-", "+"))), randomTokens(depth - 1));
            case 2 -> List.of(List.of("("), randomTokens(depth - 1), List.of(")"));
            case 3 -> List.of(List.of(pick(OF_ONE), "("), randomTokens(depth - 1), List.of(")"));
            case 4 ->
                List.of(
                        List.of(pick(OF_TWO), "("),
                        randomTokens(depth - 1),
                        List.of(","),
                        randomTokens(depth - 1),
                        List.of(")"));
            default ->
                List.of(
                        randomTokens(depth - 1),
                        List.of(pick(List.of("+", "-", "*", "/", "%", "^"))),
                        randomTokens(depth - 1));
        };
        return parts.stream().flatMap(List::stream).toList();
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static double byExp4j(String text) {
        var power = new Operator("^", 2, false, Operator.PRECEDENCE_POWER) {
            @Override
            public double apply(double... values) {
                // A base that has no result is a mistake, also if the exponent is 0.
                return Double.isNaN(values[0]) ? Double.NaN : FastMath.pow(values[0], values[1]);
            }
        };
        try {
            return new ExpressionBuilder(text)
                    .variables(VALUES.keySet())
                    .operator(power)
                    .functions(
                            function("min", 2, values -> Math.min(values[0], values[1])),
                            function("max", 2, values -> Math.max(values[0], values[1])),
                            function("pow", 2, power::apply),
                            function("round", 1, values -> Math.floor(values[0] + 0.5)),
                            function("exp", 1, values -> FastMath.exp(values[0])),
                            function("log", 1, values -> FastMath.log(values[0])),
                            function("log10", 1, values -> FastMath.log10(values[0])),
                            function("sin", 1, values -> FastMath.sin(values[0])),
                            function("cos", 1, values -> FastMath.cos(values[0])),
                            function("tan", 1, values -> FastMath.tan(values[0])),
                            function("atan", 1, values -> FastMath.atan(values[0])))
                    .build()
                    .setVariables(VALUES)
                    .evaluate();
        } catch (ArithmeticException e) {
            return Double.NaN;
        }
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
