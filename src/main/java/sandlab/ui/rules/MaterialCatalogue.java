package sandlab.ui.rules;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import sandlab.io.document.ScenarioDocument;
import sandlab.json.Json;
import sandlab.rule.Automaton;
import sandlab.scenario.Scenario;

/** Finds the built-in materials and reactions. Their materials have the same ids in every scenario of one version. */
final class MaterialCatalogue {
    private static final Map<Integer, Automaton> BY_VERSION = new ConcurrentHashMap<>();

    private MaterialCatalogue() {}

    /** Returns the automaton that a scenario would have if it changed nothing. */
    static Automaton of(Scenario scenario) {
        return BY_VERSION.computeIfAbsent(
                scenario.version(), version -> blank(version).scenario().automaton());
    }

    static ScenarioDocument blank(int version) {
        Json text = Json.of(Json.members("version", version, "world", Json.members("width", 1, "height", 1)));
        return ScenarioDocument.parse("catalogue", text.source());
    }
}
