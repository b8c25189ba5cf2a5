package sandlab.reader;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import sandlab.formula.Assignment;
import sandlab.grid.Rect;
import sandlab.json.CellScope;
import sandlab.json.Fields;
import sandlab.json.Spelling;
import sandlab.json.Value;
import sandlab.material.CellValue;
import sandlab.material.Heat;
import sandlab.material.Materials;
import sandlab.scenario.CellLimit;
import sandlab.text.NumberFormats;

/** Reads a scenario's {@code values}, and the {@code set} that gives them numbers. */
public final class ValueReader {
    /** The largest size of a number that a file may give. */
    private static final long LIMIT = Long.MAX_VALUE;

    private ValueReader() {}

    static List<CellValue> read(Fields scenario, Materials materials, Rect world, Optional<Heat> heat) {
        List<CellValue> values = new ArrayList<>();
        scenario.optional("values", all -> {
            if (all.isList()) {
                throw all.expected("an object with a name for each value, as in {\"dye\": {}}");
            }
            all.atMost(CellValue.MAX_COUNT, "values")
                    .object(fields -> fields.each((name, value) -> {
                        String mistake = mistakeInName(name, fields.parameters().keySet());
                        if (heat.isPresent() && name.equals(Heat.NAME)) {
                            throw value.error(
                                    "this world has heat, so each cell has a temperature already; give the value another name");
                        } else if (!mistake.isEmpty()) {
                            throw value.error(mistake);
                        }
                        var plain = new CellValue(values.size(), name, 0, false, CellValue.Look.USUAL);
                        values.add(value.attempt(written -> definition(plain, written, materials))
                                .orElse(plain));
                        return name;
                    }));
            if (values.size() * world.area() > CellLimit.maxCells() && !scenario.anyProblemSoFar()) {
                all.report("the number of values times the number of cells may be "
                        + NumberFormats.count(CellLimit.maxCells()) + " at most; use fewer values, or a smaller world");
            }
            return all;
        });
        if (heat.isPresent() && scenario.parameters().containsKey(Heat.NAME)) {
            scenario.warn(
                    "parameters",
                    "in a formula about a cell, such as the \"temperature\" of a paint, the word temperature means that of the cell, and not this parameter; another name would be clearer");
        }
        heat.ifPresent(laws -> values.add(CellValue.temperature(values.size(), laws)));
        return List.copyOf(values);
    }

    /** Returns why a value cannot have a name, or "" if it can. */
    public static String mistakeInName(String name, Set<String> parameters) {
        if (!Parameter.isValidName(name)
                || name.length() > Value.MAX_NAME_LENGTH
                || CellScope.RESERVED.contains(name)) {
            return "the name of a value must start with a letter, have only letters, digits and underscores, and not be a word that formulas use, such as x, step or the name of a function";
        }
        return parameters.contains(name)
                ? "a parameter has this name too, so formulas would be ambiguous; rename one of them"
                : "";
    }

    private static CellValue definition(CellValue plain, Value written, Materials materials) {
        if (!written.isObject()) {
            throw written.expected("an object, such as {\"initial\": 1} or {}");
        }
        return written.object(fields -> new CellValue(
                plain.id(),
                plain.name(),
                CellValue.flushed(fields.optional("initial", number -> number.number(-LIMIT, LIMIT), 0.0)
                        .floatValue()),
                fields.optional("moves", Value::bool, false),
                new CellValue.Look(
                        fields.optional(
                                "colors",
                                colors -> colors.choice(CellValue.Colors.values()),
                                plain.look().colors()),
                        fields.optional("range", ValueReader::range),
                        fields.optional(
                                "on",
                                on -> Legend.idsOf(on, materials).stream()
                                        .boxed()
                                        .collect(Collectors.toSet())))));
    }

    private static CellValue.Range range(Value value) {
        List<Value> ends = value.items("[low, high]", 2, 2);
        var range = new CellValue.Range(
                ends.get(0).number(-LIMIT, LIMIT), ends.get(1).number(-LIMIT, LIMIT));
        if (range.low() >= range.high()) {
            throw value.error("the first number of a range must be below the second");
        }
        return range;
    }

    /** Reads the {@code set} of a paint, a rule or a stage. The result is in the order of the scenario's values. */
    static List<Assignment> set(Value written, List<CellValue> values, CellScope scope) {
        if (!written.isObject()) {
            throw written.expected("a formula for each value, as in {\"dye\": \"dye + 0.2 * laplace(dye)\"}");
        }
        List<Assignment> set = written.object(fields -> fields.each(
                (name, formula) -> new Assignment(settable(name, values, formula), formula.cellFormula(scope, name))));
        return set.stream()
                .sorted(Comparator.comparingInt(one -> one.value().id()))
                .toList();
    }

    private static CellValue settable(String name, List<CellValue> values, Value place) {
        CellValue value = named(name, values, place);
        if (value.isTemperature()) {
            throw place.error(
                    "a \"set\" cannot change the temperature; use the key \"temperature\" of a paint, a thermostat, or a reaction with \"heat\"");
        }
        return value;
    }

    /** Returns the value with a name. If there is none, it throws an error at {@code place}. */
    public static CellValue named(String name, List<CellValue> values, Value place) {
        return CellValue.named(values, name)
                .orElseThrow(() -> place.error(Spelling.quote(name) + " is not a value; "
                        + (name.equals(Heat.NAME)
                                ? Heat.HOW_TO_ADD
                                : values.isEmpty()
                                        ? "declare it first, as in \"values\": {" + Spelling.quote(name) + ": {}}"
                                        : Spelling.suggest(
                                                name,
                                                values.stream()
                                                        .map(CellValue::name)
                                                        .toList()))));
    }
}
