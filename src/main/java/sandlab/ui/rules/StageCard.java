package sandlab.ui.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import sandlab.grid.Rect;
import sandlab.json.Json;
import sandlab.rule.stage.PictureRule;
import sandlab.rule.stage.Stage;
import sandlab.session.RulePlace;
import sandlab.session.rules.PictureCell;
import sandlab.session.rules.StageDraft;
import sandlab.session.rules.Written;
import sandlab.text.EnumNames;
import sandlab.text.NumberFormats;
import sandlab.ui.look.Widgets;

/** One stage: its name, its settings, and its formulas or its rules in order. */
final class StageCard extends VBox {
    private static final List<String> RECT_PARTS = List.of("x", "y", "width", "height");

    private final StagesEditor editor;
    private final int index;
    private final Controls.Entry name;
    private final Button up;
    private final Button down;
    private final Hyperlink summary = new Hyperlink();
    private final Controls.Toggles schedule;
    private final Controls.Toggles when;
    private final List<Controls.Entry> rect = new ArrayList<>();
    private final Label refusal = Widgets.wrappingLabel("", "rule-problem");
    private final SetForm formulas;
    private final Node foot;
    private final VBox rowBox = new VBox();
    private final List<RuleRow> rows = new ArrayList<>();

    StageCard(StagesEditor editor, int index) {
        this.editor = editor;
        this.index = index;
        String id = "stage-" + index;
        setId(id);
        getStyleClass().add("stage-card");
        name = new Controls.Entry(id + "-name", "Stage " + (index + 1), typed -> set("name", typed, ""));
        name.getStyleClass().add("stage-name");
        up = Widgets.iconButton(id + "-up", Feather.ARROW_UP, "Run this stage earlier", () -> moveTo(index - 1));
        down = Widgets.iconButton(id + "-down", Feather.ARROW_DOWN, "Run this stage later", () -> moveTo(index + 1));
        Button remove = Widgets.iconButton(
                id + "-remove",
                Feather.TRASH_2,
                "Remove this stage and its rules",
                () -> rearrange(stages -> stages.remove(index)));
        schedule = new Controls.Toggles(
                        id + "-schedule",
                        Stream.of(Stage.Schedule.values()).map(EnumNames::of).toList(),
                        word -> set("schedule", word, "cells"))
                .explained(
                        "All cells try the rules at the same time",
                        "Every block of 2 × 2 cells tries the rules. The blocks shift in each step",
                        "Cells are picked at random, one after another. Each sees the changes before it",
                        "The even cells try the rules together, and then the odd cells");
        when = new Controls.Toggles(id + "-when", List.of("always", "rest"), word -> set("when", word, "always"))
                .explained(
                        "The stage runs in every step",
                        "The stage runs only when nothing else changes, at one random cell");
        VBox settings = Widgets.column(
                "stage-settings", Controls.line("Schedule", schedule), Controls.line("When", when), rectLine(id));
        Widgets.setShown(settings, false);
        summary.setId(id + "-settings");
        summary.setGraphic(new FontIcon(Feather.SLIDERS));
        summary.setOnAction(event -> Widgets.setShown(settings, !settings.isVisible()));
        refusal.setId(id + "-refusal");
        formulas = new SetForm(
                id + "-set",
                editor.session(),
                true,
                (value, formula) -> editor.drafts()
                        .changeStage(index, stage -> stage.changed(old -> Written.withFormula(old, value, formula))));
        foot = Widgets.row("stage-foot", Controls.textButton(id + "-add", Feather.PLUS, "Add a rule", this::addRule));
        getChildren()
                .addAll(
                        Widgets.column(
                                "stage-head",
                                Widgets.row("stage-title", name, up, down, remove),
                                summary,
                                settings,
                                refusal),
                        formulas,
                        rowBox,
                        foot);
    }

    private Node rectLine(String id) {
        HBox line = Controls.line("Area");
        for (String part : RECT_PARTS) {
            var entry = new Controls.Entry(id + "-" + part, part, typed -> setRect(RECT_PARTS.indexOf(part), typed));
            entry.setTooltip(new Tooltip("The " + part + " of the rectangle whose cells try the rules"));
            rect.add(entry);
        }
        line.getChildren().addAll(rect);
        return line;
    }

    private StageDraft stage() {
        return editor.drafts().stages().get(index);
    }

    void refresh() {
        StageDraft stage = stage();
        name.show(Written.text(stage.settings(), "name", ""));
        up.setDisable(index == 0);
        down.setDisable(index == editor.drafts().stages().size() - 1);
        schedule.show(EnumNames.of(stage.schedule())::equals);
        when.show(word -> word.equals("rest") == stage.waitsForRest());
        List<String> area = area().stream().map(Written::text).toList();
        IntStream.range(0, rect.size()).forEach(i -> rect.get(i).show(area.get(i)));
        summary.setText(String.join(
                " · ",
                EnumNames.of(stage.schedule()),
                stage.waitsForRest() ? "at rest" : "every step",
                stage.settings().member("rect").isPresent() ? "in " + area : "whole world"));
        Widgets.setShown(foot, !stage.hasFormulas());
        Widgets.setShown(formulas, stage.hasFormulas());
        if (stage.hasFormulas()) {
            formulas.show(stage.settings());
        }
        Controls.say(refusal, editor.drafts().refusal(index));
        Controls.resize(rowBox, rows, stage.rules().size(), rule -> new RuleRow(editor, new RulePlace(index, rule)));
        Map<Character, PictureCell> palette = stage.palette(editor.materials());
        List<Stage> running = editor.session().scenario().automaton().stages();
        List<PictureRule> rules = index < running.size() ? running.get(index).rules() : List.of();
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).show(stage, palette, warning(stage, i, rules));
        }
    }

    /** Says which earlier rule hides a rule, or returns "". {@code running} holds the rules of the document. */
    private static String warning(StageDraft stage, int rule, List<PictureRule> running) {
        int position = stage.savedPosition(rule);
        if (position >= running.size() || !running.get(position).isActive()) {
            return "";
        }
        int[] rowOf = IntStream.range(0, rule)
                .filter(row -> stage.rules().get(row).saved().isPresent())
                .toArray();
        return IntStream.range(0, position)
                .filter(i -> running.get(i).hides(running.get(position), stage.schedule()))
                .mapToObj(i -> "Never applies: " + running.get(i).title(rowOf[i])
                        + " comes first and matches wherever this one does. Move this rule up.")
                .findFirst()
                .orElse("");
    }

    /** Shows how often each rule of the document has fired. */
    void showFirings(long[] counts) {
        int position = 0;
        for (int i = 0; i < rows.size(); i++) {
            boolean counted = stage().rules().get(i).saved().isPresent() && position < counts.length;
            rows.get(i).showFirings(counted ? "fired " + NumberFormats.count(counts[position++]) : "");
        }
    }

    private List<Json> wholeWorld() {
        Rect world = editor.session().scenario().world().bounds();
        return Json.of(List.of(0, 0, world.width(), world.height())).items();
    }

    private List<Json> area() {
        return stage().settings().member("rect").map(Json::items).orElse(wholeWorld());
    }

    /** An emptied field takes its value from the whole world. */
    private void setRect(int part, String typed) {
        Json value = typed.isEmpty() ? wholeWorld().get(part) : Json.of(Written.numberOrFormula(typed));
        set(
                "rect",
                Written.changed(area(), parts -> parts.set(part, value)),
                Json.of(wholeWorld()).source());
    }

    private void set(String key, Object value, String usual) {
        editor.drafts().changeStage(index, stage -> stage.with(key, value, usual));
    }

    private void moveTo(int other) {
        rearrange(stages -> Collections.swap(stages, index, other));
    }

    private void rearrange(Consumer<List<StageDraft>> change) {
        editor.open(Optional.empty());
        editor.drafts().changeStages(change);
    }

    private void addRule() {
        var place = new RulePlace(index, rows.size());
        editor.drafts().changeStage(index, StageDraft::withNewRule);
        editor.open(Optional.of(place));
    }
}
