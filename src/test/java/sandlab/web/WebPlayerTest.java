package sandlab.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import sandlab.Models;
import sandlab.Worlds;
import sandlab.document.ScenarioDocument;
import sandlab.document.Shipped;
import sandlab.homework.Mark;
import sandlab.homework.Marker;
import sandlab.scenario.Note;
import sandlab.session.Draft;
import sandlab.sim.Simulation;
import sandlab.workspace.Work;
import tools.jackson.databind.JsonNode;

/** The web player's behaviour, without a browser. */
class WebPlayerTest {
    private static final String WORLD = "'world': {'width': 40, 'height': 30}, 'view': {'step': 1}";

    /** One cell is 10 pixels wide, and the world starts at pixel 6. */
    private static final String ARRANGE =
            "{'do': 'arrange', 'canvases': [{'name': 'world-0', 'width': 412, 'height': 312}, {'name': 'step-time', 'width': 300, 'height': 90}, {'name': 'chunk-work-0', 'width': 30, 'height': 9}], 'deviceScale': 1, 'textScale': 1, 'light': true}";

    private static LocalPlayer playerOf(String members) {
        var page = new LocalPlayer(Worlds.document(members).text());
        page.send(ARRANGE);
        return page;
    }

    private static String[] click(int x, int y) {
        return new String[] {
            "{'do': 'press', 'pane': 0, 'erase': false, 'x': %d, 'y': %d}".formatted(11 + 10 * x, 11 + 10 * y),
            "{'do': 'release', 'click': true}"
        };
    }

    private static String at(JsonNode update, String path) {
        return update.at(path).asString("");
    }

    static Stream<String> lessons() {
        return Shipped.all().stream()
                .filter(shipped -> shipped.group().equals("lessons"))
                .map(Shipped::name);
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void nextAndBackShowEveryPageOfALessonAtItsStep(String name) {
        ScenarioDocument lesson = ScenarioDocument.open(name);
        var page = new LocalPlayer(lesson.text());
        JsonNode update = page.send(ARRANGE, "{'do': 'speed', 'value': 0}");
        List<Note> notes = lesson.notes();
        for (int number = 0; number < notes.size(); number++) {
            Note note = notes.get(number);
            assertThat(at(update, "/status/lesson/position")).isEqualTo(number + 1 + " of " + notes.size());
            assertThat(update.at("/status/step").asInt()).isEqualTo(note.step());
            assertThat(at(update, "/status/phase").isEmpty())
                    .isEqualTo(note.phase().isEmpty());
            if (note.question().isPresent()) {
                assertThat(update.at("/status/why").has("details")).isFalse();
                update = page.send("{'do': 'next-page', 'clicks': 1}");
                assertThat(at(update, "/status/lesson/reply/outcome")).isEqualTo("revealed");
            }
            assertThat(update.at("/status/why").has("details"))
                    .isEqualTo(note.explain().isPresent());
            update = page.send("{'do': 'next-page', 'clicks': 1}");
            assertThat(update.path("problems")).isEmpty();
        }
        for (int number = notes.size() - 2; number >= 0; number--) {
            update = page.send("{'do': 'previous-page'}");
            assertThat(at(update, "/status/lesson/position")).isEqualTo(number + 1 + " of " + notes.size());
            assertThat(update.at("/status/step").asInt())
                    .isEqualTo(notes.get(number).step());
        }
    }

    @Test
    void aClickAnswersAQuestionAboutACell() {
        LocalPlayer page =
                playerOf(WORLD + ", 'notes': [{'step': 1, 'text': 'Where?', 'question': {'answer': [7, 10]}}]");
        assertThat(at(page.send(click(7, 10)), "/status/lesson/reply/words"))
                .isEqualTo("Right: the green cell, (7, 10).");
        assertThat(at(page.send(click(3, 4)), "/status/why/headline")).contains("(3, 4)");
    }

    @Test
    void undoAndRedoChangeTheHashOfTheSameStep() {
        LocalPlayer page = playerOf(WORLD);
        String blank = at(page.send("{'do': 'seek', 'step': 9}"), "/status/hash");
        page.send("{'do': 'seek', 'step': 2}", "{'do': 'material', 'name': 'sand'}");
        page.send(click(9, 9));
        String painted = at(page.send("{'do': 'seek', 'step': 9}"), "/status/hash");
        assertThat(painted).isNotEqualTo(blank);
        assertThat(at(page.send("{'do': 'undo'}"), "/status/hash")).isEqualTo(blank);
        assertThat(at(page.send("{'do': 'redo'}"), "/status/hash")).isEqualTo(painted);
        assertThat(at(
                        page.send(
                                "{'do': 'layout', 'layout': 'compare'}",
                                "{'do': 'mode', 'pane': 0, 'mode': 'bitwise'}"),
                        "/status/hash"))
                .isEqualTo(painted);
    }

    @Test
    void aSteeredPlayerIsSavedWithItsKeys() {
        LocalPlayer page = playerOf(WORLD + ", 'bodies': [{'box': [6, 12], 'at': [9, 23], 'player': true}]");
        page.send("{'do': 'key-down', 'key': 'D'}");
        JsonNode update = page.send("{'do': 'seek', 'step': 30}", "{'do': 'save'}");
        var run = Worlds.advance(
                Simulation.start(ScenarioDocument.parse("saved", at(update, "/file/text"))
                        .scenario()),
                30);
        assertThat(run.hash()).isEqualTo(at(update, "/status/hash"));
        assertThat(run.offGrid().bodies().get(0).pose().at().x()).isGreaterThan(12);
    }

    @Test
    void aSliderCannotMakeTheWorldTooLarge() {
        LocalPlayer page = playerOf(
                "'parameters': {'n': {'value': 9, 'max': 9000}}, 'world': {'width': 'n', 'height': 'n'}, 'view': {'step': 1}");
        assertThat(page.send("{'do': 'parameter', 'name': 'n', 'typed': false, 'value': 12}")
                        .at("/outline/width")
                        .asInt())
                .isEqualTo(12);
        JsonNode refused = page.send("{'do': 'parameter', 'name': 'n', 'typed': false, 'value': 4097}");
        assertThat(at(refused, "/problems/0")).contains("first.json:1:", "16,785,409 cells", "16,777,216 at most");
        assertThat(refused.at("/outline/parameters/0/value").asInt()).isEqualTo(12);
    }

    @Test
    void aBookmarkBringsItsSceneAndWhatEarlierOnesSet() {
        LocalPlayer page = playerOf(
                "'world': {'width': 40, 'height': 30}, 'view': {'bookmarks': [{'step': 9, 'layout': 'compare'}, {'step': 4, 'overlays': ['passes'], 'speed': 5}]}");
        JsonNode status = page.send("{'do': 'bookmark', 'index': 0}").get("status");
        assertThat(List.of(
                        status.get("step").asInt(),
                        status.get("speed").asInt(),
                        status.get("panes").size()))
                .containsExactly(9, 5, 2);
        assertThat(at(status, "/overlays/0")).isEqualTo("passes");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            step=3x | the step must be a whole number
            stop=3 | unknown key "stop"
            step=1&step=2 | "step" is repeated
            open=frist | the closest name is "first"
            open=first&scenario=a | remove one
            scenario=H4sI | cut short or damaged
            scenario=%% | cut short or damaged""")
    void aBadLinkSaysWhatIsWrongAndChangesNothing(String fragment, String message) {
        JsonNode update = playerOf(WORLD).send("{'do': 'address', 'fragment': '" + fragment + "'}");
        assertThat(at(update, "/problems/0")).startsWith("this link: ").contains(message);
        assertThat(update.at("/status/step").asInt()).isEqualTo(1);
    }

    @Test
    void aLinkThatWouldBeTooLongIsNotMade() {
        String noise = new Random(1).longs(4000).mapToObj(Long::toHexString).collect(Collectors.joining());
        JsonNode update = playerOf(WORLD + " /* " + noise + " */").send("{'do': 'link'}");
        assertThat(update.has("link")).isFalse();
        assertThat(at(update, "/problems/0")).contains("32,000 characters at most", "share the file");
    }

    @Test
    void quickKeysAddUpAndPauseEndsALongSeek() {
        LocalPlayer page = playerOf(WORLD);
        page.send("{'do': 'seek', 'step': 50}");
        assertThat(page.send("{'do': 'step-back'}", "{'do': 'step-back'}", "{'do': 'step'}")
                        .at("/status/step")
                        .asInt())
                .isEqualTo(49);
        assertThat(page.send("{'do': 'address', 'fragment': 'step=999999999'}", "{'do': 'play'}")
                        .at("/status/target")
                        .asInt())
                .isLessThan(99);
    }

    /** People keep links, so this one must never be changed. */
    @Test
    void anOldLinkOpensAtItsHash() {
        JsonNode update = playerOf(WORLD)
                .send(
                        "{'do': 'address', 'fragment': 'step=5&scenario="
                                + "H4sIAAAAAAACA6tWKkstKs7Mz1OyUjDSUVAqzy_KSQGyq5XKM1NKMoAsS6BoRmpmekYJiFML5BUkZuaBONHVSkX55cUgllJxsVJsbWwtAFimU41PAAAA'}");
        assertThat(at(update, "/status/hash")).isEqualTo("9b264b997b9218f8");
    }

    @Test
    void aStepBetweenTwoNotesShowsTheEarlierPage() {
        JsonNode status = new LocalPlayer(ScenarioDocument.open("2-two-grains").text())
                .send("{'do': 'address', 'fragment': 'step=3'}")
                .get("status");
        assertThat(status.get("step").asInt()).isEqualTo(3);
        assertThat(at(status, "/lesson/position")).isEqualTo("4 of 5");
    }

    @Test
    void homeworkGetsTheVerdictOfCheckWithoutAVisitToItsStep() {
        ScenarioDocument task = Worlds.document(
                WORLD
                        + ", 'parameters': {'n': 2}, 'paint': [{'material': 'sand', 'rect': [0, 0, 'n', 1]}], 'probes': [{'name': 'all', 'measure': 'count', 'material': 'sand'}], 'task': {'mayChange': ['parameters.n'], 'goals': [{'name': 'More', 'step': 500, 'probe': 'all', 'atLeast': 3}]}");
        var page = new LocalPlayer(task.selfContained().text());
        JsonNode update =
                page.send(ARRANGE, "{'do': 'layout', 'layout': 'compare'}", "{'do': 'layout', 'layout': 'single'}");
        assertThat(at(update, "/status/task/lines/0/text"))
                .isEqualTo("✗ More: all must be at least 3 at step 500. It is 2 now, and 2 at that step.");
        assertThat(update.at("/status/unsaved").asBoolean()).isFalse();
        update = page.send("{'do': 'parameter', 'name': 'n', 'typed': true, 'value': '3'}");
        assertThat(update.at("/status/unsaved").asBoolean()).isTrue();
        assertVerdict(page, task, true);
        page.send("{'do': 'mode', 'pane': 0, 'mode': 'naive'}", "{'do': 'mode', 'pane': 0, 'mode': 'dirty-rect'}");
        assertVerdict(page, task, false);
        page.send("{'do': 'undo'}", "{'do': 'undo'}");
        assertVerdict(page, task, true);
        page.send("{'do': 'material', 'name': 'wood'}");
        page.send(click(20, 9));

        var later = new LocalPlayer(task.text());
        later.player.handle(
                LocalPlayer.JSON.writeValueAsString(Map.of("do", "recover", "draft", page.player.takeDraft())));
        assertThat(later.send().at("/status/unsaved").asBoolean()).isTrue();
        assertVerdict(later, task, false);
        assertVerdict(page, task, false);
    }

    @Test
    void homeworkThatTakesTooMuchWorkGetsTheReasonOfCheck() {
        String sink = "{'rect': [0, 0, 'n', 30]}";
        ScenarioDocument task = Worlds.document(WORLD + """
, 'parameters': {'n': {'value': 1, 'max': 40}}, 'sinks': [%1$s, %1$s, %1$s, %1$s, %1$s], 'probes': [{'name': 'all', 'measure': 'count'}],
'task': {'mayChange': ['parameters.n'], 'goals': [{'step': 5000000, 'probe': 'all', 'atLeast': 0}]}""".formatted(sink));
        JsonNode update = new LocalPlayer(task.text())
                .send(ARRANGE, "{'do': 'parameter', 'name': 'n', 'typed': true, 'value': '40'}");
        Mark mark = new Marker(task).mark(task.with(Worlds.settings("parameters.n.value=40")), () -> {});

        assertThat(mark.errors()).singleElement().asString().contains("too much work");
        assertThat(at(update, "/status/task/lines/1/text"))
                .contains(mark.errors().get(0));
    }

    private static void assertVerdict(LocalPlayer page, ScenarioDocument task, boolean passes) {
        JsonNode update = page.send("{'do': 'save'}");
        Mark mark = new Marker(task).mark(ScenarioDocument.parse("answer", at(update, "/file/text")), () -> {});
        assertThat(mark.passes()).as("%s", mark.reasons()).isEqualTo(passes);
        assertThat(at(update, "/status/task/lines/1/tone")).isEqualTo(passes ? "met" : "forbidden");
    }

    @Test
    void aSliderTakesATypedNumberAndIsNoUnsavedEdit() {
        LocalPlayer page = playerOf(WORLD + ", 'parameters': {'n': {'value': 1, 'max': 255}}, 'seed': 'n'");
        JsonNode update = page.send("{'do': 'parameter', 'name': 'n', 'typed': true, 'value': '110'}");
        assertThat(update.at("/outline/parameters/0/value").asInt()).isEqualTo(110);
        assertThat(update.at("/status/unsaved").asBoolean()).isFalse();
        assertThat(page.player.takeDraft()).isNull();
        update = page.send("{'do': 'parameter', 'name': 'n', 'typed': true, 'value': '256'}");
        assertThat(at(update, "/problems/0")).isEqualTo("n: found \"256\", but expected a number from 0 to 255");
        assertThat(update.at("/outline/parameters/0/value").asInt()).isEqualTo(110);
    }

    @Test
    void aRacePausesWhenAllPanesHaveFinished() {
        var page = new LocalPlayer(
                Worlds.document("'steps': 9, 'world': {'width': 9, 'height': 9}, 'view': {'layout': 'race'}")
                        .text());
        assertThat(at(page.send(), "/status/verdict/headline")).endsWith("has won");
    }

    @Test
    void aLinkAndAFileOpenAsTheWorldLookedAlsoUnderTheNextModel() {
        LocalPlayer page = playerOf(WORLD);
        for (int step : new int[] {40, 9, 25}) {
            page.send("{'do': 'seek', 'step': " + step + "}", "{'do': 'material', 'name': 'sand'}");
            page.send(click(step % 30, 3));
        }
        String picture = Work.picture(page.player.turns.session().frame().lastPane());
        JsonNode update = page.send("{'do': 'link'}", "{'do': 'save'}");
        assertThat(update.at("/status/edits").toString()).isEqualTo("[9,25,40]");

        LocalPlayer other = playerOf(WORLD);
        other.send("{'do': 'address', 'fragment': '" + at(update, "/link") + "'}");
        assertThat(Work.picture(other.player.turns.session().frame().lastPane()))
                .isEqualTo(picture);
        for (String text : List.of(Link.parse(at(update, "/link")).text().orElseThrow(), at(update, "/file/text"))) {
            assertThat(Work.picture(Work.open(Models.readByNext(text)).frame().lastPane()))
                    .isEqualTo(picture);
        }
    }

    @Test
    void aLinkToAWorldThatIsTooLargeForItHoldsOnlyTheRecipe() {
        LocalPlayer page = playerOf(
                "'world': {'width': 600, 'height': 600}, 'view': {'step': 1}, 'paint': [{'material': 'sand', 'rect': [0, 0, 600, 600], 'fill': 0.5}]");
        page.send("{'do': 'material', 'name': 'wood'}");
        page.send(click(20, 15));
        String link = at(page.send("{'do': 'link'}"), "/link");
        assertThat(link).hasSizeLessThan(1000);
        LocalPlayer other = playerOf(WORLD);
        other.send("{'do': 'address', 'fragment': '" + link + "'}");
        assertThat(Work.picture(other.player.turns.session().frame().lastPane()))
                .contains("W")
                .isEqualTo(Work.picture(page.player.turns.session().frame().lastPane()));
    }

    @Test
    void anOldLinkShowsThePaintOfItsLastPause() throws IOException {
        String link = IOUtils.resourceToString("/sandlab/stored/version-2/link.txt", StandardCharsets.UTF_8)
                .strip();
        LocalPlayer page = playerOf(WORLD);
        assertThat(page.send("{'do': 'address', 'fragment': '" + link + "'}")
                        .at("/status/step")
                        .asInt())
                .isEqualTo(60);
        assertThat(Work.picture(page.player.turns.session().frame().lastPane())).contains("WWWW", "ssss");
    }

    @Test
    void aSliderKeepsTheRangeThatItOpenedWith() {
        JsonNode update = playerOf(WORLD + ", 'parameters': {'n': 10}, 'seed': 'n'")
                .send(
                        "{'do': 'parameter', 'name': 'n', 'typed': false, 'value': 1}",
                        "{'do': 'parameter', 'name': 'n', 'typed': true, 'value': '20'}");
        assertThat(update.at("/outline/parameters/0/value").asInt()).isEqualTo(20);
    }

    @Test
    void aDraftWhoseGoalWasChangedDoesNotPass() {
        String task = Worlds.document(
                        WORLD
                                + ", 'probes': [{'name': 'all', 'measure': 'count', 'material': 'sand'}], 'task': {'goals': [{'step': 5, 'probe': 'all', 'atLeast': 33}]}")
                .text();
        var draft =
                new Draft(task.replace("33", "0"), OptionalInt.of(2), Optional.of(task), Optional.of("typed, \"half"));
        assertThat(Draft.parse(draft.text())).isEqualTo(draft);
        LocalPlayer page = playerOf(WORLD);
        page.player.handle(LocalPlayer.JSON.writeValueAsString(Map.of("do", "recover", "draft", draft.text())));
        assertThat(at(page.send(), "/status/task/lines/1/text")).endsWith("this file would fail.");
    }
}
