package sandlab.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import sandlab.grid.Line;
import sandlab.grid.Rect;
import sandlab.json.Setting;
import sandlab.material.CellValue;
import sandlab.scenario.LargePlot;
import sandlab.scenario.Overlay;
import sandlab.scenario.Scenario;
import sandlab.text.EnumNames;

/**
 * The part of a {@link View} that changes while the user only looks at a world. It is saved with the scenario, but a
 * change to it alone does not count as unsaved work.
 *
 * @param camera the cells to show, or empty for the whole world
 * @param show the name of the value that colours the cells, or {@link CellValue#NOT_SHOWN}
 * @param line the line along which the values are plotted
 * @param speed in steps per second, or infinity to run as fast as possible
 */
public record Viewpoint(
        Set<Overlay> overlays,
        Optional<Rect> camera,
        double speed,
        boolean timings,
        LargePlot large,
        boolean plots,
        String show,
        Optional<Line> line) {
    public static final double DEFAULT_SPEED = 60;

    /** The speeds that the user can choose. */
    public static final List<Double> SPEEDS =
            List.of(1.0, 2.0, 5.0, 15.0, 30.0, 60.0, 120.0, 240.0, 500.0, 1000.0, Double.POSITIVE_INFINITY);

    /** Returns the viewpoint of a document's view. What the view leaves out depends on what the scenario is about. */
    public static Viewpoint of(ScenarioDocument document) {
        View view = document.view();
        Scenario scenario = document.scenario();
        boolean isAboutEngine = view.isAboutEngine();
        boolean hasNumbersToPlot = view.plot().isPresent()
                || !scenario.probes().isEmpty()
                || scenario.automaton().stages().stream()
                        .anyMatch(stage -> !stage.rules().isEmpty());
        return new Viewpoint(
                view.overlays().orElse(isAboutEngine ? Overlay.OF_COMPARISON : Set.of()),
                view.camera(),
                view.speed().orElse(DEFAULT_SPEED),
                view.timings().orElse(isAboutEngine),
                view.large().orElse(LargePlot.NONE),
                view.plots().orElse(isAboutEngine || hasNumbersToPlot),
                view.shown(),
                view.line());
    }

    public Viewpoint withCamera(Rect area) {
        return new Viewpoint(overlays, Optional.of(area), speed, timings, large, plots, show, line);
    }

    /** Returns the overrides that store this viewpoint in a document. Values that are right already get none. */
    public List<Setting> overridesFor(ScenarioDocument document) {
        Viewpoint stored = of(document);
        List<Setting> changes = new ArrayList<>();
        if (!overlays.equals(stored.overlays)) {
            changes.add(View.override("overlays", View.namesOf(overlays)));
        }
        if (!camera.equals(stored.camera)) {
            changes.add(camera.map(area -> View.override("camera", EditWriter.numbersOf(area)))
                    .orElse(View.removal("camera")));
        }
        if (speed != stored.speed) {
            changes.add(View.override("speed", Math.min(View.MAX_SPEED, speed)));
        }
        if (timings != stored.timings) {
            changes.add(View.override("timings", timings));
        }
        if (large != stored.large) {
            changes.add(View.override("large", EnumNames.of(large)));
        }
        if (plots != stored.plots) {
            changes.add(View.override("plots", plots));
        }
        if (!show.equals(stored.show)) {
            boolean isValue = CellValue.named(document.scenario().automaton().values(), show)
                    .isPresent();
            changes.add(isValue ? View.override("show", show) : View.removal("show"));
        }
        if (!line.equals(stored.line)) {
            changes.add(line.map(ends -> View.override("line", EditWriter.numbersOf(ends)))
                    .orElse(View.removal("line")));
        }
        return changes;
    }
}
