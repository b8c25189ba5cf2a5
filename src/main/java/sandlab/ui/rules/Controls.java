package sandlab.ui.rules;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.session.rules.PictureCell;
import sandlab.ui.look.Widgets;

/** The small controls of the editor. Each reports what the user does, and shows only what it is then told to show. */
final class Controls {
    private Controls() {}

    /** A text field that reports its text on Enter, or when it loses the focus. */
    static final class Entry extends TextField {
        private final Consumer<String> onCommit;
        private String shown = "";

        Entry(String id, String prompt, Consumer<String> onCommit) {
            this.onCommit = onCommit;
            setId(id);
            setPromptText(prompt);
            setPrefColumnCount(2);
            HBox.setHgrow(this, Priority.ALWAYS);
            setOnAction(event -> {
                commit();
                getParent().requestFocus();
            });
            focusedProperty().subscribe(this::commit);
        }

        /** Shows a value. Text that the user is typing stays, unless the value has changed. */
        void show(String value) {
            if (!value.equals(shown)) {
                shown = value;
                setText(value);
            }
        }

        private void commit() {
            String typed = getText().strip();
            if (!typed.equals(shown) && getScene() != null) {
                shown = typed;
                onCommit.accept(typed);
            }
        }
    }

    /** A row of buttons that can each be on or off. A button's id is the row's id and its word. */
    static final class Toggles extends HBox {
        private final List<ToggleButton> buttons = new ArrayList<>();

        Toggles(String id, List<String> words, Consumer<String> onClick) {
            getStyleClass().add("toggles");
            for (String word : words) {
                ToggleButton button = Widgets.unshrinkable(Widgets.withId(id + "-" + word, new ToggleButton(word)));
                button.setOnAction(event -> onClick.accept(word));
                buttons.add(button);
            }
            getChildren().addAll(buttons);
        }

        void show(Predicate<String> isOn) {
            buttons.forEach(button -> button.setSelected(isOn.test(button.getText())));
        }

        /** Gives the buttons their tooltips, in order. */
        Toggles explained(String... helps) {
            IntStream.range(0, helps.length).forEach(i -> buttons.get(i).setTooltip(new Tooltip(helps[i])));
            return this;
        }
    }

    /** A menu in which the user ticks one or more materials. It reports their names. */
    static final class MaterialsMenu extends MenuButton {
        private final Consumer<List<String>> onChange;
        private final Map<String, CheckBox> boxes = new LinkedHashMap<>();
        private List<Material> offered = List.of();

        MaterialsMenu(String id, Consumer<List<String>> onChange) {
            this.onChange = onChange;
            setId(id);
            setMnemonicParsing(false);
            setMinWidth(0);
            setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(this, Priority.ALWAYS);
        }

        void show(Materials materials, List<String> ticked) {
            if (!offered.equals(materials.paintable())) {
                offered = materials.paintable();
                boxes.clear();
                getItems().setAll(offered.stream().map(this::itemFor).toList());
            }
            boxes.forEach((name, box) -> box.setSelected(ticked.stream().anyMatch(name::equalsIgnoreCase)));
            setText(String.join(" or ", ticked));
        }

        private MenuItem itemFor(Material material) {
            CheckBox box = Widgets.withId(getId() + "-" + material.name(), new CheckBox(material.name()));
            box.setMnemonicParsing(false);
            box.setGraphic(new PictureView(List.of(List.of(PictureCell.of(material)))));
            box.setMinWidth(150);
            box.setOnAction(event -> {
                List<String> ticked = boxes.values().stream()
                        .filter(CheckBox::isSelected)
                        .map(CheckBox::getText)
                        .toList();
                if (ticked.isEmpty()) {
                    box.setSelected(true); // A list of no materials means nothing, so the last tick stays.
                } else {
                    onChange.accept(ticked);
                }
            });
            boxes.put(material.name(), box);
            return new CustomMenuItem(box, false);
        }
    }

    /** Gives an editor the style sheet of these controls. */
    static void style(Pane editor) {
        editor.getStyleClass().add("stages");
        editor.getStylesheets()
                .add(Objects.requireNonNull(Controls.class.getResource("stages.css"))
                        .toExternalForm());
    }

    /** A line of a form: a caption, and then its controls. */
    static HBox line(String caption, Node... controls) {
        HBox line = Widgets.row("form-line", Widgets.label(caption, "form-caption"));
        line.getChildren().addAll(controls);
        return line;
    }

    static Button textButton(String id, Ikon icon, String text, Runnable action) {
        Button button = Widgets.unshrinkable(Widgets.withId(id, new Button(text, new FontIcon(icon))));
        button.getStyleClass().addAll(Styles.FLAT, Styles.ACCENT);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** Sets the text of a label, and hides the label if the text is empty. */
    static void say(Label label, String text) {
        label.setText(text);
        Widgets.setShown(label, !text.isEmpty());
    }

    /** Adds or removes views at the end of a box until it has {@code count}. {@code views} lists the same nodes. */
    static <T extends Node> void resize(Pane box, List<T> views, int count, IntFunction<T> create) {
        while (views.size() > count) {
            box.getChildren().remove(views.remove(views.size() - 1));
        }
        while (views.size() < count) {
            T view = create.apply(views.size());
            views.add(view);
            box.getChildren().add(view);
        }
    }
}
