package sandlab.reader;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import sandlab.grid.Blast;
import sandlab.json.Fields;
import sandlab.json.Value;
import sandlab.material.Heat;
import sandlab.material.Thermal;

/** What a file says about a material and heat. Each part keeps its place in the file, for later errors. */
record ThermalDefinition(
        Optional<Given<Double>> temperature,
        Optional<Given<Double>> capacity,
        Optional<Given<Double>> conductivity,
        Optional<Given<Boolean>> thermostat,
        Optional<Given<Optional<Change>>> above,
        Optional<Given<Optional<Change>>> below) {
    /** The diffusivity of a material that gives no conductivity. */
    private static final double USUAL_DIFFUSIVITY = 0.05;

    record Given<T>(T content, Value place) {}

    /** A {@link Thermal.Change} whose materials are still names, because they may be defined further down. */
    record Change(
            double temperature,
            double latent,
            Value becomes,
            Optional<Value> inAir,
            Optional<Value> leaves,
            double share,
            int blast) {
        Thermal.Change resolved(ToIntFunction<Value> idOf) {
            return new Thermal.Change(
                    temperature,
                    latent,
                    idOf.applyAsInt(becomes),
                    idOf.applyAsInt(inAir.orElse(becomes)),
                    idOf.applyAsInt(leaves.orElse(becomes)),
                    share,
                    blast);
        }
    }

    static ThermalDefinition read(Fields fields) {
        return new ThermalDefinition(
                given(fields, "temperature", HeatReader::temperature),
                given(fields, "heatCapacity", ThermalDefinition::capacity),
                given(fields, "conductivity", value -> value.number(0, Integer.MAX_VALUE)),
                given(fields, "thermostat", Value::bool),
                given(fields, "above", ThermalDefinition::change),
                given(fields, "below", ThermalDefinition::change));
    }

    private static <T> Optional<Given<T>> given(Fields fields, String key, Function<Value, T> reader) {
        return fields.optional(key, value -> new Given<>(reader.apply(value), value));
    }

    private static double capacity(Value value) {
        double capacity = value.number(Integer.MIN_VALUE, Integer.MAX_VALUE);
        if (capacity < Heat.MIN_CAPACITY || capacity > Heat.MAX_CAPACITY) {
            throw value.expected(
                    "a number from " + Heat.MIN_CAPACITY + " to " + Heat.MAX_CAPACITY + ", where water has 1");
        }
        return capacity;
    }

    /** The word false takes away a change that the material would inherit. */
    private static Optional<Change> change(Value value) {
        if (!value.isObject()) {
            if (value.isList() || !value.asOverride().equalsIgnoreCase("false")) {
                throw value.expected(
                        "false, or a change such as {\"temperature\": 0, \"becomes\": \"water\", \"latent\": 80}");
            }
            return Optional.empty();
        }
        return value.object(fields -> {
            double temperature = fields.required("temperature", "100", HeatReader::temperature, 0.0);
            double latent = fields.optional("latent", number -> number.number(0, Heat.MAX_LATENT), 0.0);
            Optional<Value> inAir = fields.optional("inAir", name -> name);
            boolean leavesSome = fields.has("leaves") || fields.has("share");
            Optional<Value> leaves =
                    leavesSome ? fields.required("leaves", "\"salt\"", name -> name) : Optional.empty();
            double share = leavesSome ? fields.required("share", "0.25", Value::probability, 0.0) : 0;
            int blast = fields.integer("blast", 0, Blast.MAX_RADIUS, 0);
            return fields.required("becomes", "\"steam\"", name -> name)
                    .map(becomes -> new Change(temperature, latent, becomes, inAir, leaves, share, blast));
        });
    }

    ThermalDefinition inheritFrom(ThermalDefinition base) {
        return new ThermalDefinition(
                temperature.or(base::temperature),
                capacity.or(base::capacity),
                conductivity.or(base::conductivity),
                thermostat.or(base::thermostat),
                above.or(base::above),
                below.or(base::below));
    }

    /** The places of all that is given. */
    Stream<Value> places() {
        return Stream.of(temperature, capacity, conductivity, thermostat, above, below)
                .flatMap(Optional::stream)
                .map(Given::place);
    }

    Thermal resolved(ToIntFunction<Value> idOf) {
        double ownCapacity = capacity.map(Given::content).orElse(1.0);
        Function<Optional<Given<Optional<Change>>>, Optional<Thermal.Change>> resolve =
                change -> change.flatMap(Given::content).map(own -> own.resolved(idOf));
        return new Thermal(
                temperature.map(own -> OptionalDouble.of(own.content)).orElse(OptionalDouble.empty()),
                ownCapacity,
                conductivity.map(Given::content).orElse(USUAL_DIFFUSIVITY * ownCapacity),
                thermostat.map(Given::content).orElse(false),
                resolve.apply(above),
                resolve.apply(below));
    }
}
