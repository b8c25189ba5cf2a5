package sandlab.browser;

import java.io.BufferedReader;
import java.io.StringReader;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.CharUtils;
import org.apache.commons.lang3.StringUtils;
import org.teavm.jso.JSBody;

/**
 * Methods of libraries that TeaVM lacks, cannot compile, or compiles to another result. {@link Compilation} puts the methods
 * of {@code ForDouble} into {@code Double}, and so on. A first parameter of that class stands for "this".
 */
public final class Corrections {
    private Corrections() {}

    @JSBody(params = "text", script = "return Number(text);")
    private static native double nearestDouble(String text);

    @JSBody(params = "value", script = "return String(value);")
    private static native String shortestDecimal(double value);

    /** TeaVM's conversions between decimal and binary can be wrong in the last bit. JavaScript's are exact. */
    public static final class ForDouble {
        public static double parseDouble(String text) {
            double value = nearestDouble(text);
            if (Double.isNaN(value) || text.isBlank()) {
                throw new NumberFormatException(text);
            }
            return value;
        }
    }

    public static final class ForBigDecimal {
        public static double doubleValue(BigDecimal self) {
            return nearestDouble(self.toString());
        }

        public static BigDecimal valueOf(double value) {
            return new BigDecimal(shortestDecimal(value));
        }
    }

    public static final class ForRuntime {
        /** A browser does not tell how much memory a page may use. A phone can be expected to give this much. */
        public static long maxMemory(Runtime self) {
            return 512L << 20;
        }
    }

    public static final class ForCharacter {
        /** Jackson chooses an error message by this. */
        public static boolean isJavaIdentifierStart(int codePoint) {
            int type = Character.getType(codePoint);
            return Character.isLetter(codePoint)
                    || type == Character.LETTER_NUMBER
                    || type == Character.CURRENCY_SYMBOL
                    || type == Character.CONNECTOR_PUNCTUATION;
        }

        public static String toString(int codePoint) {
            return new String(Character.toChars(codePoint));
        }
    }

    public static final class ForMatcher {
        public static Stream<MatchResult> results(Matcher self) {
            List<MatchResult> found = new ArrayList<>();
            while (self.find()) {
                found.add(self.toMatchResult());
            }
            return found.stream();
        }
    }

    public static final class ForPattern {
        public static Predicate<String> asMatchPredicate(Pattern self) {
            return text -> self.matcher(text).matches();
        }
    }

    public static final class ForString {
        public static Stream<String> lines(String self) {
            return new BufferedReader(new StringReader(self)).lines();
        }
    }

    public static final class ForBase64 {
        public static final class Decoder {
            /** TeaVM reads any character as a digit, so it would not notice damaged data. */
            public static byte[] decode(Base64.Decoder self, String text) {
                String digits = StringUtils.stripEnd(text, "=");
                if (!digits.chars().allMatch(c -> CharUtils.isAsciiAlphanumeric((char) c) || "+/-_".indexOf(c) >= 0)) {
                    throw new IllegalArgumentException("not Base64");
                }
                return self.decode(text.getBytes(StandardCharsets.ISO_8859_1));
            }
        }
    }
}
