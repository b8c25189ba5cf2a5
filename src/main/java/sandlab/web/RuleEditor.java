package sandlab.web;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import sandlab.json.Json;
import sandlab.material.CellValue;
import sandlab.material.Material;
import sandlab.rule.stage.PictureRule;
import sandlab.rule.stage.Symmetry;
import sandlab.session.RulePlace;
import sandlab.session.Session;
import sandlab.session.rules.CountDraft;
import sandlab.session.rules.PictureCell;
import sandlab.session.rules.RuleDraft;
import sandlab.session.rules.StageDraft;
import sandlab.session.rules.StageDrafts;
import sandlab.session.rules.Written;
import sandlab.text.EnumNames;

/** The one rule that is open in the page's Rules tab: two pictures to paint, and everything else that can be changed about it. */
final class RuleEditor {
    private final Session session;
    private final StageDrafts drafts;
    private Optional<RulePlace> open = Optional.empty();
    private char brush = RuleDraft.EMPTY;

    RuleEditor(Session session, StageDrafts drafts) {
        this.session = session;
        this.drafts = drafts;
    }

    boolean isOpen(RulePlace place) {
        return open.equals(Optional.of(place));
    }

    /** The rule's brush is at first the material that the world's brush has. */
    void open(RulePlace place) {
        open = Optional.of(place);
        brush = session.toolbox()
                .settings()
                .materialIn(session.scenario().materials())
                .symbol();
    }

    void close() {
        open = Optional.empty();
    }

    void addTo(Form form, RulePlace place, Map<Character, PictureCell> palette) {
        StageDraft stage = drafts.stages().get(place.stage());
        RuleDraft rule = stage.rules().get(place.rule());
        brush = palette.containsKey(brush) ? brush : RuleDraft.EMPTY;
        form.text(
                "note",
                "Choose a material below, and tap a cell. ? matches anything, and in After it leaves the cell as it is.");
        form.group("pictures", () -> {
            for (String picture : List.of(RuleDraft.BEFORE, RuleDraft.AFTER)) {
                form.group("captioned", () -> {
                    form.text("note", StringUtils.capitalize(picture));
                    form.canvas(
                            "paint-" + picture,
                            rule.cells(picture, palette),
                            rule.anchor().filter(any -> picture.equals(RuleDraft.BEFORE) && !stage.isBlocks()),
                            cell -> change(old -> old.painted(picture, cell, brush)));
                });
            }
        });
        form.group(
                "palette",
                () -> palette.entrySet().stream()
                        .sorted(Comparator.comparing(entry -> isBuiltIn(entry.getValue())))
                        .forEach(entry -> addBrush(form, entry.getKey(), entry.getValue())));
        if (!stage.isBlocks()) {
            List<String> sides = IntStream.rangeClosed(1, PictureRule.MAX_SIDE)
                    .mapToObj(String::valueOf)
                    .toList();
            form.group("row", () -> {
                form.choice(
                        "rule-width",
                        "Width",
                        String.valueOf(rule.width()),
                        sides,
                        side -> change(old -> old.resized(Integer.parseInt(side), old.height())));
                form.choice(
                        "rule-height",
                        "Height",
                        String.valueOf(rule.height()),
                        sides,
                        side -> change(old -> old.resized(old.width(), Integer.parseInt(side))));
            });
        }
        form.text("mistake", rule.problem());
        addSettings(form, stage, rule);
        IntStream.range(0, rule.counts().size())
                .forEach(index ->
                        addCount(form, index, new CountDraft(rule.counts().get(index))));
        addButtons(form, place, stage, palette);
    }

    private void addButtons(Form form, RulePlace place, StageDraft stage, Map<Character, PictureCell> palette) {
        form.group("row", () -> {
            if (!stage.isBlocks()) {
                form.button("add-count", "Count neighbours", () -> change(old -> old.withNewCount(palette)));
            }
            if (place.rule() > 0) {
                form.button("rule-up", "Move up", () -> {
                    drafts.changeStage(
                            place.stage(),
                            old -> old.withRules(rules -> Collections.swap(rules, place.rule(), place.rule() - 1)));
                    open = Optional.of(new RulePlace(place.stage(), place.rule() - 1));
                });
            }
            form.button("rule-remove", "Remove", () -> {
                close();
                drafts.changeStage(place.stage(), old -> old.withRules(rules -> rules.remove(place.rule())));
            });
        });
    }

    /** The built-in materials come last, because a scenario's rules are usually about its own. */
    private static boolean isBuiltIn(PictureCell cell) {
        return cell.materials().size() == 1
                && !cell.materials().get(0).own()
                && !cell.materials().get(0).isEmpty();
    }

    private void addBrush(Form form, char symbol, PictureCell cell) {
        form.toggle(
                        "brush-" + cell.describe().replace(' ', '-'),
                        cell.describe(),
                        symbol == brush,
                        () -> brush = symbol)
                .put("cell", DocumentJson.cell(cell));
    }

    private void addSettings(Form form, StageDraft stage, RuleDraft rule) {
        form.field("rule-name", "Name", rule.name(), "optional", typed -> change(old -> old.with("name", typed, "")));
        form.field(
                "rule-chance", "Chance", rule.chance(), "from 0 to 1", typed -> change(old -> old.withChance(typed)));
        form.choice(
                "rule-symmetry",
                "Symmetry",
                rule.symmetry(),
                Stream.of(Symmetry.values()).map(EnumNames::of).toList(),
                word -> change(old -> old.with("symmetry", word, "none")));
        form.check(
                "rule-enabled",
                "Switched on",
                rule.isEnabled(),
                ticked -> change(old -> old.with("enabled", Boolean.valueOf(ticked), "true")));
        if (!stage.isBlocks()) {
            form.field(
                    "rule-if",
                    "Only if",
                    rule.condition(),
                    "always",
                    typed -> change(old -> old.with("if", typed, "")));
            for (CellValue value : session.scenario().automaton().ownValues()) {
                form.field(
                        "rule-set-" + value.name(),
                        value.name() + " becomes",
                        Written.formulaFor(rule.shown(), value.name()),
                        "stays as it is",
                        typed -> change(old -> old.withFormula(value.name(), typed)));
            }
        }
    }

    private void addCount(Form form, int index, CountDraft count) {
        String id = "count-" + index;
        Consumer<Json> replace = written -> change(old -> old.withCounts(all -> all.set(index, written)));
        String counted = String.join(" or ", Written.texts(count.written(), "of"));
        List<String> names = Stream.concat(
                        session.scenario().materials().paintable().stream().map(Material::name), Stream.of(counted))
                .distinct()
                .toList();
        form.group("card", () -> {
            form.choice(
                    id + "-of",
                    "Count",
                    counted,
                    names,
                    name -> replace.accept(
                            name.equals(counted) ? count.written() : Written.with(count.written(), "of", name)));
            form.choice(
                    id + "-neighbours",
                    "Neighbours",
                    count.kind(),
                    Stream.of("8", "4", count.kind()).distinct().toList(),
                    kind -> replace.accept(count.ofKind(kind).written()));
            form.group(
                    "numbers",
                    () -> IntStream.rangeClosed(0, count.size())
                            .forEach(number -> form.toggle(
                                    id + "-is-" + number,
                                    String.valueOf(number),
                                    count.allowed().contains(String.valueOf(number)),
                                    () -> replace.accept(count.toggled(number).written()))));
            form.button(
                    id + "-remove", "Remove this count", () -> change(old -> old.withCounts(all -> all.remove(index))));
        });
    }

    private void change(UnaryOperator<RuleDraft> change) {
        open.ifPresent(place -> drafts.changeRule(place.stage(), place.rule(), change));
    }
}
