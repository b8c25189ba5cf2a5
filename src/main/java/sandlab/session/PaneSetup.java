package sandlab.session;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sandlab.engine.EngineSettings;
import sandlab.io.document.PreparedPane;
import sandlab.io.document.ScenarioDocument;
import sandlab.json.Json;
import sandlab.json.Setting;
import sandlab.rule.Rules;
import sandlab.rule.stage.PictureRule;
import sandlab.rule.stage.Stage;
import sandlab.scenario.Scenario;
import sandlab.text.EnumNames;

/** What one pane runs: the open scenario with the pane's overrides applied. The caption may be empty. */
public record PaneSetup(String caption, List<Setting> settings, Scenario scenario) {
    /** Reads a pane's scenario, unless one of the {@code known} panes has the same overrides. */
    static PaneSetup of(ScenarioDocument document, PreparedPane pane, List<PaneSetup> known) {
        Json overrides = new PreparedPane("", pane.settings()).toJson();
        Scenario scenario = known.stream()
                .filter(other -> new PreparedPane("", other.settings).toJson().isSameAs(overrides))
                .map(PaneSetup::scenario)
                .findFirst()
                .orElseGet(() -> document.forPane(pane.settings()).scenarioForDisplay());
        return new PaneSetup(pane.caption(), pane.settings(), scenario);
    }

    /** Returns this pane with more overrides. The caption describes the rules, so it is removed if they change. */
    PreparedPane with(ScenarioDocument document, List<Setting> changes) {
        List<Setting> all = new ArrayList<>(settings);
        for (Setting change : changes) {
            // Overrides apply in order, so a change can take an old one's place only if no later one overlaps it.
            int last = IntStream.range(0, all.size())
                    .filter(i -> Setting.overlap(all.get(i).path(), change.path()))
                    .max()
                    .orElse(-1);
            if (last >= 0 && all.get(last).path().equals(change.path())) {
                all.set(last, change);
            } else {
                all.removeIf(old -> old.path().equals(change.path()));
                all.add(change);
            }
        }
        Scenario changed = document.forPane(all).scenarioForDisplay();
        boolean sameRules = changed.automaton().equals(scenario.automaton())
                && changed.engine().wakeNeighbours() == scenario.engine().wakeNeighbours();
        return new PreparedPane(sameRules ? caption : "", List.copyOf(all));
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
                        switchedOffRules(),
                        engine.wakeNeighbours() ? "" : "neighbours not woken",
                        "chunks of " + engine.chunkSize(),
                        engine.threads() == 1 ? "" : engine.threads() + " threads")
                .filter(words -> !words.isEmpty())
                .collect(Collectors.joining(" · "));
    }

    /** Returns words such as "birth off" for the rules that are switched off, or "" if there are none. */
    private String switchedOffRules() {
        List<String> names = new ArrayList<>();
        for (Stage stage : scenario.automaton().stages()) {
            for (int position = 0; position < stage.rules().size(); position++) {
                PictureRule rule = stage.rules().get(position);
                if (!rule.enabled()) {
                    names.add(rule.name().isEmpty() ? rule.title(position) : rule.name());
                }
            }
        }
        return names.isEmpty() ? "" : String.join(", ", names) + " off";
    }
}
