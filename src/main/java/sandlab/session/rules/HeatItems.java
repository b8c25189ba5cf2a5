package sandlab.session.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import sandlab.document.View;
import sandlab.json.Json;
import sandlab.json.Setting;
import sandlab.json.Spelling;
import sandlab.material.Heat;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.material.Thermal;
import sandlab.rule.Automaton;

/** Lists the settings of heat and blasts that the Rules tab shows in its forms. */
public final class HeatItems {
    private static final String NEVER = "(never)";

    private HeatItems() {}

    public static List<PropertyItem> ofWorld(Optional<Heat> heat) {
        List<PropertyItem> items = new ArrayList<>(List.of(PropertyItem.of(
                        "Heat", "Whether cells have a temperature", "world.heat", heat.isPresent())
                .writtenAs(ticked -> Boolean.parseBoolean(ticked)
                        ? List.of(new Setting("Heat", "world.temperature", "20"))
                        : List.of(
                                new Setting("Heat", "world.temperature", Setting.UNSET),
                                new Setting("Heat", "world.cooling", Setting.UNSET),
                                View.removal("show")))));
        heat.map(Heat::air)
                .ifPresent(air -> items.addAll(List.of(
                        PropertyItem.of(
                                "Air, in °C",
                                "The temperature of the air, and of most new cells",
                                "world.temperature",
                                air.temperature()),
                        PropertyItem.of(
                                "Cooling",
                                "How fast a cell loses heat to the air beside it, from 0 to 0.25",
                                "world.cooling",
                                air.cooling()))));
        return items;
    }

    public static List<PropertyItem> ofMaterial(Material chosen, Automaton automaton) {
        UnaryOperator<String> path = key -> Setting.materialPath(chosen.name(), key);
        Materials all = automaton.materials();
        List<PropertyItem> items = new ArrayList<>();
        if (chosen.kind() == Kind.SOLID) {
            items.add(product(
                            "A blast makes",
                            "The powder into which a blast breaks it",
                            path.apply("breaksInto"),
                            chosen.breaksInto(),
                            all,
                            other -> other.kind() == Kind.POWDER)
                    .writtenAs(name -> List.of(new Setting(
                            "A blast makes",
                            path.apply("breaksInto"),
                            name.equals(NEVER) ? "false" : Spelling.quoteWhole(name)))));
        }
        automaton.heat().ifPresent(heat -> {
            Thermal thermal = chosen.thermal();
            items.addAll(List.of(
                    PropertyItem.of(
                            "New at, in °C",
                            "The temperature of a new cell",
                            path.apply("temperature"),
                            thermal.temperature()
                                    .orElse(thermal.stable(heat.air().temperature()))),
                    PropertyItem.of(
                            "Thermostat",
                            "Whether it always keeps that temperature",
                            path.apply("thermostat"),
                            thermal.thermostat()),
                    PropertyItem.of(
                            "Heat capacity",
                            "The heat that warms it by one degree. Water has 1",
                            path.apply("heatCapacity"),
                            thermal.capacity()),
                    PropertyItem.of(
                            "Conductivity",
                            "How fast it passes heat. At most a quarter of its capacity",
                            path.apply("conductivity"),
                            thermal.conductivity())));
            items.addAll(ofChange("When hot", "above", path.apply("above"), thermal.above(), 1000, all));
            items.addAll(ofChange("When cold", "below", path.apply("below"), thermal.below(), -100, all));
        });
        return items;
    }

    /** A change is inherited as a whole, so each of its rows writes all of it. */
    private static List<PropertyItem> ofChange(
            String title, String word, String path, Optional<Thermal.Change> change, double usual, Materials all) {
        Json written = Json.of(change.map(own -> membersOf(own, all)).orElse(Json.members("temperature", usual)));
        Function<String, Function<String, List<Setting>>> writing = key -> typed -> List.of(new Setting(
                title,
                path,
                typed.equals(NEVER)
                        ? "false"
                        : Written.with(written, key, Written.numberOrFormula(typed))
                                .source()));
        List<PropertyItem> items = new ArrayList<>(List.of(product(
                        title,
                        "What it becomes",
                        path,
                        change.stream().mapToInt(Thermal.Change::becomes).findFirst(),
                        all,
                        other -> true)
                .writtenAs(writing.apply("becomes"))));
        change.ifPresent(own -> items.addAll(List.of(
                PropertyItem.of(
                                "   " + word + ", in °C",
                                "The temperature at which it changes",
                                path + "-temperature",
                                own.temperature())
                        .writtenAs(writing.apply("temperature")),
                PropertyItem.of(
                                "   latent heat",
                                "The heat that the change takes or gives",
                                path + "-latent",
                                own.latent())
                        .writtenAs(writing.apply("latent")))));
        return items;
    }

    private static PropertyItem product(
            String name, String help, String path, OptionalInt chosen, Materials all, Predicate<Material> offered) {
        List<String> names = Stream.concat(
                        Stream.of(NEVER),
                        all.paintable().stream().filter(offered).map(Material::name))
                .toList();
        return new PropertyItem(
                name,
                help,
                path,
                chosen.isPresent() ? all.get(chosen.getAsInt()).name() : NEVER,
                names);
    }

    private static Map<String, Object> membersOf(Thermal.Change change, Materials all) {
        Map<String, Object> members = Json.members(
                "temperature",
                change.temperature(),
                "becomes",
                all.get(change.becomes()).name(),
                "latent",
                change.latent());
        if (change.inAir() != change.becomes()) {
            members.put("inAir", all.get(change.inAir()).name());
        }
        if (change.share() > 0) {
            members.putAll(Json.members("leaves", all.get(change.leaves()).name(), "share", change.share()));
        }
        if (change.blast() > 0) {
            members.put("blast", change.blast());
        }
        return members;
    }
}
