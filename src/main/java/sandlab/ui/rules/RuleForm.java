package sandlab.ui.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import sandlab.json.Json;
import sandlab.rule.stage.Symmetry;
import sandlab.session.RulePlace;
import sandlab.session.rules.ChanceFormulas;
import sandlab.session.rules.PictureCell;
import sandlab.session.rules.RuleDraft;
import sandlab.session.rules.StageDraft;
import sandlab.text.EnumNames;
import sandlab.text.NumberFormats;
import sandlab.ui.look.Widgets;

/** Everything that can be changed about the open rule. */
final class RuleForm extends VBox {
    /** The chances that the menu offers, as "one in so many". */
    private static final List<Integer> ODDS = List.of(1, 2, 4, 10, 100, 1000, 10_000, 100_000, 1_000_000);

    private final StagesEditor editor;
    private final RulePlace place;
    private final Controls.Entry name = new Controls.Entry("rule-name", "optional", typed -> set("name", typed, ""));
    private final Controls.Entry chance = new Controls.Entry("rule-chance", "from 0 to 1", this::setChance);
    private final Controls.Toggles symmetry = new Controls.Toggles(
                    "symmetry",
                    Stream.of(Symmetry.values()).map(EnumNames::of).toList(),
                    word -> set("symmetry", word, "none"))
            .explained(
                    "Only as drawn",
                    "Also with left and right swapped",
                    "Also turned by 90°, 180° and 270°",
                    "Also mirrored and turned");
    private final MenuButton formulas = Widgets.unshrinkable(Widgets.withId("rule-formula", new MenuButton("Formula")));
    private final RulePictures pictures;
    private final FormulaField condition;
    private final SetForm set;
    private final VBox countBox = Widgets.column("rule-counts");
    private final List<CountForm> counts = new ArrayList<>();
    private final Button addCount = Controls.textButton("add-count", Feather.PLUS, "Count neighbours", this::addCount);
    private final Button up =
            Widgets.iconButton("rule-up", Feather.ARROW_UP, "Try this rule earlier", () -> moveBy(-1));
    private final Button down =
            Widgets.iconButton("rule-down", Feather.ARROW_DOWN, "Try this rule later", () -> moveBy(1));

    RuleForm(StagesEditor editor, RulePlace place) {
        this.editor = editor;
        this.place = place;
        pictures = new RulePictures(editor, place);
        condition = new FormulaField("rule-if", "Only if", "always", editor.session(), typed -> set("if", typed, ""));
        set = new SetForm(
                "rule-set",
                editor.session(),
                false,
                (value, formula) -> change(rule -> rule.withFormula(value, formula)));
        getStyleClass().add("rule-form");
        formulas.setOnShowing(event -> fillFormulas());
        fillFormulas();
        Button remove = Widgets.iconButton("rule-remove", Feather.TRASH_2, "Remove this rule", this::remove);
        getChildren()
                .addAll(
                        Controls.line("Name", name),
                        pictures,
                        Controls.line("Chance", chance),
                        Controls.line("", oddsMenu(), formulas),
                        Controls.line("Symmetry", symmetry),
                        condition,
                        set,
                        countBox,
                        Widgets.row("rule-actions", addCount, Widgets.spacer(), up, down, remove));
    }

    void show(StageDraft stage, RuleDraft rule, Map<Character, PictureCell> palette) {
        name.show(rule.name());
        pictures.show(palette);
        chance.show(rule.chance());
        condition.show(rule.condition());
        set.show(rule.shown());
        Widgets.setShown(set, !stage.isBlocks() && !set.getChildren().isEmpty());
        Widgets.setShown(
                condition,
                (!stage.isBlocks()
                                && !editor.session()
                                        .scenario()
                                        .automaton()
                                        .values()
                                        .isEmpty())
                        || !rule.condition().isEmpty());
        symmetry.show(rule.symmetry()::equals);
        Controls.resize(countBox, counts, rule.counts().size(), index -> new CountForm(index, this::changeCounts));
        Widgets.setShown(countBox, !counts.isEmpty());
        IntStream.range(0, counts.size())
                .forEach(i -> counts.get(i).show(rule.counts().get(i), editor.materials()));
        addCount.setVisible(!stage.isBlocks());
        up.setDisable(place.rule() == 0);
        down.setDisable(place.rule() == stage.rules().size() - 1);
    }

    private MenuButton oddsMenu() {
        MenuButton menu = Widgets.unshrinkable(Widgets.withId("rule-odds", new MenuButton("1 in …")));
        for (int odds : ODDS) {
            var item = new MenuItem(odds == 1 ? "always" : "1 in " + NumberFormats.count(odds));
            item.setId("odds-" + odds);
            item.setOnAction(event -> setChance(NumberFormats.plain(1.0 / odds)));
            menu.getItems().add(item);
        }
        return menu;
    }

    private void fillFormulas() {
        formulas.getItems().setAll(formulaItem("formula-slider", "A slider", ChanceFormulas::slider));
        for (int neighbours : List.of(4, 8)) {
            var menu = new Menu("A slider, for each of " + neighbours + " neighbours that is");
            menu.setId("formula-" + neighbours);
            editor.materials().paintable().stream()
                    .sorted(Comparator.comparing(material -> !material.own()))
                    .map(material -> formulaItem(
                            menu.getId() + "-" + material.name(),
                            material.name(),
                            all -> all.forEachNeighbour(neighbours, material)))
                    .forEach(menu.getItems()::add);
            formulas.getItems().add(menu);
        }
        formulas.getItems()
                .add(formulaItem("formula-fading", "A slider that fades with the steps", ChanceFormulas::fading));
    }

    private MenuItem formulaItem(String id, String text, Function<ChanceFormulas, ChanceFormulas.Choice> choose) {
        return Widgets.menuItem(id, text, () -> editor.drafts().setChance(place.stage(), place.rule(), choose));
    }

    private void setChance(String typed) {
        change(rule -> rule.withChance(typed));
    }

    private void set(String key, Object value, String usual) {
        change(rule -> rule.with(key, value, usual));
    }

    private void change(UnaryOperator<RuleDraft> change) {
        editor.drafts().changeRule(place.stage(), place.rule(), change);
    }

    private void changeCounts(Consumer<List<Json>> change) {
        change(rule -> rule.withCounts(change));
    }

    private void addCount() {
        change(rule ->
                rule.withNewCount(editor.drafts().stages().get(place.stage()).palette(editor.materials())));
    }

    private void moveBy(int rows) {
        rearrange(rules -> Collections.swap(rules, place.rule(), place.rule() + rows));
        editor.open(Optional.of(new RulePlace(place.stage(), place.rule() + rows)));
    }

    private void remove() {
        rearrange(rules -> rules.remove(place.rule()));
    }

    /** The form closes first. It gives up the focus, or else the panel would scroll to some other control. */
    private void rearrange(Consumer<List<RuleDraft>> change) {
        editor.requestFocus();
        editor.open(Optional.empty());
        editor.drafts().changeStage(place.stage(), stage -> stage.withRules(change));
    }
}
