package sandlab.ui.session;

import java.util.List;
import java.util.Map;
import sandlab.engine.EngineSettings;
import sandlab.io.ScenarioDocument;
import sandlab.io.Setting;
import sandlab.scenario.Scenario;

/** What one pane runs: the open scenario, with some of its values replaced. */
public record PaneSetup(Map<String, String> overrides, Scenario scenario) {
    static PaneSetup of(ScenarioDocument document, Map<String, String> overrides) {
        List<Setting> settings = overrides.entrySet().stream()
                .map(entry -> new Setting("pane", entry.getKey(), entry.getValue()))
                .toList();
        return new PaneSetup(Map.copyOf(overrides), document.with(settings).scenario());
    }

    public String mode() {
        return scenario.engine().mode().toString();
    }

    /** The pane's settings besides its mode, in words. */
    public String details() {
        EngineSettings engine = scenario.engine();
        return "chunks of " + engine.chunkSize()
                + (engine.threads() == 1 ? "" : " · " + engine.threads() + " threads")
                + (engine.wakeNeighbours() ? "" : " · neighbours not woken");
    }
}
