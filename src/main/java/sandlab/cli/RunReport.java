package sandlab.cli;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sandlab.body.state.BodyState;
import sandlab.body.state.Pose;
import sandlab.experiment.RunTotals;
import sandlab.grid.HeatLedger;
import sandlab.grid.Ledger;
import sandlab.grid.Rect;
import sandlab.grid.Vec;
import sandlab.material.Material;
import sandlab.scenario.Probe;
import sandlab.scenario.Scenario;
import sandlab.sim.Simulation;
import sandlab.text.EnumNames;
import sandlab.text.NumberFormats;

/** The result of the {@code run} command. The component names are the keys of {@code run --json}. */
record RunReport(
        String scenario,
        int model,
        String mode,
        int step,
        String endedBy,
        boolean atRest,
        String hash,
        List<Integer> extent,
        Map<String, Long> counts,
        int particles,
        Map<String, Ledger.Entry> ledger,
        @Nullable Map<String, Long> heat,
        int awakeChunks,
        double meanStepMillis,
        Map<String, Object> probes,
        List<BodyReport> bodies) {

    /** The final state of a body. {@code x} and {@code y} are its centre, and the angle is in degrees. */
    record BodyReport(String name, double x, double y, double angle, boolean asleep) {
        static BodyReport of(BodyState body) {
            Pose pose = body.pose();
            Vec centre = pose.at();
            boolean asleep = body.sleep().isAsleep();
            return new BodyReport(body.spec().name(), centre.x(), centre.y(), pose.degrees(), asleep);
        }
    }

    /** Builds the report. Cells and particles are counted directly, so the counts and the ledger check each other. */
    static RunReport of(RunTotals totals) {
        Simulation run = totals.run();
        Scenario scenario = run.scenario();
        long[] census = run.census();
        Rect extent = run.cells().extent();
        Map<String, Long> counts = new LinkedHashMap<>();
        Map<String, Ledger.Entry> ledger = new LinkedHashMap<>();
        for (Material material : scenario.materials().nonEmpty()) {
            counts.put(material.name(), census[material.id()]);
            ledger.put(material.name(), run.ledger().entry(material));
        }
        return new RunReport(
                scenario.name(),
                scenario.model(),
                EnumNames.of(scenario.engine().mode()),
                run.step(),
                EnumNames.of(run.endReason().orElseThrow()),
                run.isAtRest(),
                run.hash(),
                List.of(extent.x(), extent.y(), extent.width(), extent.height()),
                counts,
                run.offGrid().particles().size(),
                ledger,
                scenario.automaton().heat().map(any -> heatOf(run)).orElse(null),
                run.activity().awakeCount(),
                totals.meanStepMillis(),
                probes(run),
                run.offGrid().bodies().stream().map(BodyReport::of).toList());
    }

    /** {@code now} is counted directly, so it and the ledger check each other. */
    private static Map<String, Long> heatOf(Simulation run) {
        HeatLedger.Entry entry = run.ledger().heat().entry();
        Map<String, Long> heat = new LinkedHashMap<>();
        heat.put("initial", entry.initial());
        heat.put("added", entry.added());
        heat.put("removed", entry.removed());
        heat.put("latent", entry.latent());
        heat.put("now", run.offGrid().heatWith(run.cells()));
        return heat;
    }

    /** Returns each probe's value by name: a number, a list of heights, or a map of the probe's parts. */
    private static Map<String, Object> probes(Simulation run) {
        Map<String, Double> readings = run.readings();
        Map<String, Object> probes = new LinkedHashMap<>();
        for (Probe probe : run.scenario().probes()) {
            List<Number> values = probe.columns().stream()
                    .map(column -> asLongIfWhole(readings.getOrDefault(column, Double.NaN)))
                    .toList();
            Map<String, Number> parts = new LinkedHashMap<>();
            probe.parts().forEach(part -> parts.put(part, values.get(parts.size())));
            probes.put(probe.name(), parts.isEmpty() ? values.get(0) : probe instanceof Probe.Heights ? values : parts);
        }
        return probes;
    }

    /** Converts a whole value to a long, so that a count is written as 12 and not as 12.0. */
    private static Number asLongIfWhole(double value) {
        if (value == (long) value) {
            return (long) value;
        }
        return value;
    }

    private static String format(Object reading) {
        if (reading instanceof Map<?, ?> parts) {
            return parts.entrySet().stream()
                    .map(part -> part.getKey() + " " + format(part.getValue()))
                    .collect(Collectors.joining(", "));
        } else if (reading instanceof List<?> values) {
            return values.stream().map(RunReport::format).collect(Collectors.joining(" "));
        } else if (reading instanceof Double number) {
            return number.isNaN() ? "none" : NumberFormats.rounded(number, 6);
        }
        return reading.toString();
    }

    void print(PrintWriter out) {
        out.println(scenario + ": " + (atRest ? "at rest at" : "at") + " step " + step + ", hash " + hash);
        out.println("model " + model + ", " + mode + ": " + NumberFormats.rounded(meanStepMillis)
                + " ms a step, chunks awake: " + awakeChunks);
        if (!bodies.isEmpty() || particles > 0) {
            long awake = bodies.stream().filter(body -> !body.asleep).count();
            out.println("bodies: " + bodies.size() + ", awake: " + awake + ", particles: " + particles);
        }
        if (heat != null) {
            out.println("heat: " + format(heat));
        }
        probes.forEach((name, value) -> out.println(name + ": " + format(value)));
        var table = new Table("material", "cells", "initial", "added", "removed", "reacted");
        ledger.forEach((name, entry) -> {
            if (!entry.equals(new Ledger.Entry(0, 0, 0, 0))) {
                long cells = counts.getOrDefault(name, 0L);
                table.add(name, cells, entry.initial(), entry.added(), entry.removed(), entry.reacted());
            }
        });
        out.println();
        table.print(out);
    }
}
