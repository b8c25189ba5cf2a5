package sandlab.json;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sandlab.formula.Operator;
import sandlab.formula.Term;
import sandlab.text.EnumNames;
import sandlab.text.NumberFormats;

/**
 * Parses a formula with named variables, such as {@code 128 - neck / 2}. A formula can only calculate, and cannot run code. The
 * parser has one method for each line of this grammar, in which braces mean "any number of times":
 *
 * <pre>
 * either     = both { "or" both }
 * both       = negation { "and" negation }
 * negation   = "not" negation | comparison
 * comparison = sum { ("&lt;" | "&lt;=" | "&gt;" | "&gt;=" | "==" | "!=") sum }
 * sum        = product { ("+" | "-") product }
 * product    = signed { ("*" | "/" | "%") signed }
 * signed     = ("+" | "-") signed | operand [ "^" signed ]
 * operand    = number | name | "(" either ")" | name "(" either { "," either } ")"
 * </pre>
 *
 * A {@link Vocabulary} says what the names mean.
 */
public final class Arithmetic {
    private static final Term ZERO = new Term.Constant(0);
    private static final Term ONE = new Term.Constant(1);
    private static final List<String> COMPARISONS = List.of("<", "<=", ">", ">=", "==", "!=");
    private static final List<String> FUNCTION_NAMES =
            Operator.functions().stream().map(EnumNames::of).toList();

    final FormulaTokens tokens;
    private final Vocabulary vocabulary;

    private Arithmetic(String text, Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
        tokens = new FormulaTokens(text);
    }

    /** @throws IllegalArgumentException with a message for the user, if the text is malformed or has unknown names */
    static Term parse(String text, Vocabulary vocabulary) {
        if (text.length() > vocabulary.maxLength()) {
            throw new IllegalArgumentException(
                    "a formula may have " + NumberFormats.count(vocabulary.maxLength()) + " characters at most");
        }
        if (text.matches("[-+]?\\d+,\\d+")) {
            throw new IllegalArgumentException(
                    "write decimals with a point, and do not separate thousands with commas");
        }
        var parser = new Arithmetic(text, vocabulary);
        Term whole = parser.either();
        if (!parser.tokens.atEnd()) {
            throw parser.tokens.expected("an operator");
        }
        return whole;
    }

    /** Returns whether a formula can use {@code name} as a variable. */
    public static boolean isName(String name) {
        return FormulaTokens.isWord(name) && !name.equals("pi") && !FUNCTION_NAMES.contains(name);
    }

    /** Reads the arguments of a call, up to and with its closing bracket. Throws unless there are so many. */
    List<Term> arguments(String function, int count) {
        List<Term> arguments = new ArrayList<>();
        if (count == 0 && tokens.skip(")")) {
            return arguments;
        }
        do {
            arguments.add(either());
        } while (tokens.skip(","));
        if (!tokens.skip(")")) {
            throw tokens.expected("an operator, \",\" or \")\"");
        } else if (arguments.size() != count) {
            throw new IllegalArgumentException(Spelling.quote(function) + " takes " + count
                    + (count == 1 ? " argument" : " arguments") + ", not " + arguments.size());
        }
        return arguments;
    }

    private Term either() {
        Term term = both();
        while (tokens.skip("or")) {
            term = new Term.Choice(term, ONE, truthOf(both()));
        }
        return term;
    }

    private Term both() {
        Term term = negation();
        while (tokens.skip("and")) {
            term = new Term.Choice(term, truthOf(negation()), ZERO);
        }
        return term;
    }

    private Term negation() {
        return !vocabulary.knows("not") && tokens.skip("not") ? not(negation()) : comparison();
    }

    /** As in mathematics, {@code 0 < u < 1} means that both comparisons are true. */
    private Term comparison() {
        Term left = sum();
        Optional<Term> all = Optional.empty();
        while (COMPARISONS.contains(tokens.peek())) {
            String sign = tokens.take();
            Term right = sum();
            Term test = switch (sign) {
                case "<" -> Operator.LESS.of(left, right);
                case ">" -> Operator.LESS.of(right, left);
                case "<=" -> Operator.AT_MOST.of(left, right);
                case ">=" -> Operator.AT_MOST.of(right, left);
                case "==" -> Operator.EQUAL.of(left, right);
                default -> not(Operator.EQUAL.of(left, right));
            };
            all = Optional.of(all.isEmpty() ? test : Vocabulary.limited(new Term.Choice(all.get(), test, ZERO)));
            left = right;
        }
        return all.orElse(left);
    }

    private Term sum() {
        Term term = product();
        while (true) {
            if (tokens.skip("+")) {
                term = Operator.ADD.of(term, product());
            } else if (tokens.skip("-")) {
                term = Operator.SUBTRACT.of(term, product());
            } else {
                return term;
            }
        }
    }

    private Term product() {
        Term term = signed();
        while (true) {
            if (tokens.skip("*")) {
                term = Operator.MULTIPLY.of(term, signed());
            } else if (tokens.skip("/")) {
                term = Operator.DIVIDE.of(term, signed());
            } else if (tokens.skip("%")) {
                term = Operator.REMAINDER.of(term, signed());
            } else {
                return term;
            }
        }
    }

    private Term signed() {
        if (tokens.skip("+")) {
            return signed();
        } else if (tokens.skip("-")) {
            return Operator.NEGATE.of(signed());
        }
        Term base = operand();
        return tokens.skip("^") ? Operator.POW.of(base, signed()) : base;
    }

    private Term operand() {
        if (tokens.atNumber()) {
            return new Term.Constant(Double.parseDouble(tokens.take()));
        } else if (tokens.atWord()) {
            int start = tokens.start();
            String word = tokens.take();
            return tokens.skip("(") ? call(word, start) : variable(word, start);
        } else if (!tokens.skip("(")) {
            throw tokens.expected("a number, a name or \"(\"");
        }
        Term inside = either();
        if (!tokens.skip(")")) {
            throw tokens.expected("an operator or \")\"");
        }
        return inside;
    }

    private Term call(String name, int start) {
        if (name.equals("if")) {
            List<Term> parts = arguments(name, 3);
            return new Term.Choice(parts.get(0), parts.get(1), parts.get(2));
        } else if (FUNCTION_NAMES.contains(name)) {
            Operator function = Operator.functions().get(FUNCTION_NAMES.indexOf(name));
            return new Term.Operation(function, arguments(name, function.arity()));
        }
        return vocabulary
                .call(name, start, this)
                .orElseThrow(
                        () -> new IllegalArgumentException(Spelling.quote(name) + " is not a function; the choices are "
                                + Stream.of(vocabulary.functions(), FUNCTION_NAMES, List.of("if"))
                                        .flatMap(List::stream)
                                        .collect(Collectors.joining(", "))));
    }

    private Term variable(String name, int start) {
        if (FUNCTION_NAMES.contains(name)) {
            throw tokens.expected("\"(\" after the function " + Spelling.quote(name));
        }
        return name.equals("pi") && !vocabulary.knows(name)
                ? new Term.Constant(Math.PI)
                : vocabulary.variable(name, start);
    }

    private static Term not(Term term) {
        return Operator.EQUAL.of(term, ZERO);
    }

    /** Returns a term that is 1 wherever the given one is not 0. */
    private static Term truthOf(Term term) {
        boolean isTest = term instanceof Term.Operation operation
                && List.of(Operator.LESS, Operator.AT_MOST, Operator.EQUAL).contains(operation.operator());
        return isTest ? term : new Term.Choice(term, ONE, ZERO);
    }
}
