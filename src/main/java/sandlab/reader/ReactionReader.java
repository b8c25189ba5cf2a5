package sandlab.reader;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import sandlab.grid.Blast;
import sandlab.json.Fields;
import sandlab.json.Value;
import sandlab.material.Heat;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.material.Reaction;

/** Reads a scenario's {@code reactions}. Each replaces any built-in reaction with the same "cell" and "meets". A
 * material of the file's own has no part in the built-in reactions. */
final class ReactionReader {
    /** The rest of {@link Reaction#MAX_COUNT} is kept for built-ins, so a new one never breaks an old file. */
    private static final int MAX_CUSTOM = 4000;

    private final Materials materials;

    private final boolean hasHeat;

    private ReactionReader(Materials materials, boolean hasHeat) {
        this.hasHeat = hasHeat;
        this.materials = materials;
    }

    static List<Reaction> read(Fields scenario, Materials materials, List<Value> builtIns, boolean hasHeat) {
        var reader = new ReactionReader(materials, hasHeat);
        List<Reaction> own = scenario.objects("reactions", MAX_CUSTOM, reader::reaction);
        List<Material> ownMaterials =
                materials.all().stream().filter(Material::own).toList();
        List<Reaction> all = new ArrayList<>(own);
        builtIns.stream()
                .map(value -> value.object(reader::reaction))
                .filter(builtIn -> ownMaterials.stream().map(Material::id).noneMatch(builtIn::involves))
                .filter(builtIn -> own.stream()
                        .noneMatch(other -> other.where() != Reaction.Where.NOWHERE
                                && other.cell() == builtIn.cell()
                                && other.meets() == builtIn.meets()))
                .forEach(all::add);

        return List.copyOf(all);
    }

    private Reaction reaction(Fields fields) {
        int cell = fields.required("cell", "\"wood\"", this::id, Material.EMPTY);
        double chance = fields.optional("chance", Value::probability, 1.0);
        double heat = fields.optional("heat", this::heat, 0.0);
        int blast = fields.integer("blast", 0, Blast.MAX_RADIUS, 0);
        Optional<Integer> becomes = fields.has("otherBecomes") || fields.has("heat") || chance == 0
                ? fields.optional("becomes", this::id)
                : fields.required("becomes", "\"fire\"", this::id);
        // Without these keys, the reaction needs no neighbour.
        boolean needsNeighbour =
                Stream.of("meets", "where", "otherBecomes").filter(fields::has).count() > 0;
        if (!needsNeighbour && chance > 0 && heat == 0 && blast == 0 && becomes.equals(Optional.of(cell))) {
            fields.optional("becomes", value -> value)
                    .ifPresent(value ->
                            value.warn("this reaction changes nothing, because the cell already has this material"));
        }
        List<Reaction.Where> sides = List.of(Reaction.Where.BELOW, Reaction.Where.TOUCHING);
        return new Reaction(
                cell,
                needsNeighbour ? fields.required("meets", "\"fire\"", this::id, Material.EMPTY) : cell,
                needsNeighbour
                        ? fields.optional(
                                "where",
                                value -> value.choice(sides.toArray(Reaction.Where[]::new)),
                                Reaction.Where.TOUCHING)
                        : Reaction.Where.NOWHERE,
                chance,
                becomes.orElse(cell),
                fields.optional("otherBecomes", this::id).map(OptionalInt::of).orElse(OptionalInt.empty()),
                hasHeat ? heat : 0,
                blast);
    }

    private double heat(Value value) {
        if (!hasHeat) {
            HeatReader.warnOfNoHeat(value);
        }
        return value.number(-Heat.HOTTEST, Heat.HOTTEST);
    }

    private int id(Value value) {
        return value.materialId(materials);
    }
}
