package sandlab.reader;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sandlab.json.Fields;
import sandlab.json.Spelling;
import sandlab.json.Value;
import sandlab.material.Chance;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.material.Repose;
import sandlab.rule.Rules;

/**
 * Reads a scenario's {@code materials}. One with a {@code kind} or a {@code like} is the file's own, even if a built-in
 * material has its name. Any other changes the built-in material of its name.
 */
final class MaterialReader {
    /** The other ids below {@link Material#WALL} are kept for built-ins, so a new one never breaks an old file. */
    private static final int MAX_CUSTOM = 200;

    private static final int DEFAULT_COLOR = 0xb0b0b0;
    private static final double WATER_DENSITY = 1000;

    /** The built-in materials, by name. */
    private final Map<String, MaterialDefinition> builtIn = new LinkedHashMap<>();

    private final List<String> names = new ArrayList<>();
    private final Map<Integer, MaterialDefinition> written = new LinkedHashMap<>();
    private final Map<Integer, MaterialDefinition> resolved = new HashMap<>();
    private final Map<Value, Integer> productIds = new HashMap<>();

    /** Gives each material its id, which is its position in {@code names}. */
    private MaterialReader(List<MaterialDefinition> catalogue, List<String> writtenNames) {
        catalogue.forEach(definition -> builtIn.put(definition.name(), definition));
        builtIn.keySet().stream().limit(Catalogue.NUMBERED_FIRST).forEach(names::add);
        for (String name : writtenNames) {
            if (names.size() < Catalogue.NUMBERED_FIRST + MAX_CUSTOM && indexOf(name) < 0) {
                names.add(name);
            }
        }
        builtIn.keySet().stream().filter(name -> indexOf(name) < 0).forEach(names::add);
    }

    static Materials read(Fields scenario, List<MaterialDefinition> catalogue, Rules.Preset preset, boolean hasHeat) {
        var reader = new MaterialReader(catalogue, writtenNames(scenario));
        scenario.object("materials", all -> all.each(reader::define));
        Materials materials = reader.materials(preset);
        Map<Integer, ThermalDefinition> thermals = new LinkedHashMap<>();
        reader.written.forEach((id, own) -> {
            thermals.put(id, own.thermal());
            own.breaksInto().ifPresent(name -> checkBreaking(name, materials.get(id), materials));
        });
        if (hasHeat) {
            HeatReader.check(materials, thermals, scenario);
        } else {
            thermals.values().stream()
                    .flatMap(ThermalDefinition::places)
                    .findFirst()
                    .ifPresent(HeatReader::warnOfNoHeat);
        }
        return materials;
    }

    private static void checkBreaking(Value name, Material material, Materials all) {
        if (material.kind() != Kind.SOLID) {
            name.warn("only a solid breaks, so this has no effect");
        } else if (material.breaksInto().stream()
                .anyMatch(id -> id != Material.EMPTY && all.get(id).kind() != Kind.POWDER)) {
            name.report(Spelling.quote(name.text())
                    + " is not a powder; name one such as gravel, or write false for a solid that holds");
        }
    }

    /** Returns the names in the file's {@code materials}, in the order of the file. */
    static List<String> writtenNames(Fields scenario) {
        return scenario.optional("materials", Value::keys, List.of());
    }

    private int indexOf(String name) {
        return IntStream.range(0, names.size())
                .filter(id -> names.get(id).equalsIgnoreCase(name))
                .findFirst()
                .orElse(-1);
    }

    /** Returns the built-in material that has the name of a material, if there is one. */
    private Optional<MaterialDefinition> namesake(int id) {
        return Optional.ofNullable(builtIn.get(names.get(id).toLowerCase(Locale.ROOT)));
    }

    private boolean isOwn(int id) {
        return namesake(id).isEmpty()
                || (written.containsKey(id) && written.get(id).isOwn());
    }

    private MaterialDefinition define(String name, Value value) {
        int id = indexOf(name);
        // In a browser, \p{C} does not include \p{Cc}.
        if (!name.matches("[^\\p{C}\\p{Cc}\\p{Z}]([^\\p{C}\\p{Cc}]{0,62}[^\\p{C}\\p{Cc}\\p{Z}])?")) {
            throw value.error("a name must have 1 to 64 visible characters, with no space at either end");
        } else if (id == Material.EMPTY) {
            throw value.error("\"empty\" is not a real material and cannot be changed; define a gas instead");
        } else if (name.equalsIgnoreCase(Material.BODY_NAME)) {
            throw value.error("this name is reserved for the cells that a body covers; pick another");
        } else if (written.containsKey(id)) {
            throw value.error(
                    "this differs from " + Spelling.quote(names.get(id)) + " only in letter case; remove one");
        } else if (id < 0) {
            throw value.error("a scenario may add " + MAX_CUSTOM + " materials at most; leave some out");
        }
        MaterialDefinition definition = value.object(fields -> {
            if (namesake(id).isEmpty() && !fields.has("like") && !fields.has("kind")) {
                fields.report(
                        "a new material needs a \"kind\" (solid, powder, liquid, gas) or a material to be \"like\"");
            }
            return MaterialDefinition.read(names.get(id), fields);
        });
        written.put(id, definition);
        if (definition.isOwn()) {
            names.set(id, name);
        }
        return definition;
    }

    private Materials materials(Rules.Preset preset) {
        Map<Integer, Value> writtenSymbols = new LinkedHashMap<>();
        written.forEach((id, definition) -> definition.symbol().ifPresent(symbol -> writtenSymbols.put(id, symbol)));
        Map<Integer, Value> builtInSymbols = new LinkedHashMap<>();
        IntStream.range(0, names.size())
                .filter(id -> !isOwn(id))
                .forEach(id -> namesake(id)
                        .flatMap(MaterialDefinition::symbol)
                        .ifPresent(symbol -> builtInSymbols.put(id, symbol)));
        var symbols = new SymbolTable(names, builtInSymbols, writtenSymbols, written.keySet());
        List<Material> all = IntStream.range(0, names.size())
                .mapToObj(id -> material(id, resolve(id, List.of()), symbols.of(id), preset))
                .collect(Collectors.toCollection(ArrayList::new));
        all.add(Material.forBodies(all.size(), all.get(Material.EMPTY)));
        return new Materials(all);
    }

    /** Fills in what a material inherits. {@code dependants} is the chain of "like" that led here, to find cycles. */
    private MaterialDefinition resolve(int id, List<Integer> dependants) {
        MaterialDefinition known = resolved.get(id);
        if (known != null) {
            return known;
        }

        Optional<MaterialDefinition> original = isOwn(id) ? Optional.empty() : namesake(id);
        // If the definition was unreadable, its problem is already recorded, and stone is the placeholder.
        MaterialDefinition own =
                written.getOrDefault(id, original.or(() -> namesake(1)).orElseThrow());
        List<Integer> chain = Stream.concat(dependants.stream(), Stream.of(id)).toList();
        Optional<MaterialDefinition> base = own.like()
                .flatMap(like -> like.attempt(value -> resolveLike(value, chain)))
                .or(() -> original);
        MaterialDefinition merged = base.map(own::inheritFrom).orElse(own);
        if (merged.lifetime().isEmpty()) {
            String message = "this material has no \"lifetime\", so it never decays; add a lifetime in steps";
            own.decaysTo().ifPresent(value -> value.report(message));
        }
        if (merged.kind().filter(kind -> kind != Kind.POWDER).isPresent()) {
            own.angle().ifPresent(value -> value.warn("only a powder has an angle of repose, so this has no effect"));
        } else if (merged.slide().equals(Optional.of(0.0))) {
            own.angle()
                    .ifPresent(value -> value.warn(
                            "this powder never slides, so its angle has no effect; give it a \"slide\" above 0"));
        }
        resolved.put(id, merged);
        return merged;
    }

    private MaterialDefinition resolveLike(Value like, List<Integer> chain) {
        int id = idOf(like);
        if (id == Material.EMPTY) {
            throw like.error("a material cannot be like \"empty\"; give a \"kind\" instead");
        }
        if (id == chain.get(chain.size() - 1) && namesake(id).isPresent()) {
            // A file's own sand that is like "sand" starts from the values of the built-in sand.
            return namesake(id).get();
        }
        if (chain.contains(id)) {
            String cycle =
                    chain.stream().skip(chain.indexOf(id)).map(names::get).collect(Collectors.joining(" is like "));
            throw like.error("this makes a cycle: " + cycle + " is like " + names.get(id)
                    + "; give one of them a \"kind\" instead");
        }
        return resolve(id, chain);
    }

    private Material material(int id, MaterialDefinition definition, char symbol, Rules.Preset preset) {
        Kind kind = definition.kind().orElse(Kind.SOLID);
        double defaultDensity = kind == Kind.GAS ? 1 : kind == Kind.LIQUID ? WATER_DENSITY : 1.5 * WATER_DENSITY;
        return new Material(
                id,
                names.get(id),
                isOwn(id),
                kind,
                definition.density().orElse(defaultDensity),
                definition.color().orElse(DEFAULT_COLOR),
                definition.glow().orElse(false),
                symbol,
                definition.fall().orElse(preset.fall()),
                definition.slide().orElse(preset.slide(kind)),
                definition.flow().orElse(Chance.ALWAYS),
                definition
                        .angle()
                        .filter(angle -> kind == Kind.POWDER)
                        .map(MaterialDefinition::degrees)
                        .map(Repose::of)
                        .orElse(Repose.DIAGONAL),
                definition.lifetime().orElse(0),
                definition.decaysTo().map(this::product).orElse(Material.EMPTY),
                definition
                        .breaksInto()
                        .filter(name -> kind == Kind.SOLID && !name.asOverride().equalsIgnoreCase("false"))
                        .stream()
                        .mapToInt(this::product)
                        .findFirst(),
                definition.thermal().resolved(this::product));
    }

    /** Returns the id of what a material turns into. Cached, so that a wrong name is reported once even if inherited. */
    private int product(Value name) {
        return productIds.computeIfAbsent(
                name, value -> value.attempt(this::idOf).orElse(Material.EMPTY));
    }

    private int idOf(Value name) {
        return names.indexOf(name.choice(names));
    }
}
