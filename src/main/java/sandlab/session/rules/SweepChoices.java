package sandlab.session.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import sandlab.document.ScenarioDocument;
import sandlab.json.Json;
import sandlab.json.Setting;
import sandlab.material.Material;
import sandlab.reader.Parameter;
import sandlab.rule.Rules;
import sandlab.scenario.Probe;
import sandlab.scenario.Scenario;
import sandlab.text.EnumNames;
import sandlab.text.NumberFormats;

/** What a sweep of a scenario can vary and measure, so that a user can pick from lists. */
public final class SweepChoices {
    private static final int MAX_INCREMENTS = 10;

    /** Something to vary. {@code line} has the form of {@code --vary}, with a range that is worth trying. */
    public record Variation(String title, String line) {
        public String path() {
            return line.substring(0, line.lastIndexOf('='));
        }
    }

    private final ScenarioDocument document;

    public SweepChoices(ScenarioDocument document) {
        this.document = document;
    }

    /** Returns the sliders, then the rules and the scenario's own reactions whose chance is a plain number, and then the engine's choices. */
    public List<Variation> variations() {
        List<Variation> all = new ArrayList<>();
        document.parameters()
                .forEach(
                        parameter -> all.add(new Variation("The slider " + parameter.name(), wholeRangeOf(parameter))));
        List<Json> stages = itemsOf("stages");
        for (int stage = 0; stage < stages.size(); stage++) {
            List<Json> rules = Written.oneOrList(stages.get(stage), "rules");
            for (int rule = 0; rule < rules.size(); rule++) {
                String title = document.scenario()
                        .automaton()
                        .stages()
                        .get(stage)
                        .rules()
                        .get(rule)
                        .title(rule);
                addChance(
                        all,
                        rules.get(rule),
                        title + (stages.size() > 1 ? " of stage " + (stage + 1) : ""),
                        "stages." + stage + ".rules." + rule);
            }
        }
        List<Json> reactions = itemsOf("reactions");
        for (int i = 0; i < reactions.size(); i++) {
            Json reaction = reactions.get(i);
            addChance(
                    all,
                    reaction,
                    "the reaction of " + Written.text(reaction, "cell", "") + " with "
                            + Written.text(reaction, "meets", ""),
                    "reactions." + i);
        }
        all.add(new Variation(
                "The preset of the built-in rules",
                "rules.preset="
                        + Stream.of(Rules.Preset.values()).map(EnumNames::of).collect(Collectors.joining(","))));
        return all;
    }

    /** Returns the materials whose cells can be counted, with the scenario's own first. It leaves out those that a probe is named after. */
    public List<Material> countable() {
        Set<String> taken =
                document.scenario().probes().stream().map(Probe::name).collect(Collectors.toSet());
        return document.scenario().materials().paintable().stream()
                .filter(material -> !material.isEmpty() && !taken.contains(probeName(material.name())))
                .sorted(Comparator.comparing(material -> !material.own()))
                .toList();
    }

    /** Returns the materials to count if the user has not chosen. They are those that the stages write, if the scenario has no probes. */
    public List<Material> usuallyCounted() {
        Scenario scenario = document.scenario();
        return countable().stream()
                .filter(material -> scenario.probes().isEmpty()
                        && scenario.automaton().stages().stream()
                                .anyMatch(stage -> stage.writes(material, scenario.materials())))
                .toList();
    }

    /** Returns the overrides that add a probe for each of the named materials that can be counted. */
    public List<Setting> counting(Set<String> materials) {
        List<Object> probes = new ArrayList<>(itemsOf("probes"));
        countable().stream()
                .filter(material -> materials.contains(material.name()))
                .forEach(material -> probes.add(Json.members(
                        "name", probeName(material.name()), "measure", "count", "material", material.name())));
        return probes.size() == itemsOf("probes").size()
                ? List.of()
                : List.of(new Setting("Measure", "probes", Json.of(probes).source()));
    }

    /** The name of the probe that counts a material. */
    public static String probeName(String material) {
        return material + " cells";
    }

    private List<Json> itemsOf(String key) {
        return document.member(key).map(Json::items).orElse(List.of());
    }

    private static void addChance(List<Variation> all, Json owner, String title, String path) {
        if (NumberUtils.isCreatable(Written.text(owner, "chance", "1"))) {
            all.add(new Variation("The chance of " + title, path + ".chance=0:1:0.1"));
        }
    }

    /** Returns a line that varies a parameter from its minimum to its maximum, in at most ten increments. */
    private static String wholeRangeOf(Parameter parameter) {
        double increment =
                parameter.step() * Math.ceil((parameter.max() - parameter.min()) / parameter.step() / MAX_INCREMENTS);
        return "parameters." + parameter.name() + "=" + NumberFormats.rounded(parameter.min()) + ":"
                + NumberFormats.rounded(parameter.max()) + ":" + NumberFormats.rounded(increment);
    }
}
