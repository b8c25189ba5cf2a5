package sandlab.json;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import sandlab.text.Location;
import sandlab.text.Problem;

/** The state that all values of one file share while the file is read: the problems so far, and the parameters. */
final class ReadContext {
    private static final int MAX_PROBLEMS = 100;

    /** Thrown to stop reading a file that has more than {@link #MAX_PROBLEMS} problems. */
    static final class TooManyProblems extends RuntimeException {}

    final Map<String, Double> parameters = new LinkedHashMap<>();

    /** The names of the parameters that some formula has used. */
    final Set<String> usedParameters = new HashSet<>();

    /** The formulas that have been read as whole numbers, by their paths. */
    final Map<String, WholeFormula> wholeFormulas = new LinkedHashMap<>();

    final List<Problem> warnings = new ArrayList<>();

    private final List<Problem> problems = new ArrayList<>();

    void report(Problem problem) {
        if (problems.size() == MAX_PROBLEMS) {
            throw new TooManyProblems();
        }
        problems.add(problem);
    }

    void warn(Problem warning) {
        if (warnings.size() < MAX_PROBLEMS) {
            warnings.add(warning);
        }
    }

    boolean hasProblems() {
        return !problems.isEmpty();
    }

    /** Returns the problems, sorted by their position in the file. */
    Stream<Problem> problems() {
        var byPosition = Comparator.comparingInt(Location::line).thenComparingInt(Location::column);
        return problems.stream().sorted(Comparator.comparing(Problem::location, byPosition));
    }
}
