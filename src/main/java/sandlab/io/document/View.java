package sandlab.io.document;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import sandlab.grid.Rect;
import sandlab.json.Fields;
import sandlab.json.Json;
import sandlab.json.Value;
import sandlab.reader.ShapeReader;
import sandlab.scenario.Bookmark;
import sandlab.scenario.Overlay;
import sandlab.scenario.PaneLayout;
import sandlab.text.EnumNames;

/**
 * How the window shows a scenario when it is opened. For an absent value, the window keeps its current setting.
 *
 * @param camera the cells to show
 * @param speed in steps per second, or infinity to run as fast as possible
 */
public record View(
        List<PreparedPane> panes,
        Optional<PaneLayout> layout,
        Optional<Set<Overlay>> overlays,
        Optional<Rect> camera,
        Optional<Double> speed,
        List<Bookmark> bookmarks,
        Optional<Boolean> plots,
        Optional<Integer> step) {

    public static final View NONE = new View(
            List.of(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            List.of(),
            Optional.empty(),
            Optional.empty());

    private static final int MAX_SPEED = 1_000_000;

    static View read(Fields view) {
        return new View(
                view.optional("panes", PreparedPane::readAll, List.of()),
                view.optional("layout", value -> value.choice(PaneLayout.values())),
                view.optional("overlays", View::overlays),
                view.optional("camera", View::area),
                view.optional("speed", value -> value.integer(1, MAX_SPEED))
                        .map(speed -> speed == MAX_SPEED ? Double.POSITIVE_INFINITY : speed),
                view.objects("bookmarks", View::bookmark),
                view.optional("plots", Value::bool),
                view.optional("step", Value::step));
    }

    public View withPanes(List<PreparedPane> newPanes, PaneLayout newLayout) {
        return new View(newPanes, Optional.of(newLayout), overlays, camera, speed, bookmarks, plots, step);
    }

    /** Returns whether two views are equal apart from their panes and pane layout. */
    public boolean equalsIgnoringPanes(View other) {
        return withPanes(List.of(), PaneLayout.SINGLE).equals(other.withPanes(List.of(), PaneLayout.SINGLE));
    }

    /** Returns a copy that makes the window seek to the given step when it opens. */
    public View at(int newStep) {
        return new View(panes, layout, overlays, camera, speed, bookmarks, plots, Optional.of(newStep));
    }

    Map<String, Object> toJson() {
        Map<String, Object> view = new LinkedHashMap<>();
        layout.ifPresent(value -> view.put("layout", EnumNames.of(value)));
        if (!panes.isEmpty()) {
            view.put("panes", panes.stream().map(PreparedPane::toJson).toList());
        }
        overlays.ifPresent(shown ->
                view.put("overlays", shown.stream().sorted().map(EnumNames::of).toList()));
        camera.ifPresent(area -> view.putAll(EditWriter.shape("camera", area)));
        speed.ifPresent(value -> view.put("speed", Math.min(MAX_SPEED, value)));
        plots.ifPresent(shown -> view.put("plots", shown));
        step.ifPresent(number -> view.put("step", number));
        if (!bookmarks.isEmpty()) {
            Stream<?> marks = bookmarks.stream().map(mark -> Json.members("step", mark.step(), "name", mark.name()));
            view.put("bookmarks", marks.toList());
        }
        return view;
    }

    private static Bookmark bookmark(Fields mark) {
        return new Bookmark(mark.required("step", "100", Value::step, 0), mark.optional("name", Value::line, ""));
    }

    static Set<Overlay> overlays(Value value) {
        return Set.copyOf(value.list(item -> item.choice(Overlay.values())));
    }

    static Rect area(Value value) {
        Rect area = ShapeReader.rect(value);
        if (area.isEmpty()) {
            throw value.error("this rectangle is empty; make its width and height 1 or more");
        }
        return area;
    }
}
