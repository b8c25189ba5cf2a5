package sandlab.ui.teach;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import sandlab.grid.Rect;
import sandlab.json.Json;
import sandlab.json.Value;
import sandlab.material.Material;
import sandlab.scenario.Scenario;
import sandlab.scenario.Task;
import sandlab.scenario.WorldSize;
import sandlab.text.NumberFormats;
import sandlab.ui.look.Widgets;

/** The controls for one goal of a task. A goal limits a probe of the scenario, or a count for which it adds a probe. */
final class GoalForm extends VBox {
    private static final String NEW_COUNT = "the number of cells of";

    /** A probe of heights has a column for each x. A menu with thousands of them would not open. */
    private static final int MAX_LISTED_COLUMNS = 200;

    private final Scenario scenario;
    private final TextField name;
    private final ChoiceBox<String> measure;
    private final ChoiceBox<String> material;
    private final List<TextField> area;
    private final TextField step;
    private final TextField atLeast;
    private final TextField atMost;

    /** {@code camera} is the cells on screen, which is the first area for a count. {@code onChange} follows each key. */
    GoalForm(
            int number,
            Scenario scenario,
            Optional<Task.Goal> old,
            Rect camera,
            Runnable onChange,
            Consumer<GoalForm> onRemove) {
        this.scenario = scenario;
        String id = "goal-" + number + "-";
        name = Widgets.field(id + "name", old.map(Task.Goal::name).orElse(""));
        name.setPromptText("The goal in words, such as: Fill the cup");
        HBox.setHgrow(name, Priority.ALWAYS);
        Stream<String> columns = scenario.probes().stream()
                .flatMap(probe -> probe.columns().stream())
                .limit(MAX_LISTED_COLUMNS);
        measure = choiceOf(
                id + "measure",
                Stream.concat(Stream.of(NEW_COUNT), Stream.concat(old.map(Task.Goal::probe).stream(), columns)),
                old.map(Task.Goal::probe).orElse(NEW_COUNT));
        List<String> materials =
                scenario.materials().paintable().stream().map(Material::name).toList();
        material =
                choiceOf(id + "material", materials.stream(), materials.contains("sand") ? "sand" : materials.get(0));
        Rect first = camera.intersection(scenario.world().bounds());
        area = List.of(
                Widgets.field(id + "x", first.x()),
                Widgets.field(id + "y", first.y()),
                Widgets.field(id + "width", first.width()),
                Widgets.field(id + "height", first.height()));
        step = Widgets.field(id + "step", old.map(Task.Goal::step).orElse(scenario.steps()));
        atLeast = limitField(id + "at-least", old.map(Task.Goal::atLeast));
        atMost = limitField(id + "at-most", old.map(Task.Goal::atMost));
        Node where = Widgets.row(
                "goal-line",
                word("in the area at x"),
                area.get(0),
                word("y"),
                area.get(1),
                word("of width"),
                area.get(2),
                word("height"),
                area.get(3));
        getStyleClass().add("goal-form");
        getChildren()
                .addAll(
                        Widgets.row(
                                "goal-line",
                                name,
                                Widgets.iconButton(
                                        id + "remove",
                                        Feather.TRASH_2,
                                        "Remove this goal",
                                        () -> onRemove.accept(this))),
                        Widgets.row("goal-line", word("At step"), Widgets.unshrinkable(step), measure, material),
                        where,
                        Widgets.row("goal-line", word("must be at least"), atLeast, word("and at most"), atMost));
        measure.valueProperty()
                .subscribe(chosen ->
                        Stream.of(material, where).forEach(node -> Widgets.setShown(node, NEW_COUNT.equals(chosen))));
        measure.valueProperty().addListener((property, was, is) -> onChange.run());
        Stream.concat(Stream.of(name, step, atLeast, atMost), area.stream())
                .forEach(field -> field.textProperty().addListener((property, was, is) -> onChange.run()));
    }

    String name() {
        return name.getText().strip();
    }

    /** Says what is wrong with the goal, or returns "" if nothing is. */
    String mistake() {
        double low = limitIn(atLeast, Double.NEGATIVE_INFINITY);
        double high = limitIn(atMost, Double.POSITIVE_INFINITY);
        if (name().isEmpty() || name().length() > Value.MAX_NAME_LENGTH) {
            return "Give each goal a name, of " + Value.MAX_NAME_LENGTH + " characters at most.";
        } else if (Widgets.wholeNumberIn(step, 0, Integer.MAX_VALUE).isEmpty()) {
            return "The step of “" + name() + "” must be a whole number, such as 500.";
        } else if (isNewCount() && typedArea().isEmpty()) {
            return "The area of “" + name() + "” must be four whole numbers, and lie inside the world.";
        } else if (Double.isNaN(low) || Double.isNaN(high) || (Double.isInfinite(low) && Double.isInfinite(high))) {
            return "Give “" + name() + "” at least one limit, as a number such as 200 or 0.5.";
        }
        return low > high ? "The lower limit of “" + name() + "” is above its upper limit." : "";
    }

    /**
     * Returns the goal. If it needs a new probe, that is added to {@code probes}.
     *
     * @param taken the names that a new probe must not have. Its name is added to them
     */
    Task.Goal toGoal(List<Json> probes, Set<String> taken) {
        String probe = measure.getValue();
        if (isNewCount()) {
            probe = IntStream.iterate(1, number -> number + 1)
                    .mapToObj(number -> material.getValue() + " in area " + number)
                    .filter(free -> !taken.contains(free))
                    .findFirst()
                    .orElseThrow();
            taken.add(probe);
            Rect rect = typedArea().orElseThrow();
            probes.add(Json.of(Json.members(
                    "name",
                    probe,
                    "measure",
                    "count",
                    "material",
                    material.getValue(),
                    "rect",
                    List.of(rect.x(), rect.y(), rect.width(), rect.height()))));
        }
        return new Task.Goal(
                name(),
                Widgets.wholeNumberIn(step, 0, Integer.MAX_VALUE).orElseThrow(),
                probe,
                limitIn(atLeast, Double.NEGATIVE_INFINITY),
                limitIn(atMost, Double.POSITIVE_INFINITY));
    }

    private boolean isNewCount() {
        return NEW_COUNT.equals(measure.getValue());
    }

    private Optional<Rect> typedArea() {
        int[] numbers = area.stream()
                .flatMapToInt(field -> Widgets.wholeNumberIn(field, 0, WorldSize.MAX_SIDE).stream())
                .toArray();
        return Optional.of(numbers)
                .filter(all -> all.length == area.size())
                .map(all -> new Rect(all[0], all[1], all[2], all[3]))
                .filter(rect -> !rect.isEmpty()
                        && rect.equals(rect.intersection(scenario.world().bounds())));
    }

    /** Returns {@code ifEmpty} for an empty field, and NaN for text that is not a plain number. */
    private static double limitIn(TextField field, double ifEmpty) {
        String text = field.getText().strip();
        return text.isEmpty()
                ? ifEmpty
                : text.matches("-?\\d{0,15}\\.?\\d{1,15}") ? Double.parseDouble(text) : Double.NaN;
    }

    private static ChoiceBox<String> choiceOf(String id, Stream<String> items, String chosen) {
        var box = Widgets.withId(
                id,
                new ChoiceBox<>(
                        FXCollections.observableArrayList(items.distinct().toList())));
        box.setValue(chosen);
        return box;
    }

    private static TextField limitField(String id, Optional<Double> limit) {
        return Widgets.field(
                id, limit.filter(Double::isFinite).map(NumberFormats::plain).orElse(""));
    }

    private static Label word(String text) {
        return Widgets.unshrinkable(new Label(text));
    }
}
