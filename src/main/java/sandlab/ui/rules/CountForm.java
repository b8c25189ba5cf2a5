package sandlab.ui.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Cursor;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import sandlab.grid.Point;
import sandlab.json.Json;
import sandlab.material.Materials;
import sandlab.rule.stage.PictureRule;
import sandlab.session.rules.CountDraft;
import sandlab.session.rules.PictureCell;
import sandlab.session.rules.Written;
import sandlab.ui.look.Widgets;

/** One test of a rule's neighbours: which materials count, among which neighbours, and how many there may be. */
final class CountForm extends VBox {
    private static final int CELL_SIDE = 16;
    private static final int MAX_REACH = PictureRule.MAX_SIDE / 2;

    private final int index;
    private final Consumer<Consumer<List<Json>>> changeCounts;
    private final Controls.MaterialsMenu of;
    private final Controls.Toggles kind;
    private final PictureView picture = new PictureView(List.of(), CELL_SIDE);
    private final Button smaller;
    private final Button larger;
    private final HBox drawing;
    private final FlowPane allowed = new FlowPane();
    private final List<ToggleButton> numbers = new ArrayList<>();
    private final Label formulas = Widgets.wrappingLabel("", "note");

    /** {@code changeCounts} makes a change to the rule's list of counts, in which this count is at {@code index}. */
    CountForm(int index, Consumer<Consumer<List<Json>>> changeCounts) {
        this.index = index;
        this.changeCounts = changeCounts;
        String id = "count-" + index;
        getStyleClass().add("count-form");
        of = new Controls.MaterialsMenu(
                id + "-of",
                names -> change(count -> new CountDraft(Written.withOneOrList(count.written(), "of", names))));
        kind = new Controls.Toggles(
                        id + "-among", List.of("8", "4", CountDraft.DRAWN), word -> change(count -> count.ofKind(word)))
                .explained(
                        "All cells around the anchor",
                        "Only the cells that share a side with the anchor",
                        "The cells that you click in a picture");
        picture.setId(id + "-picture");
        picture.setCursor(Cursor.HAND);
        picture.setOnMouseClicked(event ->
                picture.placeAt(event.getX(), event.getY()).ifPresent(place -> change(count -> count.toggled(place))));
        smaller = Widgets.iconButton(
                id + "-smaller",
                Feather.MINUS,
                "Remove the outer ring of cells",
                () -> change(count -> count.withReach(count.reach() - 1)));
        larger = Widgets.iconButton(
                id + "-larger",
                Feather.PLUS,
                "Add a ring of cells",
                () -> change(count -> count.withReach(count.reach() + 1)));
        drawing = Controls.line("Click cells", picture, smaller, larger);
        allowed.getStyleClass().addAll("toggles", "numbers");
        allowed.setPrefWrapLength(0);
        HBox.setHgrow(allowed, Priority.ALWAYS);
        Button remove = Widgets.iconButton(
                id + "-remove",
                Feather.X,
                "Remove this count",
                () -> changeCounts.accept(counts -> counts.remove(index)));
        getChildren()
                .addAll(
                        Controls.line("Count", of, remove),
                        Controls.line("among", kind, Widgets.label("neighbours", "note")),
                        drawing,
                        Controls.line("It must be", allowed),
                        formulas);
    }

    void show(Json written, Materials materials) {
        var count = new CountDraft(written);
        List<String> names = Written.texts(written, "of");
        of.show(materials, names);
        kind.show(count.kind()::equals);
        Widgets.setShown(drawing, count.kind().equals(CountDraft.DRAWN));
        showPicture(
                count,
                PictureCell.of(names.stream()
                        .flatMap(name -> materials.named(name).stream())
                        .toList()));
        smaller.setDisable(count.reach() <= 1);
        larger.setDisable(count.reach() >= MAX_REACH);
        Controls.resize(allowed, numbers, count.size() + 1, this::numberButton);
        numbers.forEach(button -> button.setSelected(count.allowed().contains(button.getText())));
        String others = count.allowed().stream()
                .filter(number -> CountDraft.plainValue(number) < 0)
                .collect(Collectors.joining(", "));
        Controls.say(formulas, others.isEmpty() ? "" : "or, from the text: " + others);
    }

    private void showPicture(CountDraft count, PictureCell counted) {
        int width = count.rows().get(0).length();
        int height = count.rows().size();
        picture.show(
                IntStream.range(0, height)
                        .mapToObj(y -> IntStream.range(0, width)
                                .mapToObj(x -> count.isNeighbour(new Point(x, y))
                                        ? new PictureCell(counted.materials(), "×")
                                        : PictureCell.of(List.of()))
                                .toList())
                        .toList(),
                Optional.of(new Point(width / 2, height / 2)));
    }

    private ToggleButton numberButton(int number) {
        var button = Widgets.withId("count-" + index + "-is-" + number, new ToggleButton(String.valueOf(number)));
        button.setOnAction(event -> change(count -> count.toggled(number)));
        return button;
    }

    private void change(UnaryOperator<CountDraft> change) {
        changeCounts.accept(counts -> counts.set(
                index, change.apply(new CountDraft(counts.get(index))).written()));
    }
}
