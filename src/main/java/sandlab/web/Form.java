package sandlab.web;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import sandlab.grid.Point;
import sandlab.json.Json;
import sandlab.session.rules.PictureCell;

/**
 * Describes a form as a tree of {@code FormPart} of {@code messages.d.ts}, and remembers what each control does. The page only draws the tree,
 * and sends back the id and the value of a control that was used.
 */
final class Form {
    private final Map<String, Consumer<String>> actions = new HashMap<>();
    private List<Object> parts = new ArrayList<>();

    List<Object> parts() {
        return parts;
    }

    /** Carries out the use of a control. One that has gone meanwhile is ignored. */
    void use(String id, String value) {
        actions.getOrDefault(id, any -> {}).accept(value);
    }

    /** Puts all parts that {@code content} adds into one box. {@code style} is its class in the style sheet. */
    Map<String, Object> group(String style, Runnable content) {
        List<Object> outer = parts;
        parts = new ArrayList<>();
        content.run();
        Map<String, Object> group = Json.members("kind", "group", "style", style, "parts", parts);
        parts = outer;
        parts.add(group);
        return group;
    }

    /** An empty text is not shown. */
    void text(String style, String text) {
        parts.add(Json.members("kind", "text", "style", style, "label", text));
    }

    Map<String, Object> button(String id, String label, Runnable action) {
        return control("button", id, label, "", any -> action.run());
    }

    /** Adds a button that shows whether it is chosen. */
    Map<String, Object> toggle(String id, String label, boolean chosen, Runnable action) {
        return control("button", id, label, String.valueOf(chosen), any -> action.run());
    }

    Map<String, Object> field(String id, String label, String value, String placeholder, Consumer<String> action) {
        Map<String, Object> field = control("field", id, label, value, typed -> action.accept(typed.strip()));
        field.put("placeholder", placeholder);
        return field;
    }

    void choice(String id, String label, String value, List<String> choices, Consumer<String> action) {
        control("choice", id, label, value, chosen -> {
                    if (choices.contains(chosen)) {
                        action.accept(chosen);
                    }
                })
                .put("choices", choices);
    }

    void check(String id, String label, boolean ticked, Consumer<String> action) {
        control("check", id, label, String.valueOf(ticked), action);
    }

    void color(String id, String label, String value, Consumer<String> action) {
        control("color", id, label, value, action);
    }

    /** Adds a picture that only shows cells. */
    Map<String, Object> picture(List<List<PictureCell>> rows, Optional<Point> ring) {
        Map<String, Object> picture = Json.members("kind", "picture", "rows", DocumentJson.picture(rows));
        ring.ifPresent(cell -> picture.put("ring", List.of(cell.x(), cell.y())));
        parts.add(picture);
        return picture;
    }

    /** Adds a picture whose cells are buttons. The page names a cell by its place in reading order. */
    void canvas(String id, List<List<PictureCell>> rows, Optional<Point> ring, Consumer<Point> action) {
        picture(rows, ring).put("id", id);
        int width = rows.get(0).size();
        actions.put(id, text -> {
            int place = Integer.parseInt(text);
            if (place < width * rows.size()) {
                action.accept(new Point(place % width, place / width));
            }
        });
    }

    private Map<String, Object> control(String kind, String id, String label, String value, Consumer<String> action) {
        Map<String, Object> control = Json.members("kind", kind, "id", id, "label", label, "value", value);
        parts.add(control);
        actions.put(id, action);
        return control;
    }
}
