package sandlab.ui.look;

import atlantafx.base.theme.Styles;
import java.util.OptionalInt;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tab;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.apache.commons.lang3.math.NumberUtils;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Factory and helper methods for small controls, so that they look the same everywhere. */
public final class Widgets {
    private Widgets() {}

    public static Label label(String text, String... styleClasses) {
        var label = new Label(text);
        label.getStyleClass().addAll(styleClasses);
        return label;
    }

    public static Label wrappingLabel(String text, String styleClass) {
        Label label = label(text, styleClass);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static Tab tab(String title, String id, Node content) {
        var tab = new Tab(title, content);
        tab.setId(id);
        tab.setClosable(false);
        return tab;
    }

    /** Returns a tab whose content is built when the tab is first selected, so that the window opens sooner. */
    public static Tab lazyTab(String title, String id, Supplier<Node> content) {
        var tab = new Tab(title);
        tab.setId(id);
        tab.setClosable(false);
        tab.selectedProperty().addListener((property, was, is) -> {
            if (is && tab.getContent() == null) {
                tab.setContent(content.get());
            }
        });
        return tab;
    }

    /** Gives a control a tooltip. It is built when the mouse first enters, because a tooltip is a whole window. */
    public static <T extends Control> T explain(T control, String help) {
        control.setAccessibleHelp(help);
        control.setOnMouseEntered(event -> {
            if (control.getTooltip() == null) {
                control.setTooltip(new Tooltip(help));
            }
        });
        return control;
    }

    public static Button button(String id, String text, Runnable action) {
        Button button = withId(id, unshrinkable(new Button(text)));
        button.setMnemonicParsing(false);
        button.setOnAction(event -> action.run());
        return button;
    }

    public static MenuItem menuItem(String id, String text, Runnable action) {
        var item = new MenuItem(text);
        item.setId(id);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** Returns the whole number that is typed in a field, or empty if its text is not a number in the range. */
    public static OptionalInt wholeNumberIn(TextField field, int min, int max) {
        long number = NumberUtils.toLong(field.getText().strip(), Long.MIN_VALUE);
        return number >= min && number <= max ? OptionalInt.of((int) number) : OptionalInt.empty();
    }

    /** Returns a narrow text field that starts with a value. */
    public static TextField field(String id, Object value) {
        var field = withId(id, new TextField(String.valueOf(value)));
        field.setPrefColumnCount(4);
        return field;
    }

    public static void setPseudoClass(Node node, String state, boolean on) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass(state), on);
    }

    public static HBox row(String styleClass, Node... children) {
        var row = new HBox(children);
        row.getStyleClass().addAll("row", styleClass);
        return row;
    }

    public static VBox column(String styleClass, Node... children) {
        var column = new VBox(children);
        column.getStyleClass().add(styleClass);
        return column;
    }

    /** Sets the id by which the style sheet and the tests find a node, and returns the node. */
    public static <T extends Node> T withId(String id, T node) {
        node.setId(id);
        return node;
    }

    public static Node spacer() {
        var spacer = new Region();
        HBox.setHgrow(spacer, Priority.ALWAYS);
        return spacer;
    }

    /** Returns one entry of a legend: a coloured square and its text. */
    public static Label legendKey(String text, Color fill, Color outline) {
        var swatch = new Rectangle(10, 10, fill);
        swatch.setStroke(outline);
        Label key = label(text, "note");
        key.setGraphic(swatch);
        return key;
    }

    public static Button iconButton(String id, Ikon icon, String help, Runnable action) {
        var button = new Button("", new FontIcon(icon));
        button.setId(id);
        button.getStyleClass().addAll(Styles.BUTTON_ICON, Styles.FLAT);
        explain(button, help);
        button.setAccessibleText(help);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** Makes a node keep its preferred width when its row is too narrow, and returns the node. */
    public static <T extends Region> T unshrinkable(T node) {
        node.setMinWidth(Region.USE_PREF_SIZE);
        return node;
    }

    /** Prevents a click on the selected button from deselecting it. */
    public static void keepOneSelected(SegmentedButton choice) {
        choice.getToggleGroup().selectedToggleProperty().addListener((property, was, is) -> {
            if (is == null) {
                was.setSelected(true);
            }
        });
    }

    /** Shows or hides a node. A hidden node takes up no space in the layout. */
    public static void setShown(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }
}
