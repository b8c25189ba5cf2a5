package sandlab.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.Worlds;
import sandlab.document.ScenarioDocument;
import sandlab.document.Shipped;
import sandlab.document.Viewpoint;
import sandlab.grid.Rect;
import sandlab.json.Setting;
import sandlab.scenario.LargePlot;
import sandlab.scenario.Overlay;
import sandlab.text.EnumNames;

/** What is shown around a world depends on what the scenario is about, and on what the user asks for. */
class SubjectTest {
    private static final String LECTURE = """
            'world': {'width': 32, 'height': 32}, 'steps': 900, 'emitters': [{'material': 'sand', 'rect': [9, 0, 1, 1]}],
            'view': {'bookmarks': [{'step': 300, 'layout': 'compare', 'large': 'chunk-time'}, {'step': 600, 'timings': false}]}""";

    @ParameterizedTest
    @CsvSource({
        "hourglass, false, false, materials",
        "life, false, true, probes",
        "u-tube, false, false, materials",
        "break-even, true, true, break-even",
        "missed-wake-up, true, true, visited"
    })
    void aScenarioShowsWhatItIsAbout(String name, boolean timings, boolean plots, String plot) {
        SharedView view = new Visit(ScenarioDocument.open(name)).session.view();
        assertThat(List.of(
                        view.timings().get(),
                        view.showsEngine(),
                        view.plotsShown().get(),
                        EnumNames.of(view.plot().get())))
                .containsExactly(timings, timings, plots, plot);
    }

    @Test
    void comparingBringsTheEngineAndLeavesWhatTheUserChose() {
        var visit = new Visit(ScenarioDocument.open("hourglass"));
        SharedView view = visit.session.view();
        Viewpoint plain = view.viewpoint().get();
        visit.press("C");
        assertThat(view.overlays().get()).isEqualTo(Overlay.OF_COMPARISON);
        assertThat(view.timings().get() && view.plotsShown().get()).isTrue();
        assertThat(view.viewpoint().get().overridesFor(visit.session.document()))
                .extracting(Setting::path)
                .containsOnly("view.speed");
        visit.press("C");
        assertThat(view.viewpoint().get()).isEqualTo(plain);
        view.showOverlay(Overlay.FLOW, true);
        visit.press("C", "C");
        assertThat(view.overlays().get()).containsExactly(Overlay.FLOW);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Shift+T", "Z", "Shift+T,Z", "C,Shift+T", "C,Z,Z", "C,Z,P"})
    void whatTheUserAsksForComesBackFromAFile(String keys) {
        Session session = new Visit(ScenarioDocument.open("hourglass")).press(keys.split(",")).session;
        Viewpoint asked = session.view().viewpoint().get();
        ScenarioDocument saved =
                session.document().with(asked.overridesFor(session.document())).reparsed();
        assertThat(asked).isNotEqualTo(Viewpoint.of(session.document()));
        assertThat(new Visit(saved).session.view().viewpoint().get()).isEqualTo(asked);
    }

    @Test
    void aSecondClickSkipsAheadToTheSceneThatIsOnItsWay() {
        var visit = new Visit(Worlds.document(LECTURE));
        SharedView view = visit.session.view();
        visit.session.playback().speed().set(1.0);
        visit.session.stops().forward();
        visit.turns.catchUp();
        assertThat(visit.session.playback().playing().get()).isTrue();
        visit.press("Shift+Down");
        assertThat(visit.session.frame().step()).isEqualTo(300);
        assertThat(view.large().get()).isEqualTo(LargePlot.CHUNK_TIME);
        visit.session.stops().forward();
        visit.press("Shift+Down");
        assertThat(visit.session.frame().step()).isEqualTo(600);
        assertThat(view.timings().get()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 1, 8})
    void noSwipeLosesTheWorld(double zoom) {
        SharedView view = new Visit(Worlds.document("'world': {'width': 100, 'height': 100}")).session.view();
        view.resize(400, 400, 1);
        view.zoom(zoom);
        view.camera().pan(9000, -9000);
        Rect visible = view.viewport().visibleCells();
        assertThat(visible.intersection(view.world()).area()).isGreaterThan(Math.min(visible.area(), 100 * 100) / 2);
    }

    @Test
    void noLessonNamesAKeyOrTheDesktop() {
        assertThat(Shipped.all())
                .filteredOn(Shipped::isLesson)
                .hasSize(13)
                .allSatisfy(lesson ->
                        assertThat(lesson.document().text()).doesNotContainPattern("Press `|Ctrl|Shift|desktop"));
    }
}
