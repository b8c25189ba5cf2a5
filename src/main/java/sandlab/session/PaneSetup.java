package sandlab.session;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sandlab.engine.EngineSettings;
import sandlab.io.document.ScenarioDocument;
import sandlab.json.Setting;
import sandlab.rule.Rules;
import sandlab.scenario.Scenario;
import sandlab.text.EnumNames;
import sandlab.text.InputException;

/** What one pane runs: the open scenario with the pane's overrides applied. The caption may be empty. */
public record PaneSetup(String caption, List<Setting> settings, Scenario scenario) {
    static PaneSetup of(ScenarioDocument document, String caption, List<Setting> settings) {
        return new PaneSetup(caption, settings, document.with(settings).scenarioForDisplay());
    }

    /** Returns a copy with more overrides. The caption describes the rules, so it is removed if they change. */
    PaneSetup with(ScenarioDocument document, List<Setting> changes) {
        List<Setting> all = new ArrayList<>(settings);
        all.removeIf(old -> changes.stream().anyMatch(change -> change.path().equals(old.path())));
        all.addAll(changes);
        Scenario changed = document.with(all).scenarioForDisplay();
        boolean sameRules = changed.automaton().equals(scenario.automaton())
                && changed.engine().wakeNeighbours() == scenario.engine().wakeNeighbours();
        return new PaneSetup(sameRules ? caption : "", List.copyOf(all), changed);
    }

    /** Returns a pane for another scenario. It keeps the threads, the chunk size and, if supported, the mode. */
    PaneSetup withEngineOnly(ScenarioDocument document) {
        boolean modeSupported =
                scenario.engine().mode().serves(document.scenario().rules().scheme());
        String kept = modeSupported ? "engine\\.(mode|threads|chunkSize)" : "engine\\.(threads|chunkSize)";
        Stream<Setting> engineSettings =
                settings.stream().filter(setting -> setting.path().matches(kept));
        return of(document, "", engineSettings.toList());
    }

    /** Returns the overrides that are not engine settings. */
    List<Setting> ruleOverrides() {
        return settings.stream()
                .filter(setting -> !setting.path().startsWith("engine."))
                .toList();
    }

    /** Returns a pane for a changed scenario. If the overrides are no longer valid, only engine settings are kept. */
    public PaneSetup revisedTo(ScenarioDocument revised) {
        try {
            return of(revised, caption, settings);
        } catch (InputException noLongerFit) {
            return withEngineOnly(revised);
        }
    }

    public String mode() {
        return EnumNames.of(scenario.engine().mode());
    }

    /** Describes the pane's settings other than its mode. A rule is listed only if it is not the default. */
    public String details() {
        Rules rules = scenario.rules();
        Rules defaults = rules.preset().rules();
        EngineSettings engine = scenario.engine();
        return Stream.of(
                        rules.preset() == Rules.Preset.NATURAL ? "" : EnumNames.of(rules.preset()),
                        rules.scheme() == defaults.scheme()
                                ? ""
                                : EnumNames.of(rules.scheme()) + ", " + EnumNames.of(rules.order()),
                        rules.slide() == defaults.slide() ? "" : "slides " + EnumNames.of(rules.slide()),
                        rules.memory() ? "" : "no memory",
                        rules.levelling() == defaults.levelling()
                                ? ""
                                : rules.levelling() ? "levelling" : "no levelling",
                        engine.wakeNeighbours() ? "" : "neighbours not woken",
                        "chunks of " + engine.chunkSize(),
                        engine.threads() == 1 ? "" : engine.threads() + " threads")
                .filter(words -> !words.isEmpty())
                .collect(Collectors.joining(" · "));
    }
}
