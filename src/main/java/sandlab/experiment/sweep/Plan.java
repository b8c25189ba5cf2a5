package sandlab.experiment.sweep;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import sandlab.document.OverridePath;
import sandlab.document.PaintFile;
import sandlab.document.ScenarioDocument;
import sandlab.document.SweepAxis;
import sandlab.document.SweepSpec;
import sandlab.experiment.NamedFiles;
import sandlab.experiment.recording.Recording;
import sandlab.io.ProtectedFiles;
import sandlab.json.Setting;
import sandlab.scenario.Probe;
import sandlab.scenario.Scenario;
import sandlab.text.InputException;
import sandlab.text.Location;
import sandlab.text.NumberFormats;

/** Lists all the runs of a sweep in a fixed order, in which the first axis changes slowest and the seed fastest. */
public final class Plan {
    /** One run of the sweep: a value for each varied path, and a seed. */
    public record Run(int number, int combination, List<Setting> values, long seed) {
        /** Returns the overrides with which {@code sandlab run} repeats this run. */
        public List<Setting> settings() {
            return Stream.concat(values.stream(), Stream.of(new Setting("--seed", "seed", String.valueOf(seed))))
                    .toList();
        }

        @Override
        public String toString() {
            return settings().stream()
                    .map(setting -> setting.path() + "=" + setting.value())
                    .collect(Collectors.joining(", "));
        }
    }

    private static final int MAX_VALIDATED = 500;

    /** Fewer runs of a checkpoint are checked in advance, because reading its cells is slow. */
    private static final int MAX_VALIDATED_CHECKPOINTS = 32;

    private final ScenarioDocument document;

    /** The document with one value left on each axis. A run reads this one, so it need not read every value again. */
    private final ScenarioDocument template;

    private final ProtectedFiles inputs;
    private final SweepSpec spec;
    private final int combinations;
    private final Map<String, String> imageDigests = new HashMap<>();

    /** Throws if the axes cannot be varied together, if there are too many runs, or if no sampled run is valid. */
    public Plan(ScenarioDocument given) {
        checkAxes(given);
        inputs = NamedFiles.of(given);
        document = given.withoutSavedWorld()
                .selfContained()
                .asIfSaved()
                .with(given.sweep().axes().stream()
                        .filter(SweepAxis::variesPaintFile)
                        .map(axis -> withAbsolutePaths(axis, given))
                        .toList());
        spec = document.sweep();
        double count =
                spec.axes().stream().mapToDouble(axis -> axis.values().size()).reduce(1, (one, other) -> one * other);
        if (count * spec.seeds() > SweepSpec.MAX_RUNS) {
            throw new InputException(
                    Location.of(given.source()),
                    "this sweep has " + NumberFormats.abbreviated(count * spec.seeds()) + " runs, but the limit is "
                            + NumberFormats.count(SweepSpec.MAX_RUNS) + "; vary fewer values, or use fewer seeds");
        }
        combinations = (int) count;
        template = document.with(spec.axes().stream()
                .map(axis -> new SweepAxis(axis.path(), axis.values().subList(0, 1)))
                .map(axis -> SweepSpec.varying(axis.path(), axis))
                .toList());
        if (sample(MAX_VALIDATED).allMatch(run -> problemOf(run).isPresent())) {
            scenarioOf(run(0));
        }
        if (document.scenario().checkpoint().isPresent()) {
            sample(MAX_VALIDATED_CHECKPOINTS).forEach(this::checkCheckpointAllows);
        }
        spec.axes().stream()
                .filter(SweepAxis::variesPaintFile)
                .flatMap(axis -> axis.values().stream())
                .forEach(image -> imageDigests.put(image, digestOfFile(image)));
    }

    /** Where an override changes a path that the scenario's own sweep varies, limits that axis to the override's value. Otherwise the sweep's values would replace it. */
    public static ScenarioDocument withOverriddenAxesFixed(ScenarioDocument document) {
        return document.with(document.overrides().stream()
                .flatMap(override -> document.sweep().axes().stream()
                        .filter(axis -> OverridePath.of(axis.path()).equals(OverridePath.of(override.path())))
                        .map(axis -> SweepSpec.varying(
                                override.origin(), new SweepAxis(axis.path(), List.of(override.value())))))
                .toList());
    }

    public ScenarioDocument document() {
        return document;
    }

    public SweepSpec spec() {
        return spec;
    }

    /** Returns the kinds of data that each run writes. */
    public List<Recording> recordings() {
        return Stream.of(Recording.values())
                .filter(kind -> switch (kind) {
                    case FRAMES -> spec.data().frames();
                    case FIELDS -> spec.data().fields();
                    case AVALANCHES -> spec.data().avalanches();
                })
                .toList();
    }

    public int size() {
        return combinations * spec.seeds();
    }

    public Run run(int number) {
        int combination = number / spec.seeds();
        Deque<Setting> values = new ArrayDeque<>();
        for (int axis = spec.axes().size() - 1, rest = combination; axis >= 0; axis--) {
            SweepAxis varied = spec.axes().get(axis);
            String value = varied.values().get(rest % varied.values().size());
            values.addFirst(new Setting(varied.path() + "=" + value, varied.path(), value));
            rest /= varied.values().size();
        }
        return new Run(
                number, combination, List.copyOf(values), document.scenario().seed() + number % spec.seeds());
    }

    /** Returns the runs whose warnings are shown: the first, the last, and one for each paint file that is varied. */
    public Stream<Run> runsToWarnAbout() {
        SortedSet<Integer> numbers = new TreeSet<>(List.of(0, size() - spec.seeds()));
        int runsPerValue = size();
        for (SweepAxis axis : spec.axes()) {
            runsPerValue /= axis.values().size();
            for (int value = 0; axis.variesPaintFile() && value < axis.values().size(); value++) {
                numbers.add(value * runsPerValue);
            }
        }
        return numbers.stream().map(this::run);
    }

    public ScenarioDocument documentOf(Run run) {
        return document.with(run.settings());
    }

    /** Returns a run's scenario. Throws if its values are invalid, or would not be used as they are. */
    Scenario scenarioOf(Run run) {
        ScenarioDocument own = template.with(run.settings());
        Scenario scenario = own.scenario();
        VariedValues.checkAreUsed(run.values(), own, template);
        recordings().forEach(kind -> kind.check(scenario, spec.data().from()));
        return scenario;
    }

    List<Probe> probesOf(Run run) {
        return template.with(run.settings()).scenario().probes();
    }

    Map<String, Double> parametersOf(Run run) {
        return template.with(run.settings()).parameterValues();
    }

    /** Returns why a run cannot start, or empty if its values are valid. */
    Optional<InputException> problemOf(Run run) {
        return problemIn(() -> scenarioOf(run));
    }

    /** Returns whether the scenario's seed is a formula of varied values. Every run replaces such a seed. */
    public boolean valuesWouldChangeSeed() {
        return sample(2)
                .filter(run -> problemOf(run).isEmpty())
                .anyMatch(run ->
                        problemIn(() -> template.with(run.values()).scenario()).isPresent()
                                || template.with(run.values()).scenario().seed() != run.seed());
    }

    /** Returns the files that the sweep reads, and so must not replace. */
    ProtectedFiles inputs() {
        return inputs;
    }

    /** Returns a run's file name. It depends only on values and seed, so a wider sweep can reuse finished runs. */
    String keyOf(Run run) {
        return DigestUtils.sha256Hex(run.settings().stream()
                        .map(setting -> setting.path() + "=" + canonical(setting.value()))
                        .sorted()
                        .collect(Collectors.joining("\n")))
                .substring(0, 20);
    }

    /** Returns the form of a value used in keys: one spelling for each number, and a hash for each image file. */
    private String canonical(String value) {
        return SweepAxis.number(value).map(NumberFormats::plain).orElse(imageDigests.getOrDefault(value, value));
    }

    /**
     * Returns the first run of each combination to check in advance. If there are more than {@code limit} combinations,
     * it picks the first, the last, and a fixed random sample of the others.
     */
    private Stream<Run> sample(int limit) {
        IntStream chosen = combinations <= limit
                ? IntStream.range(0, combinations)
                : IntStream.concat(IntStream.of(0, combinations - 1), new Random(0).ints(limit - 2, 0, combinations));
        return chosen.mapToObj(combination -> run(combination * spec.seeds()));
    }

    /** Throws if a run's values are invalid only because of the checkpoint, as when they change its past. */
    private void checkCheckpointAllows(Run run) {
        Optional<InputException> problem = problemOf(run);
        ScenarioDocument fromStepZero = template.withoutCheckpoint().with(run.settings());
        if (problem.isPresent() && problemIn(fromStepZero::scenario).isEmpty()) {
            throw problem.get();
        }
    }

    private static Optional<InputException> problemIn(Runnable reading) {
        try {
            reading.run();
            return Optional.empty();
        } catch (InputException e) {
            return Optional.of(e);
        }
    }

    /**
     * Refuses two varied paths that set the same value. The second would replace the first, so the tables would show
     * values that were never used.
     */
    private static void checkAxes(ScenarioDocument document) {
        List<SweepAxis> axes = document.sweep().axes();

        for (int i = 0; i < axes.size(); i++) {
            OverridePath path = OverridePath.of(axes.get(i).path());

            for (SweepAxis earlier : axes.subList(0, i)) {
                if (OverridePath.of(earlier.path()).overlaps(path)) {
                    throw new InputException(
                            Location.of(document.source()),
                            earlier.path() + " and " + axes.get(i).path() + " vary the same value; use one path");
                }
            }
        }
    }

    /** Makes an axis's image paths absolute, so that the scenario's copy in the sweep folder also finds the images. */
    private static Setting withAbsolutePaths(SweepAxis axis, ScenarioDocument document) {
        List<String> paths = axis.values().stream()
                .map(image -> new PaintFile(image, document.source()).path())
                .map(path -> path.toAbsolutePath().normalize().toString())
                .toList();
        return SweepSpec.varying(axis.path(), new SweepAxis(axis.path(), paths));
    }

    /**
     * Hashes an image's path and contents, so that editing the image gives its runs new keys. An unreadable image is
     * not an error here: its runs fail later, and report the cause.
     */
    private static String digestOfFile(String path) {
        try {
            return DigestUtils.sha256Hex(path + DigestUtils.sha256Hex(new PaintFile(path, "").bytes()));
        } catch (InputException unreadable) {
            return path;
        }
    }
}
