package sandlab.session.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import sandlab.json.Setting;
import sandlab.json.Spelling;
import sandlab.material.Chance;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.material.Repose;
import sandlab.rule.Rules;
import sandlab.scenario.Scenario;
import sandlab.text.EnumNames;

/** Lists the values of a scenario that the Rules tab shows in its forms. */
public final class PropertyItems {
    private PropertyItems() {}

    /** The settings of movement that all materials share. */
    public static List<PropertyItem> ofRules(Rules rules) {
        List<PropertyItem> items = new ArrayList<>(List.of(
                PropertyItem.choice("Preset", "Sets the defaults of the other rules", "rules.preset", rules.preset()),
                PropertyItem.choice(
                        "Scheme",
                        "Whether all cells decide first, or each moves at once",
                        "rules.scheme",
                        rules.scheme()),
                PropertyItem.choice(
                        "Side to slide", "How a cell picks between left and right", "rules.slide", rules.slide()),
                PropertyItem.of("Memory", "Whether fluids remember their heading", "rules.memory", rules.memory()),
                PropertyItem.of(
                        "Levelling", "Whether connected pools level out", "rules.levelling", rules.levelling())));
        if (rules.scheme() == Rules.Scheme.IN_PLACE) {
            items.add(
                    2,
                    PropertyItem.choice("Scan order", "The order of the cells in a row", "rules.order", rules.order()));
        }

        return items;
    }

    /** Returns the angle of repose of a powder that slides. Any other material has none. */
    public static List<PropertyItem> angleOf(Material powder) {
        if (powder.kind() != Kind.POWDER || powder.slide() == Chance.NEVER) {
            return List.of();
        }
        String help = "The steepest slope on which it rests, in degrees from %d to %d"
                .formatted(Repose.MIN_DEGREES, Repose.MAX_DEGREES);
        return List.of(PropertyItem.of(
                "Angle of repose",
                help,
                Setting.materialPath(powder.name(), "angle"),
                powder.repose().degrees()));
    }

    public static PropertyItem seed(Scenario scenario) {
        return PropertyItem.of("Seed", "Decides every random choice", "seed", scenario.seed());
    }

    public static List<PropertyItem> ofMaterial(Material chosen, Materials all) {
        UnaryOperator<String> path = key -> Setting.materialPath(chosen.name(), key);
        String lifetimeHelp = "The number of steps until it decays, or 0 if it never decays";
        // A kind makes a built-in material the scenario's own. These overrides keep its values and its symbol.
        List<Setting> keepValues = chosen.own()
                ? List.of()
                : List.of(
                        new Setting("Kind", path.apply("like"), Spelling.quoteWhole(chosen.name())),
                        new Setting(
                                "Kind", path.apply("symbol"), Spelling.quoteWhole(String.valueOf(chosen.symbol()))));
        String kindHelp = "How it moves"
                + (chosen.own()
                        ? ""
                        : ". With another kind, it becomes your own material, and loses its built-in reactions");
        List<PropertyItem> items = new ArrayList<>(List.of(
                PropertyItem.choice("Kind", kindHelp, path.apply("kind"), chosen.kind())
                        .with(keepValues),
                PropertyItem.of(
                        "Colour", "How it is drawn", path.apply("color"), new PropertyItem.Color(chosen.color())),
                PropertyItem.of(
                        "Glow", "Whether it is drawn with a light around it", path.apply("glow"), chosen.glows()),
                PropertyItem.of(
                        "Density",
                        "In kg/m³. It sinks through lighter fluids",
                        path.apply("density"),
                        chosen.density()),
                PropertyItem.of("Lifetime", lifetimeHelp, path.apply("lifetime"), chosen.lifetime())));
        if (chosen.decays()) {
            List<String> names = all.paintable().stream().map(Material::name).toList();
            String product = all.get(chosen.decaysTo()).name();
            items.add(new PropertyItem("Decays to", "What it turns into", path.apply("decaysTo"), product, names));
        }
        return items;
    }

    public static PropertyItem chanceOf(Move move, Material material) {
        String title = move.titleFor(material);
        String help = "Its chance to " + title.toLowerCase(Locale.ROOT) + " when it can, from 0 to 1";
        return PropertyItem.of(
                title, help, Setting.materialPath(material.name(), EnumNames.of(move)), move.chanceFor(material));
    }
}
