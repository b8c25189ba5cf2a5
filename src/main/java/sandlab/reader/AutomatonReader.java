package sandlab.reader;

import java.util.List;
import java.util.Optional;
import sandlab.grid.Topology;
import sandlab.json.Fields;
import sandlab.json.Value;
import sandlab.material.CellValue;
import sandlab.material.Heat;
import sandlab.material.Materials;
import sandlab.rule.Automaton;
import sandlab.rule.Rules;

/** Reads a scenario's {@code rules}, and then its materials and reactions, whose defaults depend on the rules. */
final class AutomatonReader {
    private record RulesSection(Rules rules, boolean builtInReactions) {}

    private AutomatonReader() {}

    static Automaton read(Fields scenario, Catalogue catalogue, Topology topology, Optional<Heat.Air> air) {
        RulesSection section = scenario.optional("rules", AutomatonReader::rulesObject)
                .orElse(new RulesSection(Rules.Preset.DEFAULT.rules(), true));
        List<String> sections = Catalogue.sectionsFor(section.rules.preset(), air.isPresent());
        Materials materials =
                MaterialReader.read(scenario, catalogue.materials(sections), section.rules.preset(), air.isPresent());
        List<Value> builtIn = section.builtInReactions ? catalogue.reactions(sections) : List.of();
        List<CellValue> values = ValueReader.read(
                scenario, materials, topology.world(), air.map(own -> HeatReader.laws(own, materials, scenario)));
        return new Automaton(
                materials,
                values,
                ReactionReader.read(scenario, materials, builtIn, air.isPresent()),
                StageReader.read(scenario, materials, values, topology),
                section.rules,
                topology.edges());
    }

    private static RulesSection rulesObject(Value value) {
        if (value.isList()) {
            throw value.expected("an object in { }; rules of your own go into \"stages\": [{\"rules\": [...]}]");
        }
        return value.object(AutomatonReader::rulesSection);
    }

    private static RulesSection rulesSection(Fields fields) {
        Rules.Preset preset =
                fields.optional("preset", value -> value.choice(Rules.Preset.values()), Rules.Preset.DEFAULT);
        Rules defaults = preset.rules();
        Rules.Scheme scheme =
                fields.optional("scheme", value -> value.choice(Rules.Scheme.values()), defaults.scheme());

        var rules = new Rules(
                preset,
                scheme,
                fields.optional("order", value -> order(value, scheme), defaults.order()),
                fields.optional("slide", value -> value.choice(Rules.Slide.values()), defaults.slide()),
                fields.optional("memory", Value::bool, defaults.memory()),
                fields.optional("levelling", Value::bool, defaults.levelling()));
        return new RulesSection(rules, fields.optional("builtInReactions", Value::bool, true));
    }

    private static Rules.Order order(Value value, Rules.Scheme scheme) {
        if (scheme != Rules.Scheme.IN_PLACE) {
            throw value.error(
                    "only the in-place scheme has an order; set \"scheme\": \"in-place\", or remove this key");
        }
        return value.choice(Rules.Order.values());
    }
}
