package sandlab.document;

import java.util.Map;
import java.util.Optional;
import sandlab.json.Json;
import sandlab.scenario.PaneLayout;
import sandlab.text.EnumNames;

/**
 * A step that the user has marked on the timeline.
 *
 * @param view the <i>scene</i> that the window shows at this bookmark. What it leaves out stays as it is
 */
public record Bookmark(int step, String name, View view) {
    /** Creates a bookmark that has no scene. */
    public Bookmark(int step, String name) {
        this(step, name, View.NONE);
    }

    public boolean hasScene() {
        return !view.equals(View.NONE);
    }

    /** Returns the layout of the scene, if the scene chooses the panes. */
    public Optional<PaneLayout> layout() {
        return view.layout().or(() -> view.panes().isEmpty() ? Optional.empty() : Optional.of(PaneLayout.COMPARE));
    }

    public Json toJson() {
        Map<String, Object> json = Json.members("step", step, "name", name);
        view.layout().ifPresent(layout -> json.put("layout", EnumNames.of(layout)));
        if (!view.panes().isEmpty()) {
            json.put("panes", PreparedPane.toJson(view.panes()));
        }
        view.overlays().ifPresent(overlays -> json.put("overlays", View.namesOf(overlays)));
        view.camera().ifPresent(area -> json.put("camera", EditWriter.numbersOf(area)));
        view.speed().ifPresent(speed -> json.put("speed", Math.min(View.MAX_SPEED, speed)));
        view.timings().ifPresent(timings -> json.put("timings", timings));
        view.large().ifPresent(large -> json.put("large", EnumNames.of(large)));
        view.plots().ifPresent(plots -> json.put("plots", plots));
        view.plot().ifPresent(plot -> json.put("plot", EnumNames.of(plot)));
        view.show().ifPresent(name -> json.put("show", name));
        view.line().ifPresent(line -> json.put("line", EditWriter.numbersOf(line)));
        return Json.of(json);
    }

    public boolean isRace() {
        return layout().equals(Optional.of(PaneLayout.RACE));
    }
}
