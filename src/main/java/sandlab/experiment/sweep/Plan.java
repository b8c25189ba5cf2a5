package sandlab.experiment.sweep;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sandlab.experiment.Figures;
import sandlab.io.Axis;
import sandlab.io.InputException;
import sandlab.io.Location;
import sandlab.io.ScenarioDocument;
import sandlab.io.Setting;
import sandlab.io.SweepSpec;

/** All the runs of a sweep, in a fixed order: the first axis turns slowest, and the seed fastest. */
public final class Plan {
    /** The values of one combination, and a seed. */
    public record Run(int number, int combination, List<Setting> values, long seed) {
        /** With these, {@code sandlab run} repeats it. */
        public List<Setting> settings() {
            return Stream.concat(values.stream(), Stream.of(new Setting("--seed", "seed", String.valueOf(seed))))
                    .toList();
        }

        /** The same in any plan that has this run, so that a sweep can be widened without repeating it. */
        String key() {
            return digest(settings().stream()
                            .map(setting -> setting.path() + "=" + setting.value())
                            .sorted()
                            .collect(Collectors.joining("\n")))
                    .substring(0, 20);
        }

        @Override
        public String toString() {
            return settings().stream()
                    .map(setting -> setting.path() + "=" + setting.value())
                    .collect(Collectors.joining(", "));
        }
    }

    private final ScenarioDocument document;
    private final SweepSpec spec;
    private final int combinations;

    /** Refuses a sweep that is too large, or of which no run is valid. */
    public Plan(ScenarioDocument given) {
        spec = given.sweep();
        document = given.selfContained();
        double count =
                spec.axes().stream().mapToDouble(axis -> axis.values().size()).reduce(1, (one, other) -> one * other);
        if (count * spec.seeds() > SweepSpec.MAX_RUNS) {
            throw new InputException(
                    Location.of(given.source()),
                    "this sweep has " + Figures.brief(count * spec.seeds()) + " runs, and "
                            + Figures.count(SweepSpec.MAX_RUNS)
                            + " at most fit in one folder; vary fewer values, or use fewer seeds");
        }
        combinations = (int) count;
        if (IntStream.range(0, combinations).noneMatch(this::isValid)) {
            documentOf(run(0)).scenario();
        }
    }

    public ScenarioDocument document() {
        return document;
    }

    public SweepSpec spec() {
        return spec;
    }

    public int size() {
        return combinations * spec.seeds();
    }

    public Run run(int number) {
        int combination = number / spec.seeds();
        Deque<Setting> values = new ArrayDeque<>();
        for (int axis = spec.axes().size() - 1, rest = combination; axis >= 0; axis--) {
            Axis varied = spec.axes().get(axis);
            String value = varied.values().get(rest % varied.values().size());
            values.addFirst(new Setting(varied.path() + "=" + value, varied.path(), value));
            rest /= varied.values().size();
        }
        return new Run(
                number, combination, List.copyOf(values), document.scenario().seed() + number % spec.seeds());
    }

    public ScenarioDocument documentOf(Run run) {
        return document.with(run.settings());
    }

    /** Stands for all that bears on a run besides its own values and seed. */
    String fingerprint() {
        List<String> beside =
                new ArrayList<>(List.of("$schema", "name", "description", "seed", "view", "notes", "sweep"));
        boolean modeMatters = spec.timed() || !document.scenario().engine().wakeNeighbours();
        beside.addAll(modeMatters ? List.of() : List.of("engine.mode", "engine.threads"));
        return digest(document.canonicalWithout(beside) + spec.every() + spec.timed());
    }

    private boolean isValid(int combination) {
        try {
            documentOf(run(combination * spec.seeds())).scenario();
            return true;
        } catch (InputException e) {
            return false;
        }
    }

    private static String digest(String text) {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }
}
