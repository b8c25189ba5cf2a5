package sandlab.ui.rules;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import sandlab.json.Json;
import sandlab.material.Materials;
import sandlab.session.rules.Written;
import sandlab.ui.look.Widgets;

/** One test of a rule's neighbours: which materials count, among which neighbours, and how many there may be. */
final class CountForm extends VBox {
    private static final List<String> NUMBERS =
            IntStream.rangeClosed(0, 8).mapToObj(String::valueOf).toList();

    private final int index;
    private final Consumer<Consumer<List<Json>>> changeCounts;
    private final Controls.MaterialsMenu of;
    private final Controls.Toggles neighbours;
    private final Controls.Toggles allowed;
    private final Label formulas = Widgets.wrappingLabel("", "note");

    /** {@code changeCounts} makes a change to the rule's list of counts, in which this count is at {@code index}. */
    CountForm(int index, Consumer<Consumer<List<Json>>> changeCounts) {
        this.index = index;
        this.changeCounts = changeCounts;
        String id = "count-" + index;
        getStyleClass().add("count-form");
        of = new Controls.MaterialsMenu(
                id + "-of", names -> change(count -> Written.withOneOrList(count, "of", names)));
        neighbours = new Controls.Toggles(
                        id + "-among", List.of("8", "4"), word -> change(count -> among(count, Integer.parseInt(word))))
                .explained("All cells around the anchor", "Only the cells that share a side with the anchor");
        allowed = new Controls.Toggles(id + "-is", NUMBERS, word -> change(count -> toggled(count, word)));
        allowed.getStyleClass().add("numbers");
        Button remove = Widgets.iconButton(
                id + "-remove",
                Feather.X,
                "Remove this count",
                () -> changeCounts.accept(counts -> counts.remove(index)));
        getChildren()
                .addAll(
                        Controls.line("Count", of, remove),
                        Controls.line("among", neighbours, Widgets.label("neighbours", "note")),
                        Controls.line("It must be", allowed),
                        formulas);
    }

    void show(Json count, Materials materials) {
        String among = Written.text(count, "neighbours", "8");
        List<String> numbers = Written.texts(count, "is");
        of.show(materials, Written.texts(count, "of"));
        neighbours.show(among::equals);
        allowed.show(numbers::contains);
        allowed.showOnlyFirst(among.equals("4") ? 5 : NUMBERS.size());
        String others =
                numbers.stream().filter(number -> !NUMBERS.contains(number)).collect(Collectors.joining(", "));
        Controls.say(formulas, others.isEmpty() ? "" : "or, from the text: " + others);
    }

    private void change(UnaryOperator<Json> change) {
        changeCounts.accept(counts -> counts.set(index, change.apply(counts.get(index))));
    }

    /** Adds or removes one allowed number. The numbers are sorted, and any formulas come first. */
    private static Json toggled(Json count, String number) {
        return Written.withOneOrList(count, "is", Written.changed(Written.oneOrList(count, "is"), items -> {
            if (!items.removeIf(item -> Written.text(item).equals(number))) {
                items.add(Json.of(Integer.valueOf(number)));
                items.sort(Comparator.comparingInt(CountForm::plainValue));
            }
        }));
    }

    /** Sets the number of neighbours, and removes the allowed numbers that are larger. */
    private static Json among(Json count, int neighbours) {
        List<Json> possible = Written.oneOrList(count, "is").stream()
                .filter(item -> plainValue(item) <= neighbours)
                .toList();
        return Written.withUnlessDefault(Written.withOneOrList(count, "is", possible), "neighbours", neighbours, "8");
    }

    /** The value of an allowed number, or -1 for a formula. */
    private static int plainValue(Json item) {
        return NUMBERS.indexOf(Written.text(item));
    }
}
