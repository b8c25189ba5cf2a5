package sandlab.json;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the text of a formula one token at a time. A token is a number, a word, a name in quotes, a comparison, or any other single character. */
final class FormulaTokens {
    private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\w.]*");
    private static final Pattern NUMBER = Pattern.compile("(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
    private static final Pattern QUOTED = Pattern.compile("'[^']*'|\"[^\"]*\"|‘[^’]*’");
    private static final Pattern TOKEN =
            Pattern.compile(NUMBER + "|" + WORD + "|" + QUOTED + "|[<>=!]=|.", Pattern.DOTALL);

    private final Matcher matcher;
    private String next = ""; // empty at the end of the text

    private int endOfTaken;

    FormulaTokens(String text) {
        matcher = TOKEN.matcher(text);
        take();
    }

    static boolean isWord(String text) {
        return WORD.matcher(text).matches();
    }

    boolean atWord() {
        return isWord(next);
    }

    boolean atNumber() {
        return NUMBER.matcher(next).matches();
    }

    boolean atEnd() {
        return next.isEmpty();
    }

    /** Returns the next token, without moving past it. */
    String peek() {
        return next;
    }

    /** The position in the text at which the next token starts. There must be one. */
    int start() {
        return matcher.start();
    }

    /** The position in the text just after the last token that was taken. */
    int endOfTaken() {
        return endOfTaken;
    }

    /** Returns the next token, and moves past it. */
    String take() {
        String taken = next;
        endOfTaken = taken.isEmpty() ? endOfTaken : matcher.end();
        do {
            next = matcher.find() ? matcher.group() : "";
        } while (next.isBlank() && !next.isEmpty());
        // Square and curly brackets mean the same as round ones. The other signs come with formulas that are copied
        // from a book.
        next = switch (next) {
            case "[", "{" -> "(";
            case "]", "}" -> ")";
            case "−" -> "-";
            case "×", "·" -> "*";
            case "≤" -> "<=";
            case "≥" -> ">=";
            case "≠" -> "!=";
            default -> next;
        };
        return taken;
    }

    /** Returns the word or the name in quotes that comes next, and moves past it. */
    Optional<String> takeName() {
        if (QUOTED.matcher(next).matches()) {
            String quoted = take();
            return Optional.of(quoted.substring(1, quoted.length() - 1).strip());
        }
        return atWord() ? Optional.of(take()) : Optional.empty();
    }

    /** Moves past the next token if it is this symbol, and returns whether it was. */
    boolean skip(String symbol) {
        boolean found = next.equals(symbol);
        if (found) {
            take();
        }
        return found;
    }

    /** Returns the error for a next token that is not what the formula needs. */
    IllegalArgumentException expected(String needed) {
        String place =
                atEnd() ? "at its end" : "at character " + (matcher.start() + 1) + ", not " + Spelling.quote(next);
        String hint = switch (next) {
            case "=" -> "; to compare, write ==, and to set a value, give only what comes after the =";
            case "&", "|", "!", "~" -> "; write and, or and not as words";
            default -> "";
        };
        return new IllegalArgumentException("this is not a valid formula: it needs " + needed + " " + place + hint);
    }
}
