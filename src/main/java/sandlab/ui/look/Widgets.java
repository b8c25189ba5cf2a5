package sandlab.ui.look;

import atlantafx.base.theme.Styles;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Small controls, made the same way everywhere. */
public final class Widgets {
    private Widgets() {}

    public static Label label(String text, String... styleClasses) {
        var label = new Label(text);
        label.getStyleClass().addAll(styleClasses);
        return label;
    }

    /** A label that takes as many lines as it needs. */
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

    /** Turns a pseudo-class of the style sheet on or off. */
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

    /** An entry of a legend. */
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
        button.setTooltip(new Tooltip(help));
        button.setAccessibleText(help);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** Keeps its full width when its row runs short of room. */
    public static <T extends Region> T unshrinkable(T node) {
        node.setMinWidth(Region.USE_PREF_SIZE);
        return node;
    }

    /** Stops a click on the selected button from leaving none selected. */
    public static void keepOneSelected(SegmentedButton choice) {
        choice.getToggleGroup().selectedToggleProperty().addListener((property, was, is) -> {
            if (is == null) {
                was.setSelected(true);
            }
        });
    }

    /** A hidden node takes no room. */
    public static void setShown(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }
}
