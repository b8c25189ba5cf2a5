package sandlab.reader;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import sandlab.json.Fields;
import sandlab.json.Json;
import sandlab.json.Value;
import sandlab.rule.Rules;

/**
 * The number of the model, and its built-in materials and reactions. They are written in the same JSON as in a scenario.
 * The section {@code physical} holds what only that preset adds, and the section {@code heat} what only a world with a temperature adds.
 * A reaction of such a section replaces an earlier one with the same ingredients. With a chance of 0, it only removes that one.
 */
public final class Catalogue {
    /**
     * This many built-in materials are numbered before a scenario's own. Any further ones are numbered after them, so that
     * adding one changes no number that a stored array uses.
     */
    static final int NUMBERED_FIRST = 23;

    private record Section(List<MaterialDefinition> materials, List<Value> reactions) {
        static Section read(Fields fields) {
            return new Section(
                    fields.object(
                                    "materials",
                                    all -> all.each(
                                            (name, value) -> value.object(own -> MaterialDefinition.read(name, own))))
                            .orElse(List.of()),
                    fields.optional("reactions", value -> value.list(item -> item))
                            .orElse(List.of()));
        }
    }

    private final Json tree;
    private final int model;
    private final Section common;
    private final Map<String, Section> additions = new HashMap<>();

    private Catalogue(Json tree, Fields fields) {
        this.tree = tree;
        model = fields.required("model", "2", value -> value.integer(1, Integer.MAX_VALUE), 0);
        common = Section.read(fields);
        Stream.of("physical", "heat")
                .forEach(name -> fields.object(name, Section::read).ifPresent(section -> additions.put(name, section)));
    }

    public static Catalogue of(Json tree) {
        return Value.readAll(tree, fields -> new Catalogue(tree, fields));
    }

    /** Returns the catalogue as it is written. */
    public Json tree() {
        return tree;
    }

    /** Returns the number of the model. Within one model, a scenario always gives the same cells. */
    public int model() {
        return model;
    }

    /** Returns the names of the sections that a world uses, in the order in which they apply. */
    static List<String> sectionsFor(Rules.Preset preset, boolean hasHeat) {
        return Stream.of(preset == Rules.Preset.PHYSICAL ? "physical" : "", hasHeat ? "heat" : "")
                .toList();
    }

    List<MaterialDefinition> materials(List<String> sections) {
        return common.materials.stream()
                .map(material -> named(sections)
                        .flatMap(section -> section.materials.stream())
                        .filter(addition -> addition.name().equals(material.name()))
                        .reduce(
                                material,
                                (base, addition) -> addition.inheritFrom(base).withSymbolOf(base)))
                .toList();
    }

    List<Value> reactions(List<String> sections) {
        Map<List<String>, Value> byIngredients = new LinkedHashMap<>();
        Stream.concat(Stream.of(common), named(sections))
                .flatMap(section -> section.reactions.stream())
                .forEach(reaction -> byIngredients.put(
                        List.of(reaction.peek("cell"), reaction.peek("meets"), reaction.peek("where")), reaction));
        return byIngredients.values().stream()
                .filter(reaction -> !reaction.peek("chance").equals("0"))
                .toList();
    }

    private Stream<Section> named(List<String> names) {
        return names.stream().filter(additions::containsKey).map(additions::get);
    }
}
