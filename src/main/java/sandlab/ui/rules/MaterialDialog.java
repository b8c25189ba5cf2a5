package sandlab.ui.rules;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.paint.Color;
import javafx.stage.Window;
import org.apache.commons.lang3.StringUtils;
import sandlab.document.ScenarioDocument;
import sandlab.json.Setting;
import sandlab.material.Kind;
import sandlab.material.Materials;
import sandlab.session.rules.MaterialChanges;
import sandlab.text.EnumNames;
import sandlab.text.InputException;
import sandlab.ui.look.CheckedForm;
import sandlab.ui.look.Colors;
import sandlab.ui.look.Widgets;

/** Asks for the name, the behaviour and the colour of a new material. */
final class MaterialDialog {
    private static final String LIKE = "like another material";

    private final ScenarioDocument document;
    private final CheckedForm form = new CheckedForm();
    private final TextField name = Widgets.withId("material-name", new TextField());
    private final ChoiceBox<String> kind = Widgets.withId("material-kind", new ChoiceBox<>());
    private final ColorPicker color = Widgets.withId("material-color", new ColorPicker());
    private final Label help = Widgets.wrappingLabel("", "note");
    private final MaterialChoice like;

    MaterialDialog(ScenarioDocument document, Materials colored) {
        this.document = document;
        like = new MaterialChoice(
                "material-like", colored.nonEmpty(), colored.named("sand").orElse(colored.get(1)));
        Stream.of(Kind.values()).map(EnumNames::of).forEach(kind.getItems()::add);
        kind.getItems().add(LIKE);
        kind.setValue(EnumNames.of(Kind.SOLID));
        color.setValue(Color.web(MaterialChanges.nextColor(colored)));
        kind.setMaxWidth(Double.MAX_VALUE);
        color.setMaxWidth(Double.MAX_VALUE);
        form.addField("Name", name);
        form.addField("Colour", color);
        form.addField("Kind", kind);
        form.addField("Like", like);
        form.addWide(help);
        name.textProperty().subscribe(this::update);
        kind.valueProperty().subscribe(this::update);
        update();
    }

    /** {@code onCreate} is given the material's name, and the overrides that add it. */
    void show(Window owner, BiConsumer<String, List<Setting>> onCreate) {
        form.show(owner, "New material", () -> onCreate.accept(name.getText().strip(), changes()));
        Platform.runLater(name::requestFocus);
    }

    private List<Setting> changes() {
        boolean copies = kind.getValue().equals(LIKE);
        return MaterialChanges.add(
                document,
                name.getText().strip(),
                copies ? "like" : "kind",
                copies ? like.getValue().name() : kind.getValue(),
                Colors.css(color.getValue()));
    }

    private void update() {
        like.setDisable(!kind.getValue().equals(LIKE));
        help.setText(
                switch (kind.getValue()) {
                    case "solid" -> "A solid never moves by itself. Choose it if only your own rules should change it.";
                    case "powder" -> "A powder falls and slides, as sand does.";
                    case "liquid" -> "A liquid falls, slides and flows sideways, as water does.";
                    case "gas" -> "A gas rises, slides and flows sideways, as smoke does.";
                    default -> "It moves and decays as that material does. The reactions are not copied.";
                });
        form.setMistake(name.getText().isBlank() ? "Give the material a name." : mistake());
    }

    private String mistake() {
        try {
            changes();
            return "";
        } catch (InputException e) {
            // The message may start with a path in the file, which the user of this dialog does not need.
            String message = e.problems().get(0).message().replaceFirst("^materials\\b.*: ", "");
            return StringUtils.capitalize(message) + ".";
        }
    }
}
