package sandlab.reader;

import java.util.Optional;
import sandlab.json.Fields;
import sandlab.json.Value;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Repose;

/** A material as a file defines it. Missing properties come from the material named by {@code like}, or defaults. */
record MaterialDefinition(
        String name,
        Optional<Value> like,
        Optional<Kind> kind,
        Optional<Double> density,
        Optional<Integer> color,
        Optional<Boolean> glow,
        Optional<Value> symbol,
        Optional<Double> fall,
        Optional<Double> slide,
        Optional<Double> flow,
        Optional<Value> angle,
        Optional<Integer> lifetime,
        Optional<Value> decaysTo,
        Optional<Value> breaksInto,
        ThermalDefinition thermal) {
    private static final int MAX_DENSITY = 1_000_000;

    /** Reads a definition. Names of other materials are looked up later, because they may be defined further down. */
    static MaterialDefinition read(String name, Fields fields) {
        return new MaterialDefinition(
                name,
                fields.optional("like", value -> value),
                fields.optional("kind", value -> value.choice(Kind.values())),
                fields.optional("density", value -> value.number(0, MAX_DENSITY)),
                fields.optional("color", MaterialDefinition::color),
                fields.optional("glow", Value::bool),
                fields.optional("symbol", MaterialDefinition::symbol),
                fields.optional("fall", Value::probability),
                fields.optional("slide", Value::probability),
                fields.optional("flow", Value::probability),
                fields.optional("angle", MaterialDefinition::angle),
                fields.optional("lifetime", value -> value.integer(0, Material.MAX_LIFETIME)),
                fields.optional("decaysTo", value -> value),
                fields.optional("breaksInto", value -> value),
                ThermalDefinition.read(fields));
    }

    /** Whether this defines a material of the file's own. If not, it changes the built-in material of its name. */
    boolean isOwn() {
        return kind.isPresent() || like.isPresent();
    }

    /** Returns a copy with missing properties taken from {@code base}, except the symbol, which must be unique. */
    MaterialDefinition inheritFrom(MaterialDefinition base) {
        return new MaterialDefinition(
                name,
                Optional.empty(),
                kind.or(base::kind),
                density.or(base::density),
                color.or(base::color),
                glow.or(base::glow),
                symbol,
                fall.or(base::fall),
                slide.or(base::slide),
                flow.or(base::flow),
                angle.or(base::angle),
                lifetime.or(base::lifetime),
                decaysTo.or(base::decaysTo),
                breaksInto.or(base::breaksInto),
                thermal.inheritFrom(base.thermal));
    }

    MaterialDefinition withSymbolOf(MaterialDefinition other) {
        return new MaterialDefinition(
                name,
                like,
                kind,
                density,
                color,
                glow,
                other.symbol,
                fall,
                slide,
                flow,
                angle,
                lifetime,
                decaysTo,
                breaksInto,
                thermal);
    }

    static int color(Value value) {
        return parseColor(value.text())
                .orElseThrow(() -> value.expected("red, green and blue in hex, as in \"#c8553d\""));
    }

    static Optional<Integer> parseColor(String written) {
        return Optional.of(written.strip())
                .filter(text -> text.matches("#\\p{XDigit}{3}|#\\p{XDigit}{6}"))
                .map(text ->
                        Integer.parseInt(text.substring(1).replaceAll("(.)", text.length() == 4 ? "$1$1" : "$1"), 16));
    }

    static double degrees(Value angle) {
        return angle.number(Repose.MIN_DEGREES, Repose.MAX_DEGREES);
    }

    /** Checks an angle, and keeps its place in the file for a later warning. */
    private static Value angle(Value value) {
        degrees(value);
        return value;
    }

    private static Value symbol(Value value) {
        if (!value.text().matches("[^\\p{C}\\p{Cc}\\p{Z}\\p{M}]")
                || value.text().length() != 1) {
            throw value.expected("one visible character");
        }
        return value;
    }
}
