package sandlab.ui.rules;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanBinding;
import javafx.collections.FXCollections;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.stage.Window;
import org.apache.commons.lang3.math.NumberUtils;
import sandlab.grid.Blast;
import sandlab.material.Heat;
import sandlab.material.Materials;
import sandlab.material.Reaction;
import sandlab.session.rules.ReactionList;
import sandlab.text.NumberFormats;
import sandlab.ui.look.CheckedForm;
import sandlab.ui.look.Widgets;

/** Asks for the parts of a reaction, and shows its pictures while the user chooses. */
final class ReactionDialog {
    /** In the order of {@link Reaction.Where}. */
    private static final List<String> PLACES = List.of("directly below it", "on any of its four sides", "not needed");

    private final ReactionList reactions;
    private final Materials colored;
    private final CheckedForm form = new CheckedForm();
    private final HBox preview = Widgets.row("reaction-preview");
    private final ChoiceBox<String> where = new ChoiceBox<>(FXCollections.observableArrayList(PLACES));
    private final CheckBox twoSided = Widgets.withId("reaction-two-sided", new CheckBox("The neighbour becomes"));
    private final TextField chance = Widgets.withId("reaction-chance", new TextField());
    private final TextField heat = Widgets.withId("reaction-heat", new TextField());
    private final TextField blast = Widgets.withId("reaction-blast", new TextField());
    private final MaterialChoice cell;
    private final MaterialChoice meets;
    private final MaterialChoice becomes;
    private final MaterialChoice otherBecomes;

    /** {@code builtIn} fixes the ingredients: with other ones, the result would not replace the built-in reaction. */
    ReactionDialog(ReactionList reactions, Materials colored, Reaction start, boolean builtIn) {
        this.reactions = reactions;
        this.colored = colored;
        cell = choice("cell", start.cell());
        meets = choice("meets", start.meets());
        becomes = choice("becomes", start.becomes());
        otherBecomes = choice("other-becomes", start.otherBecomes().orElse(start.meets()));
        where.setId("reaction-where");
        where.setValue(PLACES.get(start.where().ordinal()));
        where.setMaxWidth(Double.MAX_VALUE);
        twoSided.setSelected(start.isTwoSided());
        chance.setText(NumberFormats.plain(start.chance()));

        String alone = PLACES.get(Reaction.Where.NOWHERE.ordinal());
        BooleanBinding noNeighbour = where.valueProperty().isEqualTo(alone);
        cell.setDisable(builtIn);
        meets.disableProperty().bind(noNeighbour.or(cell.disableProperty()));
        twoSided.disableProperty().bind(noNeighbour);
        otherBecomes
                .disableProperty()
                .bind(noNeighbour.or(twoSided.selectedProperty().not()));
        if (builtIn) {
            where.getItems().remove(alone);
        }

        form.addWide(preview);
        form.addField("A cell of", cell);
        form.addField("meets a neighbour of", meets);
        form.addField("The neighbour is", where);
        form.addField("The cell becomes", becomes);
        form.addField(twoSided, otherBecomes);
        form.addField("Chance in each step", chance);
        heat.setText(NumberFormats.plain(start.heat()));
        blast.setText(String.valueOf(start.blast()));
        if (reactions.worldHasHeat()) {
            form.addField("Heat that it gives", heat);
        }
        form.addField("Radius of its blast", blast);
        Stream.of(cell, meets, becomes, otherBecomes)
                .forEach(choice -> choice.valueProperty().subscribe(this::update));
        Stream.of(
                        where.valueProperty(),
                        twoSided.selectedProperty(),
                        chance.textProperty(),
                        heat.textProperty(),
                        blast.textProperty())
                .forEach(property -> property.subscribe(this::update));
        update();
    }

    void show(Window owner, String title, Consumer<Reaction> onOk) {
        form.show(owner, title, () -> onOk.accept(reaction(typedChance().orElseThrow())));
    }

    private MaterialChoice choice(String part, int material) {
        return new MaterialChoice("reaction-" + part, colored.paintable(), colored.get(material));
    }

    private Optional<Double> typedChance() {
        return Optional.of(chance.getText().strip())
                .filter(text -> text.matches("(\\d+\\.?\\d*|\\.\\d+)([eE]-?\\d{1,2})?"))
                .map(Double::valueOf)
                .filter(number -> number <= 1);
    }

    private Reaction reaction(double probability) {
        Reaction.Where place = Reaction.Where.values()[PLACES.indexOf(where.getValue())];
        return new Reaction(
                cell.getValue().id(),
                (place == Reaction.Where.NOWHERE ? cell : meets).getValue().id(),
                place,
                probability,
                becomes.getValue().id(),
                place != Reaction.Where.NOWHERE && twoSided.isSelected()
                        ? OptionalInt.of(otherBecomes.getValue().id())
                        : OptionalInt.empty(),
                typedHeat().orElse(0.0),
                Widgets.wholeNumberIn(blast, 0, Blast.MAX_RADIUS).orElse(0));
    }

    private Optional<Double> typedHeat() {
        return Optional.of(NumberUtils.toDouble(heat.getText().strip(), Double.NaN))
                .filter(number -> Math.abs(number) <= Heat.HOTTEST);
    }

    private void update() {
        Reaction certain = reaction(1);
        String note = reactions.replacedBy(certain).isPresent() ? "Replaces the built-in reaction of these two" : "";
        preview.getChildren().setAll(ReactionPicture.of(certain, colored, note));
        if (typedChance().isEmpty()) {
            form.setMistake("The chance must be a number from 0 to 1, such as 0.25.");
        } else if (typedHeat().isEmpty()) {
            form.setMistake("The heat must be a number from -" + Heat.HOTTEST + " to " + Heat.HOTTEST
                    + ". A heat of 1 warms a cell of water by one degree.");
        } else if (Widgets.wholeNumberIn(blast, 0, Blast.MAX_RADIUS).isEmpty()) {
            form.setMistake("The radius must be a whole number from 0 to " + Blast.MAX_RADIUS + ".");
        } else {
            form.setMistake(certain.hasEffect() ? "" : "Nothing changes yet. Choose what a cell becomes.");
        }
    }
}
