package sandlab.browser;

import java.util.LinkedHashSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Removes the repeats from a stream. TeaVM's own {@code distinct} forgets what it has seen when a stream of several parts goes on to the next. */
public final class Distinct {
    private Distinct() {}

    public static <T> Stream<T> of(Stream<T> stream) {
        return stream.collect(Collectors.toCollection(LinkedHashSet::new)).stream();
    }

    public static IntStream of(IntStream stream) {
        return of(stream.boxed()).mapToInt(Integer::intValue);
    }
}
