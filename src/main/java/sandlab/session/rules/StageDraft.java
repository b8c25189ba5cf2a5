package sandlab.session.rules;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import sandlab.json.Json;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.rule.stage.Stage;
import sandlab.text.EnumNames;

/**
 * A stage as the editor shows it, with its unfinished rules.
 *
 * @param settings the stage as it is written. Its own list of rules is ignored
 */
public record StageDraft(Json settings, List<RuleDraft> rules) {
    private static final String LEGEND = "legend";

    public static StageDraft of(Json stage) {
        return new StageDraft(
                stage,
                Written.oneOrList(stage, "rules").stream().map(RuleDraft::of).toList());
    }

    public static StageDraft blank() {
        return of(Json.of(Json.members("rules", List.of())));
    }

    /** A stage of formulas that sets nothing yet. */
    public static StageDraft blankFormulas() {
        return of(Json.of(Json.members("set", Map.of())));
    }

    /** Whether it is a stage of formulas, and not one of rules. */
    public boolean hasFormulas() {
        return settings.member("set").isPresent();
    }

    /** The stage with every rule as it is on screen. */
    public Json shown() {
        return withRuleList(rules.stream().map(RuleDraft::shown));
    }

    /** The stage as it is in the document. */
    public Json saved() {
        return withRuleList(rules.stream().flatMap(rule -> rule.saved().stream()));
    }

    private Json withRuleList(Stream<Json> list) {
        return hasFormulas() ? settings : Written.with(settings, "rules", list.toList());
    }

    /** The position of a rule in the document, which lacks the rules that have never been valid. */
    public int savedPosition(int rule) {
        return (int) rules.stream()
                .limit(rule)
                .filter(earlier -> earlier.saved().isPresent())
                .count();
    }

    public StageDraft changed(UnaryOperator<Json> change) {
        return new StageDraft(change.apply(settings), rules);
    }

    public StageDraft withRules(Consumer<List<RuleDraft>> change) {
        return new StageDraft(settings, Written.changed(rules, change));
    }

    public StageDraft withNewRule() {
        return withRules(all -> all.add(RuleDraft.blank(isBlocks() ? 2 : 1)));
    }

    /** Sets a key of the stage, or removes it if the value is its default. */
    public StageDraft with(String key, Object value, String usual) {
        return changed(old -> Written.withUnlessDefault(old, key, value, usual));
    }

    public Stage.Schedule schedule() {
        String written = Written.text(settings, "schedule", "").strip();
        return Stream.of(Stage.Schedule.values())
                .filter(one -> EnumNames.of(one).equalsIgnoreCase(written))
                .findFirst()
                .orElse(Stage.Schedule.CELLS);
    }

    public boolean isBlocks() {
        return schedule() == Stage.Schedule.BLOCKS;
    }

    public boolean waitsForRest() {
        return Written.text(settings, "when", "").equalsIgnoreCase("rest");
    }

    private Json legend() {
        return settings.member(LEGEND).orElse(Json.of(Map.of()));
    }

    public boolean isInLegend(char symbol) {
        return legend().member(String.valueOf(symbol)).isPresent();
    }

    /** Lets a symbol of the legend stand for some materials. With no materials, the symbol is removed. */
    public StageDraft withSymbol(char symbol, List<String> materials) {
        String key = String.valueOf(symbol);
        Json legend =
                materials.isEmpty() ? Written.without(legend(), key) : Written.withOneOrList(legend(), key, materials);
        return changed(stage -> Written.withUnlessDefault(stage, LEGEND, legend, "{}"));
    }

    /** How each symbol of this stage looks: "anything", then the materials, then the legend. */
    public Map<Character, PictureCell> palette(Materials materials) {
        Map<Character, PictureCell> palette = new LinkedHashMap<>();
        palette.put(RuleDraft.ANYTHING, PictureCell.ANYTHING);
        materials.paintable().forEach(material -> palette.put(material.symbol(), PictureCell.of(material)));
        if (legend() instanceof Json.Struct legend) {
            legend.presentMembers().map(Map.Entry::getKey).forEach(symbol -> {
                List<Material> meant = Written.texts(legend, symbol).stream()
                        .flatMap(name -> materials.named(name).stream())
                        .toList();
                palette.put(symbol.charAt(0), new PictureCell(meant, meant.size() > 1 ? symbol : ""));
            });
        }
        return palette;
    }
}
