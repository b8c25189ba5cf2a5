package sandlab.ui.sweep;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import sandlab.document.ScenarioDocument;
import sandlab.document.SweepSpec;
import sandlab.material.Material;
import sandlab.scenario.Probe;
import sandlab.session.rules.SweepChoices;
import sandlab.ui.look.Widgets;

/** The fields that describe a sweep: what to vary, what to measure, and how often. Each can be filled from a list, or by typing. */
final class SweepForm extends VBox {
    /** What the user has entered. {@code counted} has the names of materials. Empty {@code steps} mean the scenario's own. */
    record Request(
            List<String> varied,
            Set<String> counted,
            String steps,
            String seeds,
            String folder,
            boolean isFolderSuggested) {}

    private final Supplier<ScenarioDocument> document;
    private final TextArea varied = Widgets.withId("sweep-vary", new TextArea());
    private final MenuButton variations = Widgets.withId("sweep-add", new MenuButton("Choose"));
    private final MenuButton counts = Widgets.withId("sweep-count", new MenuButton("Count cells"));
    private final Label measures = Widgets.withId("sweep-measures", Widgets.wrappingLabel("", "note"));
    private final TextField steps = Widgets.withId("sweep-steps", new TextField());
    private final TextField seeds = Widgets.withId("sweep-seeds", new TextField());
    private final TextField folder = Widgets.withId("sweep-folder", new TextField());
    private final Set<String> counted = new LinkedHashSet<>();
    private String suggestedFolder = "";

    /** {@code document} gives the scenario as it is now. */
    SweepForm(Supplier<ScenarioDocument> document) {
        this.document = document;
        varied.setPromptText("parameters.neck=4,8,16");
        varied.setPrefRowCount(3);
        varied.setWrapText(true);
        Stream.of(variations, counts).forEach(menu -> menu.setOnShowing(event -> fillMenus()));
        getStyleClass().add("sweep-fields");
        getChildren()
                .addAll(
                        heading("Vary", variations),
                        varied,
                        Widgets.wrappingLabel(
                                "One line per path: path=a,b,c or path=from:to:by. The first is the x axis.", "note"),
                        heading("Measure", counts),
                        measures,
                        Widgets.row("sweep-numbers", labelled("Steps", steps), labelled("Seeds", seeds)),
                        labelled("Folder for the results", folder));
    }

    Request request() {
        return new Request(
                varied.getText().lines().filter(line -> !line.isBlank()).toList(),
                Set.copyOf(counted),
                steps.getText().strip(),
                seeds.getText().strip(),
                folder.getText().strip(),
                folder.getText().equals(suggestedFolder));
    }

    /** Fills the form from the scenario's own sweep. If the scenario has no sweep, varies its first slider. */
    void reset() {
        ScenarioDocument open = document.get();
        var choices = new SweepChoices(open);
        Stream<String> own =
                open.sweep().axes().stream().map(axis -> axis.path() + "=" + String.join(",", axis.values()));
        Stream<String> guessed = choices.variations().stream()
                .limit(Math.min(1, open.parameters().size()))
                .map(SweepChoices.Variation::line);
        varied.setText((open.sweep().axes().isEmpty() ? guessed : own).collect(Collectors.joining("\n")));
        counted.clear();
        choices.usuallyCounted().forEach(material -> counted.add(material.name()));
        steps.setPromptText(String.valueOf(open.scenario().steps()));
        steps.clear();
        seeds.setText(String.valueOf(
                open.sweep().equals(SweepSpec.NONE) ? 5 : open.sweep().seeds()));
        suggestedFolder = Path.of(System.getProperty("user.home"), "sandlab-sweeps", open.fileName())
                .toString();
        folder.setText(suggestedFolder);
        fillMenus();
    }

    private void fillMenus() {
        var choices = new SweepChoices(document.get());
        variations
                .getItems()
                .setAll(choices.variations().stream().map(this::itemFor).toList());
        counts.getItems().setAll(choices.countable().stream().map(this::itemFor).toList());
        showMeasures();
    }

    private MenuItem itemFor(SweepChoices.Variation variation) {
        Predicate<String> isOwn = line -> line.strip().startsWith(variation.path() + "=");
        return checkItem(
                "sweep-add-" + variation.path().replace('.', '-'),
                variation.title(),
                varied.getText().lines().anyMatch(isOwn),
                on -> {
                    Stream<String> others =
                            varied.getText().lines().filter(line -> !line.isBlank() && !isOwn.test(line));
                    varied.setText(
                            Stream.concat(others, Stream.of(variation.line()).filter(any -> on))
                                    .collect(Collectors.joining("\n")));
                });
    }

    private MenuItem itemFor(Material material) {
        return checkItem("sweep-count-" + material.name(), material.name(), counted.contains(material.name()), on -> {
            if (on) {
                counted.add(material.name());
            } else {
                counted.remove(material.name());
            }
            showMeasures();
        });
    }

    private void showMeasures() {
        String names = Stream.concat(
                        document.get().scenario().probes().stream().map(Probe::name),
                        counted.stream().map(SweepChoices::probeName))
                .collect(Collectors.joining(", "));
        measures.setText(
                names.isEmpty()
                        ? "The scenario has no probes. Choose a material whose cells are counted."
                        : StringUtils.abbreviate(names, 120));
    }

    private static MenuItem checkItem(String id, String text, boolean selected, Consumer<Boolean> onChange) {
        var item = new CheckMenuItem(text);
        item.setId(id);
        item.setMnemonicParsing(false);
        item.setSelected(selected);
        item.setOnAction(event -> onChange.accept(item.isSelected()));
        return item;
    }

    private static Node heading(String title, MenuButton menu) {
        return Widgets.row("sweep-heading", Widgets.label(title, "form-heading"), Widgets.spacer(), menu);
    }

    private static Node labelled(String title, TextField field) {
        return Widgets.column("sweep-fields", Widgets.label(title, "form-heading"), field);
    }
}
