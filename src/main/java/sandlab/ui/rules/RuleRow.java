package sandlab.ui.rules;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import sandlab.session.RulePlace;
import sandlab.session.rules.PictureCell;
import sandlab.session.rules.RuleDraft;
import sandlab.session.rules.StageDraft;
import sandlab.session.rules.Written;
import sandlab.ui.look.Widgets;

/** One rule in its stage's list. A click opens its form, and pointing at it lights up where it matches. */
final class RuleRow extends VBox {
    private static final int WIDEST_BESIDE_WORDS = 3;

    private final StagesEditor editor;
    private final RulePlace place;
    private final CheckBox enabled = new CheckBox();
    private final Label title = Widgets.label("", "rule-title");
    private final Label firings = Widgets.unshrinkable(Widgets.label("", "note"));
    private final FontIcon chevron = new FontIcon();
    private final PictureView before = new PictureView(List.of());
    private final PictureView after = new PictureView(List.of());
    private final Label conditions = Widgets.wrappingLabel("", "note");
    private final HBox pictures =
            Widgets.row("rule-pictures", before, new FontIcon(Feather.ARROW_RIGHT), after, conditions);
    private final Label problem = Widgets.wrappingLabel("", "rule-problem");
    private final VBox face;
    private @Nullable RuleForm form;
    private boolean pointing;

    /** What the pictures were last drawn from. A change to one rule then redraws only that rule. */
    private List<Object> drawn = List.of();

    RuleRow(StagesEditor editor, RulePlace place) {
        this.editor = editor;
        this.place = place;
        String id = "rule-" + place.stage() + "-" + place.rule();
        setId(id);
        getStyleClass().add("rule-row");
        enabled.setId(id + "-enabled");
        enabled.setAccessibleText("Switch this rule on or off");
        enabled.setOnAction(event -> editor.drafts()
                .changeRule(
                        place.stage(),
                        place.rule(),
                        rule -> rule.changed(
                                old -> Written.withUnlessDefault(old, "enabled", enabled.isSelected(), "true"))));
        title.setId(id + "-title");
        firings.setId(id + "-firings");
        problem.setId(id + "-problem");
        var opener = Widgets.withId(id + "-open", new Button("", chevron));
        opener.getStyleClass().addAll(Styles.BUTTON_ICON, Styles.FLAT);
        opener.setAccessibleText("Open or close this rule");
        opener.setOnAction(event -> toggle());
        face = Widgets.column(
                "rule-face", Widgets.row("rule-head", enabled, title, Widgets.spacer(), firings, opener), pictures);
        face.setOnMouseClicked(event -> toggle());
        face.hoverProperty().subscribe(this::point);
        sceneProperty().subscribe(this::point);
        getChildren().addAll(face, problem);
    }

    private void toggle() {
        requestFocus(); // This confirms any text that is being typed in the open form.
        editor.open(editor.isOpen(place) ? Optional.empty() : Optional.of(place));
    }

    private void point() {
        boolean pointed = face.isHover() && getScene() != null;
        Optional<RulePlace> inDocument = editor.drafts().stages().stream()
                .skip(place.stage())
                .findFirst()
                .filter(stage -> pointed
                        && place.rule() < stage.rules().size()
                        && !stage.rules().get(place.rule()).isUnfinished())
                .map(stage -> new RulePlace(place.stage(), stage.savedPosition(place.rule())));
        if (pointed || pointing) {
            editor.session().highlighting().rule.set(inDocument);
        }
        pointing = pointed;
    }

    void show(StageDraft stage, Map<Character, PictureCell> palette, String warning) {
        RuleDraft rule = stage.rules().get(place.rule());
        boolean open = editor.isOpen(place);
        List<Object> content = List.of(rule.shown().source(), palette, stage.isBlocks());
        if (!content.equals(drawn)) {
            drawn = content;
            RulePictures.draw(before, after, rule, stage, palette);
            title.setText(place.rule() + 1 + ". " + (rule.name().isEmpty() ? "Rule" : rule.name()));
            conditions.setText(rule.conditions());
            // Wide pictures leave no room for words beside them.
            (rule.width() > WIDEST_BESIDE_WORDS ? face : pictures).getChildren().remove(conditions);
            (rule.width() > WIDEST_BESIDE_WORDS ? face : pictures).getChildren().add(conditions);
        }
        enabled.setSelected(rule.isEnabled());
        chevron.setIconCode(open ? Feather.CHEVRON_UP : Feather.EDIT_2);
        Widgets.setShown(pictures, !open);
        Widgets.setShown(conditions, !open && !conditions.getText().isEmpty());
        Widgets.setPseudoClass(this, "off", !rule.isEnabled());
        Widgets.setPseudoClass(this, "open", open);
        String state = rule.saved().isPresent() ? "Unfinished, so its last version still runs. " : "Not running yet. ";
        Controls.say(problem, rule.isUnfinished() ? state + rule.problem() : warning);
        showForm(open);
        if (form != null) {
            form.show(stage, rule, palette);
        }
        if (pointing) {
            point();
        }
    }

    private void showForm(boolean open) {
        if (open && form == null) {
            form = new RuleForm(editor, place);
            getChildren().add(1, form);
        } else if (!open && form != null) {
            RuleForm closed = form;
            form = null;
            getChildren().remove(closed);
        }
    }

    void showFirings(String text) {
        firings.setText(text);
    }
}
