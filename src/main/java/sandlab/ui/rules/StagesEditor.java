package sandlab.ui.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import sandlab.material.Materials;
import sandlab.rule.stage.Firings;
import sandlab.rule.stage.Stage;
import sandlab.session.RulePlace;
import sandlab.session.Session;
import sandlab.session.rules.StageDraft;
import sandlab.session.rules.StageDrafts;
import sandlab.ui.look.Look;
import sandlab.ui.look.Widgets;
import sandlab.workspace.PaneFrame;

/**
 * Shows the scenario's stages, lets the user change them with the mouse, and keeps itself up to date. It has no heading
 * and no scroll bar of its own.
 *
 * <p>Each stage has a {@link StageCard}, and each rule a {@link RuleRow}. Only the open rule has a {@link RuleForm}. They
 * all make their changes through {@link StageDrafts}.
 */
public final class StagesEditor extends VBox {
    private final Session session;
    private final UnaryOperator<Materials> coloring;
    private final StageDrafts drafts;
    private final VBox cardBox = Widgets.column("stage-cards");
    private final List<StageCard> cards = new ArrayList<>();
    private final Label introduction = Widgets.wrappingLabel(
            "Draw your own rules as two pictures, before and after. A stage holds rules that apply together.", "note");
    private final Button addFormulas = Controls.textButton(
            "add-formulas", Feather.PLUS, "Add a stage of formulas", () -> add(StageDraft.blankFormulas()));
    private Optional<RulePlace> open = Optional.empty();

    public StagesEditor(Session session) {
        this(session, UnaryOperator.identity());
    }

    /** Draws the materials in the colours that the user has chosen. */
    public StagesEditor(Session session, Look look) {
        this(session, look::colored);
        look.onColorsChanged(this::refresh);
    }

    private StagesEditor(Session session, UnaryOperator<Materials> coloring) {
        this.session = session;
        this.coloring = coloring;
        drafts = new StageDrafts(session, this::refresh);
        setId("stages");
        Controls.style(this);
        getChildren()
                .addAll(
                        introduction,
                        cardBox,
                        Widgets.row(
                                "rule-actions",
                                Controls.textButton(
                                        "add-stage", Feather.PLUS, "Add a stage", () -> add(StageDraft.blank())),
                                addFormulas));
        drafts.start();
        session.onOpen(document -> open(Optional.empty()));
        session.onRefresh(frame -> showFirings());
    }

    Session session() {
        return session;
    }

    StageDrafts drafts() {
        return drafts;
    }

    Materials materials() {
        return coloring.apply(session.scenario().materials());
    }

    boolean isOpen(RulePlace place) {
        return open.equals(Optional.of(place));
    }

    /** Opens the form of one rule, or of none. The place counts unfinished rules too. */
    void open(Optional<RulePlace> place) {
        open = place;
        refresh();
    }

    private void add(StageDraft stage) {
        drafts.changeStages(stages -> stages.add(stage));
    }

    private void refresh() {
        open = open.filter(place -> place.stage() < drafts.stages().size()
                && place.rule() < drafts.stages().get(place.stage()).rules().size());
        Widgets.setShown(
                addFormulas, !session.scenario().automaton().ownValues().isEmpty());
        Widgets.setShown(introduction, drafts.stages().isEmpty());
        Controls.resize(cardBox, cards, drafts.stages().size(), index -> new StageCard(this, index));
        cards.forEach(StageCard::refresh);
        showFirings();
    }

    /** Compared panes may have other rules, so the counts come from the first pane that runs the rules shown here. */
    private void showFirings() {
        List<Stage> shown = session.scenario().automaton().stages();
        Optional<Firings> firings = session.frame().panes().stream()
                .filter(pane -> pane.scenario().automaton().stages().equals(shown))
                .findFirst()
                .map(PaneFrame::firings);
        for (int i = 0; i < cards.size(); i++) {
            cards.get(i)
                    .showFirings(
                            firings.isPresent() && i < shown.size()
                                    ? firings.get().ofStage(i)
                                    : new long[0]);
        }
    }
}
