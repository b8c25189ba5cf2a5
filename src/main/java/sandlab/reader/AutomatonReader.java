package sandlab.reader;

import java.util.List;
import sandlab.grid.Edges;
import sandlab.json.Fields;
import sandlab.json.Value;
import sandlab.material.Materials;
import sandlab.rule.Automaton;
import sandlab.rule.Rules;

/** Reads {@code rules}, and with them the materials and reactions that they bear on. */
final class AutomatonReader {
    private record Switches(Rules rules, boolean builtInReactions) {}

    private AutomatonReader() {}

    static Automaton read(Fields scenario, Catalogue catalogue, Edges edges) {
        Switches switches = scenario.object("rules", AutomatonReader::switches)
                .orElse(new Switches(Rules.Preset.NATURAL.rules(), true));
        Materials materials = MaterialReader.read(scenario, catalogue, switches.rules.preset());
        List<Value> builtIn = switches.builtInReactions ? catalogue.reactions : List.of();
        return new Automaton(materials, ReactionReader.read(scenario, materials, builtIn), switches.rules, edges);
    }

    private static Switches switches(Fields fields) {
        Rules.Preset preset =
                fields.optional("preset", value -> value.choice(Rules.Preset.values()), Rules.Preset.NATURAL);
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
        return new Switches(rules, fields.optional("builtInReactions", Value::bool, true));
    }

    private static Rules.Order order(Value value, Rules.Scheme scheme) {
        if (scheme != Rules.Scheme.IN_PLACE) {
            throw value.wrong("only the in-place scheme has an order; set \"scheme\": \"in-place\", or remove this");
        }
        return value.choice(Rules.Order.values());
    }
}
