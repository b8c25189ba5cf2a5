package sandlab.session.rules;

import java.util.List;
import java.util.Map;
import sandlab.document.ScenarioDocument;
import sandlab.json.Json;
import sandlab.material.Material;
import sandlab.material.Reaction;
import sandlab.migration.Migrations;
import sandlab.scenario.Scenario;
import sandlab.text.EnumNames;

/** Finds the built-in reactions that a scenario's materials can have. */
public final class MaterialCatalogue {
    private MaterialCatalogue() {}

    /** Returns the reactions that a scenario would have if it added none and switched none off. They use its ids. */
    public static List<Reaction> reactionsOf(Scenario scenario) {
        Map<String, Object> outline = Json.members();
        scenario.materials().nonEmpty().forEach(material -> outline.put(material.name(), outlineOf(material)));
        Map<String, Object> world = Json.members("width", 1, "height", 1);
        scenario.automaton()
                .heat()
                .ifPresent(heat -> world.put("temperature", heat.air().temperature()));
        return blank().withMember("world", world)
                .withMember("materials", outline)
                .withMember(
                        "rules",
                        Json.members("preset", EnumNames.of(scenario.rules().preset())))
                .scenario()
                .automaton()
                .reactions();
    }

    /** Returns the least that a file must say to have a material: a kind, if it is the file's own. */
    public static Map<String, Object> outlineOf(Material material) {
        return material.own() ? Json.members("kind", "solid") : Json.members();
    }

    public static ScenarioDocument blank() {
        return ScenarioDocument.parse(
                "catalogue",
                Json.of(Migrations.newFile())
                        .with("world", Json.members("width", 1, "height", 1))
                        .source());
    }
}
