package sandlab.io.json;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sandlab.io.Problem;

/** What all the values of one file share while it is read: the problems so far, and the parameters. */
final class Reading {
    final List<Problem> problems = new ArrayList<>();
    final Map<String, Double> parameters = new LinkedHashMap<>();

    /** The parameters that some arithmetic has named. */
    final Set<String> used = new HashSet<>();
}
