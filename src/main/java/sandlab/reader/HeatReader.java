package sandlab.reader;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import sandlab.json.Fields;
import sandlab.json.Value;
import sandlab.material.Heat;
import sandlab.material.Materials;
import sandlab.material.Thermal;
import sandlab.text.NumberFormats;

/** Reads the air of a world, and refuses materials whose heat could not be computed. */
final class HeatReader {
    private HeatReader() {}

    static double temperature(Value value) {
        return value.number(Heat.COLDEST, Heat.HOTTEST);
    }

    static Optional<Heat.Air> air(Fields world) {
        Optional<Double> temperature = world.optional(
                "temperature", value -> value.attempt(HeatReader::temperature).orElse(0.0));
        double cooling = world.optional(
                "cooling",
                value -> {
                    double number = value.number(0, Integer.MAX_VALUE);
                    if (number > Thermal.MAX_DIFFUSIVITY) {
                        throw value.expected(
                                "a number from 0 to " + Thermal.MAX_DIFFUSIVITY + ", because more would be unstable");
                    } else if (temperature.isEmpty()) {
                        warnOfNoHeat(value);
                    }
                    return number;
                },
                Heat.Air.USUAL_COOLING);
        return temperature.map(degrees -> new Heat.Air(degrees, cooling));
    }

    static void warnOfNoHeat(Value value) {
        value.warn("this has no effect, because " + Heat.HOW_TO_ADD);
    }

    /** Materials with a problem get laws that only let the reading go on. */
    static Heat laws(Heat.Air air, Materials materials, Fields scenario) {
        if (air.temperature() > Heat.hottestFor(materials)) {
            scenario.report("world", tooHot(materials));
        }
        return new Heat(
                air,
                scenario.anyProblemSoFar()
                        ? new Materials(materials.all().stream()
                                .map(material -> material.withThermal(Thermal.INSULATOR))
                                .toList())
                        : materials);
    }

    static String tooHot(Materials materials) {
        return "in this world, a temperature may be from " + Heat.COLDEST + " to "
                + NumberFormats.plain(Heat.hottestFor(materials)) + " °C"
                + (Heat.hottestFor(materials) < Heat.HOTTEST ? "; for more, lower the largest \"heatCapacity\"" : "");
    }

    /** {@code written} has what the file itself says about some materials, by id. */
    static void check(Materials materials, Map<Integer, ThermalDefinition> written, Fields scenario) {
        double hottest = Heat.hottestFor(materials);
        written.forEach((id, own) -> {
            Thermal thermal = materials.get(id).thermal();
            if (thermal.conductivity() > Thermal.MAX_DIFFUSIVITY * thermal.capacity()) {
                own.conductivity()
                        .or(own::capacity)
                        .ifPresent(given -> given.place()
                                .report("this would be unstable: \"conductivity\" is "
                                        + NumberFormats.plain(thermal.conductivity())
                                        + ", but it may be at most a quarter of \"heatCapacity\", which is "
                                        + NumberFormats.rounded(Thermal.MAX_DIFFUSIVITY * thermal.capacity(), 6)));
            }
            own.temperature()
                    .filter(given -> given.content() > hottest)
                    .ifPresent(given -> given.place().report(tooHot(materials)));
            if (thermal.above().isPresent()
                    && thermal.below().isPresent()
                    && thermal.below().get().temperature()
                            > thermal.above().get().temperature()) {
                own.below()
                        .or(own::above)
                        .ifPresent(given -> given.place()
                                .report("the temperature of \"below\" must not be higher than that of \"above\""));
            }
        });
        if (!scenario.anyProblemSoFar()) {
            checkForLoops(materials, written, scenario);
        }
    }

    /** The changes that happen are the same between two neighbouring thresholds, so one temperature in each such gap is enough. */
    private static void checkForLoops(Materials materials, Map<Integer, ThermalDefinition> written, Fields scenario) {
        double[] thresholds = DoubleStream.concat(
                        DoubleStream.of(Heat.COLDEST - 2, Heat.HOTTEST + 2),
                        materials.all().stream()
                                .flatMap(material -> material.thermal().changes())
                                .mapToDouble(Thermal.Change::temperature))
                .sorted()
                .toArray();
        for (int i = 1; i < thresholds.length; i++) {
            double temperature = (thresholds[i - 1] + thresholds[i]) / 2;
            var done = new BitSet();
            for (int id : written.keySet()) {
                List<Integer> loop = loopFrom(id, temperature, materials, new ArrayList<>(), done);
                if (!loop.isEmpty()) {
                    String message = "at " + NumberFormats.rounded(temperature, 6)
                            + " °C, these changes of phase would go round for ever: "
                            + loop.stream()
                                    .map(member -> materials.get(member).name())
                                    .collect(Collectors.joining(" becomes "))
                            + "; change one of their temperatures";
                    loop.stream()
                            .filter(written::containsKey)
                            .map(written::get)
                            .flatMap(own -> Stream.of(own.above(), own.below()).flatMap(Optional::stream))
                            .findFirst()
                            .ifPresentOrElse(
                                    given -> given.place().report(message),
                                    () -> scenario.report("materials", message));
                    return;
                }
            }
        }
    }

    /** Returns the materials of a loop, with the first one again at the end, or none. */
    private static List<Integer> loopFrom(
            int id, double temperature, Materials materials, List<Integer> path, BitSet done) {
        if (path.contains(id)) {
            return Stream.concat(path.stream().skip(path.indexOf(id)), Stream.of(id))
                    .toList();
        }
        Thermal thermal = materials.get(id).thermal();
        double stable = thermal.stable(temperature);
        if (done.get(id) || stable == temperature || thermal.thermostat()) {
            return List.of();
        }
        path.add(id);
        for (int product : (temperature > stable ? thermal.above() : thermal.below())
                .orElseThrow()
                .products()
                .toArray()) {
            List<Integer> loop = loopFrom(product, temperature, materials, path, done);
            if (!loop.isEmpty()) {
                return loop;
            }
        }
        path.remove(path.size() - 1);
        done.set(id);
        return List.of();
    }
}
