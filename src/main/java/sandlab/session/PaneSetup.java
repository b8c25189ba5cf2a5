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

/** What one pane runs: the open scenario, with some of its values replaced. The caption may be empty. */
public record PaneSetup(String caption, List<Setting> settings, Scenario scenario) {
    static PaneSetup of(ScenarioDocument document, String caption, List<Setting> settings) {
        return new PaneSetup(caption, settings, document.with(settings).scenarioToWatch());
    }

    /** A caption describes rules, so it goes when they change. */
    PaneSetup with(ScenarioDocument document, List<Setting> changes) {
        List<Setting> all = new ArrayList<>(settings);
        all.removeIf(old -> changes.stream().anyMatch(change -> change.path().equals(old.path())));
        all.addAll(changes);
        Scenario changed = document.with(all).scenarioToWatch();
        boolean sameRules = changed.automaton().equals(scenario.automaton())
                && changed.engine().wakeNeighbours() == scenario.engine().wakeNeighbours();
        return new PaneSetup(sameRules ? caption : "", List.copyOf(all), changed);
    }

    /** Another scenario, computed in the same way. */
    PaneSetup withEngineOnly(ScenarioDocument document) {
        boolean modeSupported =
                scenario.engine().mode().serves(document.scenario().rules().scheme());
        String kept = modeSupported ? "engine\\.(mode|threads|chunkSize)" : "engine\\.(threads|chunkSize)";
        Stream<Setting> engineSettings =
                settings.stream().filter(setting -> setting.path().matches(kept));
        return of(document, "", engineSettings.toList());
    }

    /** Its settings that are not about how it is computed. */
    List<Setting> ruleOverrides() {
        return settings.stream()
                .filter(setting -> !setting.path().startsWith("engine."))
                .toList();
    }

    /** A changed version of the scenario, with the same settings if they still fit. */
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

    /** The pane's settings besides its mode, in words. Rules are named where they are not the default. */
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
