package sandlab.ui.paint;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import javafx.scene.shape.Rectangle;
import org.apache.commons.lang3.math.NumberUtils;
import org.kordamp.ikonli.feather.Feather;
import sandlab.drawing.Rgba;
import sandlab.material.CellValue;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.palette.ColorMap;
import sandlab.session.Session;
import sandlab.session.Toolbox;
import sandlab.session.tools.Tool;
import sandlab.session.tools.ToolSettings;
import sandlab.text.EnumNames;
import sandlab.text.NumberFormats;
import sandlab.ui.look.Colors;
import sandlab.ui.look.Look;
import sandlab.ui.look.Widgets;

/** The Paint tab: the tools, their settings, and a button for each value and material. */
public final class PaintPanel extends ScrollPane {
    private static final int MATERIALS_WITH_KEYS = 9;
    private static final List<Double> DENSITIES = List.of(100.0, 250.0, 500.0, 750.0, 1100.0, 2000.0, 4000.0, 7800.0);

    private final Toolbox toolbox;
    private final FlowPane swatches = new FlowPane();

    public PaintPanel(Session session, Look look) {
        toolbox = session.toolbox();
        var tools = new FlowPane();
        Stream.of(Tool.values()).map(this::button).forEach(tools.getChildren()::add);
        Label help = Widgets.wrappingLabel("", "note");
        help.setId("tool-help");
        Runnable explain = () -> {
            Tool tool = toolbox.tool().get();
            help.setText(tool.refusalIn(session.setup().get()).orElse(tool.title + ". " + tool.help) + ".");
        };
        toolbox.tool().onChange(explain);
        session.setup().subscribe(setup -> explain.run());
        Node density = densityRow();
        toolbox.tool().subscribe(tool -> Widgets.setShown(density, tool.dropsBody() && tool != Tool.PLAYER));
        Node amount = amountRow();
        toolbox.value().subscribe(name -> {
            Widgets.setShown(amount, !name.isEmpty());
            markChosen();
        });
        Runnable refill = () -> fill(
                look.colored(session.scenario().materials()),
                session.scenario().automaton().ownValues());
        session.setup().subscribe(setup -> refill.run());
        look.onColorsChanged(refill);
        toolbox.material().subscribe(name -> markChosen());

        setContent(Widgets.column("paint", tools, help, sizeRow(), density, amount, swatches));
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
    }

    private Node button(Tool tool) {
        String help = tool.title + " (" + tool.key + ")";
        Button button = Widgets.iconButton(
                "tool-" + EnumNames.of(tool),
                iconOf(tool),
                help,
                () -> toolbox.tool().set(tool));
        toolbox.tool().subscribe(chosen -> Widgets.setPseudoClass(button, "chosen", chosen == tool));
        return button;
    }

    private Node sizeRow() {
        var slider = Widgets.withId("brush-size", new Slider(1, ToolSettings.MAX_SIZE, 1));
        toolbox.size().subscribe(size -> {
            if (size != (int) slider.getValue()) {
                slider.setValue(size);
            }
        });
        slider.valueProperty().subscribe(size -> toolbox.size().set(size.intValue()));
        return sliderRow(slider, slider.valueProperty().map(size -> "Size " + size.intValue()));
    }

    private Node densityRow() {
        var slider = new Slider(
                0, DENSITIES.size() - 1, DENSITIES.indexOf(toolbox.density().get()));
        slider.valueProperty().subscribe(place -> toolbox.density().set(DENSITIES.get(Math.round(place.floatValue()))));
        return sliderRow(
                slider,
                slider.valueProperty()
                        .map(place ->
                                DENSITIES.get(Math.round(place.floatValue())).intValue() + " kg/m³"));
    }

    private static Node sliderRow(Slider slider, ObservableValue<String> reading) {
        Label label = Widgets.label("", "reading");
        label.textProperty().bind(reading);
        slider.setBlockIncrement(1);
        slider.setMinWidth(0);
        HBox.setHgrow(slider, Priority.ALWAYS);
        return Widgets.row("slider-row", label, slider);
    }

    private Node amountRow() {
        TextField field = Widgets.field("amount", "");
        toolbox.amount().subscribe(amount -> {
            if (NumberUtils.toDouble(field.getText().strip(), Double.NaN) != amount) {
                field.setText(NumberFormats.plain(amount));
            }
        });
        // A press on the world may begin a stroke before the field loses the focus, so a number counts as soon as it is
        // typed.
        field.textProperty().subscribe((was, typed) -> {
            if (field.isFocused() && NumberUtils.isCreatable(typed.strip())) {
                toolbox.typeAmount(typed);
            }
        });
        field.setOnAction(event -> requestFocus());
        field.focusedProperty().subscribe((was, is) -> {
            if (!is) {
                toolbox.typeAmount(field.getText());
            }
        });
        Label label = Widgets.label("", "reading");
        toolbox.value().subscribe(name -> label.setText("Set " + name + " to"));
        label.setMnemonicParsing(false);
        HBox.setHgrow(field, Priority.ALWAYS);
        return Widgets.row("slider-row", label, field);
    }

    private void fill(Materials materials, List<CellValue> values) {
        swatches.getChildren().clear();
        for (CellValue value : values) {
            ColorMap map = ColorMap.of(value.look().colors());
            Stop[] stops = Stream.of(0f, 0.5f, 1f)
                    .map(share -> new Stop(share, Colors.of(new Rgba(map.at(share)))))
                    .toArray(Stop[]::new);
            addSwatch(
                    "value-",
                    value.name(),
                    new LinearGradient(0, 0, 1, 0, true, CycleMethod.NO_CYCLE, stops),
                    "a value",
                    () -> toolbox.pick(value));
        }
        for (Material material : materials.nonEmpty()) {
            String key = material.id() <= MATERIALS_WITH_KEYS ? " (" + material.id() + ")" : "";
            addSwatch(
                    "material-",
                    material.name(),
                    Colors.of(material),
                    "a " + EnumNames.of(material.kind()) + key,
                    () -> toolbox.pick(material));
        }
        markChosen();
    }

    private void addSwatch(String idPrefix, String name, javafx.scene.paint.Paint color, String help, Runnable pick) {
        var button = new Button(name, new Rectangle(12, 12, color));
        button.setId(idPrefix + name);
        button.setMnemonicParsing(false);
        button.getStyleClass().setAll("swatch");
        button.setTooltip(new Tooltip(name + ": " + help));
        button.setOnAction(event -> pick.run());
        swatches.getChildren().add(button);
    }

    private void markChosen() {
        String chosenId = toolbox.value().get().isEmpty()
                ? "material-" + toolbox.material().get()
                : "value-" + toolbox.value().get();
        for (Node swatch : swatches.getChildren()) {
            Widgets.setPseudoClass(swatch, "chosen", swatch.getId().equals(chosenId));
        }
    }

    public static Feather iconOf(Tool tool) {
        return switch (tool) {
            case HAND -> Feather.MOUSE_POINTER;
            case BRUSH -> Feather.EDIT_2;
            case LINE -> Feather.MINUS;
            case RECTANGLE -> Feather.SQUARE;
            case FILL -> Feather.DROPLET;
            case ERASER -> Feather.DELETE;
            case EMITTER -> Feather.CLOUD_RAIN;
            case SINK -> Feather.TRASH_2;
            case RULER -> Feather.TRENDING_UP;
            case HEAT -> Feather.SUN;
            case COOL -> Feather.CLOUD_SNOW;
            case BLAST -> Feather.ZAP;
            case BOX -> Feather.PACKAGE;
            case BALL -> Feather.CIRCLE;
            case CUP -> Feather.COFFEE;
            case PLAYER -> Feather.USER;
        };
    }
}
