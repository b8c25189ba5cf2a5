package sandlab.web;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import sandlab.material.CellValue;
import sandlab.material.Materials;
import sandlab.rule.stage.Stage;
import sandlab.session.RulePlace;
import sandlab.session.Session;
import sandlab.session.rules.PictureCell;
import sandlab.session.rules.RuleDraft;
import sandlab.session.rules.StageDraft;
import sandlab.session.rules.StageDrafts;
import sandlab.session.rules.ValueEdits;
import sandlab.session.rules.Written;
import sandlab.text.EnumNames;

/** The stages in the page's Rules tab. Each rule is a pair of small pictures, until it is opened as a {@link RuleEditor}. */
final class StagesForm {
    private final Session session;
    private final StageDrafts drafts;
    private final RuleEditor editor;

    StagesForm(Session session, Runnable onChange) {
        this.session = session;
        drafts = new StageDrafts(session, onChange);
        editor = new RuleEditor(session, drafts);
        drafts.start();
        session.onOpen(document -> editor.close());
    }

    void addTo(Form form, Materials colored) {
        List<StageDraft> stages = drafts.stages();
        form.text(
                "note",
                stages.isEmpty()
                        ? "Cells follow the built-in rules of movement and reactions. Draw a rule of your own as two pictures: before and after."
                        : "");
        IntStream.range(0, stages.size()).forEach(index -> form.group("stage", () -> addStage(form, index, colored)));
        form.group("row", () -> {
            form.button("add-stage", stages.isEmpty() ? "Draw a rule" : "Add a stage", () -> {
                drafts.changeStages(all -> all.add(StageDraft.blank()));
                addRule(stages.size());
            });
            if (!session.scenario().automaton().ownValues().isEmpty()) {
                form.button(
                        "add-formulas",
                        "Add formulas",
                        () -> drafts.changeStages(all -> all.add(StageDraft.blankFormulas())));
            }
        });
    }

    private void addStage(Form form, int index, Materials colored) {
        StageDraft stage = drafts.stages().get(index);
        String id = "stage-" + index;
        form.group("row", () -> {
            form.text("heading", Written.text(stage.settings(), "name", "Stage " + (index + 1)));
            form.button(id + "-remove", "Remove stage", () -> {
                editor.close();
                drafts.changeStages(all -> all.remove(index));
            });
        });
        if (stage.hasFormulas()) {
            session.scenario().automaton().ownValues().forEach(value -> addFormula(form, index, value));
        } else {
            form.choice(
                    id + "-schedule",
                    "Schedule",
                    EnumNames.of(stage.schedule()),
                    Stream.of(Stage.Schedule.values()).map(EnumNames::of).toList(),
                    word -> drafts.changeStage(index, old -> old.with("schedule", word, "cells")));
            form.text("note", explain(stage));
        }
        form.text("mistake", drafts.refusal(index));
        Map<Character, PictureCell> palette = stage.palette(colored);
        for (int rule = 0; rule < stage.rules().size(); rule++) {
            addRuleCard(form, new RulePlace(index, rule), palette);
        }
        if (!stage.hasFormulas()) {
            form.button(id + "-add", "Add a rule", () -> addRule(index));
        }
    }

    private void addFormula(Form form, int stage, CellValue value) {
        String id = "stage-" + stage + "-set-" + value.name();
        Consumer<String> change = formula ->
                drafts.changeStage(stage, old -> old.changed(json -> Written.withFormula(json, value.name(), formula)));
        String formula = Written.formulaFor(drafts.stages().get(stage).settings(), value.name());
        form.group(
                "formula",
                () -> form.field(id, value.name() + " becomes", formula, "stays as it is", change)
                        .put("kind", "formula"));
        form.group(
                "row",
                () -> ValueEdits.presetsFor(value).stream()
                        .filter(any -> formula.isEmpty())
                        .forEach(preset -> form.button(
                                id + "-" + preset.id(), preset.title(), () -> change.accept(preset.formula()))));
    }

    private void addRuleCard(Form form, RulePlace place, Map<Character, PictureCell> palette) {
        StageDraft stage = drafts.stages().get(place.stage());
        RuleDraft rule = stage.rules().get(place.rule());
        boolean isOpen = editor.isOpen(place);
        Map<String, Object> card = form.group(rule.isEnabled() ? "rule card" : "rule card off", () -> {
            form.group("row", () -> {
                form.text("title", place.rule() + 1 + ". " + StringUtils.defaultIfEmpty(rule.name(), "Rule"));
                form.button(
                        "rule-" + place.stage() + "-" + place.rule(),
                        isOpen ? "Done" : "Change",
                        isOpen ? editor::close : () -> editor.open(place));
            });
            if (isOpen) {
                editor.addTo(form, place, palette);
            } else {
                form.group("pictures", () -> {
                    form.picture(
                            rule.cells(RuleDraft.BEFORE, palette), rule.anchor().filter(any -> !stage.isBlocks()));
                    form.text("arrow", "→");
                    form.picture(rule.cells(RuleDraft.AFTER, palette), Optional.empty());
                    form.text("note", rule.conditions());
                });
                form.text("mistake", rule.problem());
            }
        });
        // The rule that is being drawn does not dim the world, whose change the user wants to see.
        rule.saved()
                .filter(any -> !isOpen)
                .ifPresent(any -> card.put("rule", List.of(place.stage(), stage.savedPosition(place.rule()))));
    }

    private void addRule(int stage) {
        if (stage < drafts.stages().size()) {
            editor.open(new RulePlace(stage, drafts.stages().get(stage).rules().size()));
            drafts.changeStage(stage, StageDraft::withNewRule);
        }
    }

    private static String explain(StageDraft stage) {
        return switch (stage.schedule()) {
            case CELLS ->
                stage.waitsForRest()
                        ? "One random cell tries these rules in order, when the world is at rest."
                        : "Each cell tries these rules in order.";
            case BLOCKS -> "Each block of 2 × 2 cells tries these rules in order.";
            case RANDOM -> "Cells are picked at random, and try these rules one after another.";
            case CHECKERBOARD -> "The even cells try these rules together, and then the odd cells.";
        };
    }
}
