package sandlab.document;

import java.util.List;
import sandlab.json.Fields;
import sandlab.json.Json;
import sandlab.json.Setting;
import sandlab.json.Value;
import sandlab.scenario.Probe;

/**
 * A scenario's {@code sweep} section: what to vary, and what to plot.
 *
 * @param every the number of steps between two recorded readings of the probes, or 0 to record only the last
 */
public record SweepSpec(List<SweepAxis> axes, int seeds, int every, boolean timed, Data data, List<SweepPlot> plots) {
    public static final SweepSpec NONE =
            new SweepSpec(List.of(), 1, 0, false, new Data(false, false, false, 0), List.of());
    public static final int MAX_RUNS = 1_000_000;
    private static final int MAX_AXES = 100;

    /** The name of the measure that a timed sweep adds. */
    public static final String STEP_TIME = "meanStepMillis";

    /** The measures of time that a timed sweep can plot. */
    static final List<String> STEP_TIMES = List.of(STEP_TIME, "medianStepMillis", "cpuStepMillis");

    /**
     * The files of data that each run writes.
     *
     * @param from the first step that counts for the fields and the avalanches
     */
    public record Data(boolean frames, boolean fields, boolean avalanches, int from) {}

    static SweepSpec read(Fields fields, List<Probe> probes) {
        List<SweepAxis> axes = fields.optional("vary", SweepSpec::axes, List.of());

        int every = fields.optional("every", Value::step, 0);
        return new SweepSpec(
                axes,
                fields.integer("seeds", 1, MAX_RUNS, 1),
                every,
                fields.optional("timed", Value::bool, false),
                new Data(
                        fields.optional("frames", Value::bool, false),
                        fields.optional("fields", Value::bool, false),
                        fields.optional("avalanches", Value::bool, false),
                        fields.optional("from", Value::step, 0)),
                fields.objects("plots", plot -> SweepPlot.read(plot, probes, axes, every > 0)));
    }

    private static List<SweepAxis> axes(Value vary) {
        return vary.atMost(MAX_AXES, "varied paths").object(all -> all.each(SweepAxis::read));
    }

    /** Returns the override that adds an axis to a sweep, replacing any values that the axis's path had. */
    public static Setting varying(String origin, SweepAxis axis) {
        List<Json> values = axis.values().stream()
                .map(value -> new Setting(origin, axis.path(), value).writtenValue())
                .toList();
        String path = "sweep.vary." + Setting.escaped(axis.path());
        return new Setting(origin, path, Json.of(values).source());
    }
}
