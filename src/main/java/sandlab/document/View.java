package sandlab.document;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import sandlab.grid.BoundingBox;
import sandlab.grid.Line;
import sandlab.grid.Rect;
import sandlab.json.Fields;
import sandlab.json.Json;
import sandlab.json.Setting;
import sandlab.json.Value;
import sandlab.material.CellValue;
import sandlab.reader.ShapeReader;
import sandlab.reader.ValueReader;
import sandlab.scenario.LargePlot;
import sandlab.scenario.Note;
import sandlab.scenario.Overlay;
import sandlab.scenario.PaneLayout;
import sandlab.scenario.PlotChoice;
import sandlab.scenario.Scenario;
import sandlab.text.EnumNames;

/**
 * How the window shows a scenario when it is opened. {@link Viewpoint#of} has the defaults for absent values.
 * @param camera the cells to show
 * @param timings whether the modes, the times and their plots are shown
 * @param show the name of the value that colours the cells, or {@link CellValue#NOT_SHOWN}
 * @param line the line along which the values are plotted
 * @param speed in steps per second, or infinity to run as fast as possible
 */
public record View(
        List<PreparedPane> panes,
        Optional<PaneLayout> layout,
        Optional<Set<Overlay>> overlays,
        Optional<Rect> camera,
        Optional<Double> speed,
        List<Bookmark> bookmarks,
        Optional<Boolean> timings,
        Optional<LargePlot> large,
        Optional<Boolean> plots,
        Optional<PlotChoice> plot,
        Optional<String> show,
        Optional<Line> line,
        Optional<Integer> step) {
    public static final View NONE = new View(
            List.of(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            List.of(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty());

    /** The camera "paint" shows this many cells on each side of the paint. */
    private static final int PAINT_MARGIN = 40;

    static final int MAX_SPEED = 1_000_000;

    static View read(Fields view, Scenario scenario) {
        List<Bookmark> bookmarks = view.objects("bookmarks", mark -> bookmark(mark, scenario));
        return read(view, scenario, bookmarks, view.optional("step", Value::step));
    }

    /** Reads the keys that a view and a bookmark have in common. */
    private static View read(Fields view, Scenario scenario, List<Bookmark> bookmarks, Optional<Integer> step) {
        return new View(
                view.optional("panes", PreparedPane::readAll, List.of()),
                view.optional("layout", value -> value.choice(PaneLayout.values())),
                view.optional("overlays", View::overlays),
                view.optional("camera", value -> camera(value, scenario)),
                view.optional("speed", value -> value.integer(1, MAX_SPEED))
                        .map(speed -> speed == MAX_SPEED ? Double.POSITIVE_INFINITY : speed),
                bookmarks,
                view.optional("timings", Value::bool),
                view.optional("large", value -> value.choice(LargePlot.values())),
                view.optional("plots", Value::bool),
                view.optional("plot", value -> value.choice(PlotChoice.values())),
                view.optional("show", value -> show(value, scenario)),
                view.optional("line", value -> ShapeReader.line(value, 1)),
                step);
    }

    private static String show(Value value, Scenario scenario) {
        String name = value.name();
        return name.equals(CellValue.NOT_SHOWN)
                ? name
                : ValueReader.named(name, scenario.automaton().values(), value).name();
    }

    /** The name of the value that colours the cells, or {@link CellValue#NOT_SHOWN}. */
    public String shown() {
        return show.orElse(CellValue.NOT_SHOWN);
    }

    /** Whether the view is about the engine's work: it races or compares the engine's settings, or it plots that work. */
    public boolean isAboutEngine() {
        return plot.filter(PlotChoice::isAboutEngine).isPresent()
                || comparesEngines(layout.orElse(panes.isEmpty() ? PaneLayout.SINGLE : PaneLayout.COMPARE), panes);
    }

    /** Whether some panes race, or differ in how they are computed. An empty list stands for naive beside dirty-rect. */
    public static boolean comparesEngines(PaneLayout layout, List<PreparedPane> panes) {
        return layout == PaneLayout.RACE
                || (layout == PaneLayout.COMPARE
                        && (panes.isEmpty()
                                || panes.stream()
                                        .flatMap(pane -> pane.settings().stream())
                                        .anyMatch(setting -> setting.path().startsWith("engine."))));
    }

    /** Returns the panes of this view and of its bookmarks. */
    public List<PreparedPane> allPanes() {
        return panesByPath().values().stream().flatMap(List::stream).toList();
    }

    /** Returns each list of panes under its path below {@code view}. */
    Map<String, List<PreparedPane>> panesByPath() {
        Map<String, List<PreparedPane>> lists = new LinkedHashMap<>(Map.of("panes", panes));
        for (int i = 0; i < bookmarks.size(); i++) {
            lists.put("bookmarks." + i + ".panes", bookmarks.get(i).view().panes());
        }
        return lists;
    }

    /** Returns a copy with other panes. */
    public View withPanes(List<PreparedPane> others, PaneLayout otherLayout) {
        return new View(
                others,
                Optional.of(otherLayout),
                overlays,
                camera,
                speed,
                bookmarks,
                timings,
                large,
                plots,
                plot,
                show,
                line,
                step);
    }

    public View withPlot(PlotChoice other) {
        return new View(
                panes,
                layout,
                overlays,
                camera,
                speed,
                bookmarks,
                timings,
                large,
                plots,
                Optional.of(other),
                show,
                line,
                step);
    }

    /** Returns a copy that shows the world from another viewpoint. A world with no values needs no {@code show}. */
    public View from(Viewpoint viewpoint, boolean hasValues) {
        return new View(
                panes,
                layout,
                Optional.of(viewpoint.overlays()),
                viewpoint.camera(),
                Optional.of(viewpoint.speed()),
                bookmarks,
                Optional.of(viewpoint.timings()),
                Optional.of(viewpoint.large()),
                Optional.of(viewpoint.plots()),
                plot,
                Optional.of(viewpoint.show()).filter(any -> hasValues),
                viewpoint.line(),
                step);
    }

    /** Returns a note with the camera and overlays that earlier notes set, so that going back undoes later notes. */
    public Note inheritedBy(List<Note> notes, int number, Rect world) {
        Optional<Rect> focus = Optional.of(camera.orElse(world));
        Optional<Set<Overlay>> shown = overlays;
        for (Note earlier : notes.subList(0, number + 1)) {
            focus = earlier.focus().isPresent() ? earlier.focus() : focus;
            shown = earlier.overlays().isPresent() ? earlier.overlays() : shown;
        }
        Note note = notes.get(number);
        return new Note(note.step(), note.text(), focus, note.explain(), note.phase(), shown, note.question());
    }

    /** Returns the override that gives a key of {@code view} a value that {@link Json#of} accepts. */
    public static Setting override(String key, Object value) {
        return new Setting("your view", "view." + key, Json.of(value).source());
    }

    public static Setting removal(String key) {
        return new Setting("your view", "view." + key, Setting.UNSET);
    }

    /** Returns the override that sets a list of {@code view}, or removes its key if there are no items. */
    public static Setting list(String key, List<Json> items) {
        return items.isEmpty() ? removal(key) : override(key, items);
    }

    /** Returns the items of a list of a document's {@code view}, as they are written. */
    public static List<Json> itemsOf(ScenarioDocument document, String key) {
        return document.member("view")
                .flatMap(view -> view.member(key))
                .map(Json::items)
                .orElse(List.of());
    }

    private static Bookmark bookmark(Fields mark, Scenario scenario) {
        return new Bookmark(
                mark.required("step", "100", Value::step, 0),
                mark.optional("name", Value::line, ""),
                read(mark, scenario, List.of(), Optional.empty()));
    }

    static List<String> namesOf(Set<Overlay> overlays) {
        return overlays.stream().sorted().map(EnumNames::of).toList();
    }

    static Set<Overlay> overlays(Value value) {
        return Set.copyOf(value.list(item -> item.choice(Overlay.values())));
    }

    /** Reads a rectangle, or the word "paint" for the part of the world around the scenario's paint. */
    private static Rect camera(Value value, Scenario scenario) {
        if (value.isList()) {
            return area(value);
        }
        if (!value.asOverride().equalsIgnoreCase("paint")) {
            throw value.expected("[x, y, width, height], or \"paint\"");
        }
        Rect world = scenario.space();
        var painted = new BoundingBox();
        scenario.paint().stream()
                .map(paint -> paint.bounds().intersection(world))
                .filter(bounds -> !bounds.isEmpty())
                .forEach(painted::include);
        return painted.isEmpty()
                ? scenario.world().bounds()
                : painted.toRect().grown(PAINT_MARGIN).intersection(world);
    }

    static Rect area(Value value) {
        Rect area = ShapeReader.rect(value);
        if (area.isEmpty()) {
            throw value.error("this rectangle is empty; make its width and height 1 or more");
        }
        return area;
    }
}
