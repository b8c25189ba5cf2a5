package sandlab.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.Models;
import sandlab.RandomStages;
import sandlab.Worlds;
import sandlab.api.Sandbox;
import sandlab.body.BodyWorlds;
import sandlab.body.state.BodyCommand;
import sandlab.document.SavedSection;
import sandlab.document.ScenarioDocument;
import sandlab.document.Viewpoint;
import sandlab.grid.Circle;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.scenario.Edit;
import sandlab.scenario.EditAction;
import sandlab.scenario.PaneLayout;
import sandlab.session.rules.MaterialCatalogue;
import tools.jackson.databind.json.JsonMapper;

class SavedWorldTest {
    private static final String WORLD =
            "'steps': 40, 'world': {'width': 40, 'height': 30}, 'paint': [{'material': 'water', 'rect': [0, 24, 40, 6]}]";
    private static final Rect HIGH = new Rect(5, 0, 9, 5);
    private static final Rect BESIDE = new Rect(25, 3, 6, 2);

    private static Work painted(String more) {
        return Work.open(Worlds.document(WORLD + more)).paint(20, "sand", HIGH).paint(70, "wood", BESIDE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                ", 'bodies': [{'box': [9, 4], 'at': [20, 9]}, {'circle': 3, 'at': [21, 3], 'density': 3000}]",
                ", 'engine': {'wakeNeighbours': false, 'chunkSize': 8}",
                ", 'view': {'layout': 'compare'}",
                ", 'view': {'panes': [{'set': {'rules.preset': 'sandfall'}}, {}]}"
            })
    void aSavedWorldOpensAsItLookedAndGoesOnAndBackAsItWouldHave(String more) {
        Work work = painted(more);
        Work reopened = Work.open(work.saved());
        assertThat(reopened.screen()).isEqualTo(work.screen());
        assertThat(Work.picture(reopened.frame().lastPane()))
                .as("the paint of the last pause")
                .contains("WWWWWW");
        assertThat(reopened.frame().setup().opensPaused(70)).isTrue();
        for (int step : new int[] {90, 69, 71, 20, 300}) {
            assertThat(reopened.goTo(step).screen())
                    .as("step %d", step)
                    .isEqualTo(work.goTo(step).screen());
        }
        TimelineStatus status = reopened.frame().timeline();
        assertThat(status.editedSteps()).containsExactly(20, 70);
        assertThat(status.advice()).isEmpty();
        assertThat(status.unsaved()).isFalse();
        assertThat(Work.open(reopened.saved()).screen()).isEqualTo(work.screen());
    }

    @Test
    void openingAndAskingWhyReplayNoEarlierStep() {
        Workspace reopened = Work.open(painted("").saved()).workspace();
        reopened.playhead().measureMotion(true);
        reopened.changeSetup(reopened.setup().withLayout(PaneLayout.COMPARE));
        assertThat(reopened.playhead().step()).isEqualTo(70);
        reopened.playhead().watch(Optional.of(new PaneCell(0, new Point(1, 1))), false);
        assertThat(reopened.frame(Optional.empty(), true).answer().flatMap(WhyAnswer::explanation))
                .isPresent();
    }

    @Test
    void aRunIgnoresTheSavedWorldAndReachesTheLastEdit() {
        try (Sandbox run = Sandbox.parse(painted("").saved().text())) {
            assertThat(run.step()).isZero();
            run.finish();
            assertThat(List.of((long) run.step(), run.count("wood"))).containsExactly(71L, 12L);
        }
    }

    @Test
    void aFileWithoutLaterEditsOfTheUserGetsNoSavedWorld() {
        Work work = Work.open(Worlds.document(WORLD + ", 'events': [{'step': 9, 'remove': [1, 1]}]"))
                .paint(0, "sand", HIGH)
                .goTo(30);
        assertThat(work.saved().member("saved")).isEmpty();
        assertThat(work.frame().timeline().editedSteps()).containsExactly(0, 9);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
   'notes': [{'step': 3, 'text': 'Look'}]                                                             | false
   'view': {'bookmarks': [{'step': 3, 'speed': 5}]}                                                   | false
   'probes': [{'name': 'n', 'measure': 'count'}], 'task': {'goals': [{'step': 1, 'probe': 'n', 'atLeast': 1}]} | true
   """)
    void aLessonALectureAndATaskOpenAtTheirStart(String more, boolean offersTheSavedStep) {
        Frame frame = Work.open(painted(", " + more).saved()).frame();
        assertThat(frame.step()).isZero();
        assertThat(frame.timeline().advice().flatMap(Advice::step))
                .isEqualTo(Optional.of(70).filter(step -> offersTheSavedStep));
    }

    @Test
    void anEditInThePastKeepsTheLaterOnesAndOnlyItsCommandRemovesThem() {
        Work work = painted("").paint(5, "stone", new Rect(0, 9, 2, 2));
        assertThat(work.frame().timeline().editedSteps()).containsExactly(5, 20, 70);
        assertThat(work.frame().timeline().last()).isEqualTo(71);
        Work inOrder = Work.open(Worlds.document(WORLD))
                .paint(5, "stone", new Rect(0, 9, 2, 2))
                .paint(20, "sand", HIGH)
                .paint(70, "wood", BESIDE);
        assertThat(work.goTo(90).screen()).isEqualTo(inOrder.goTo(90).screen());

        Work reopened = Work.open(work.saved()).paint(80, "oil", HIGH).goTo(20);
        reopened.workspace().clearLaterEdits();
        assertThat(reopened.frame().timeline().editedSteps()).containsExactly(5, 20);
        reopened.workspace().undo();
        assertThat(reopened.frame().timeline().editedSteps()).containsExactly(5, 20, 70, 80);
    }

    @Test
    void aKeyThatIsHeldWhileGoingBackIsLetGoWhereItWasPressed() {
        var right = new EditAction.OnBodies(new BodyCommand.Keys(false, true, false));
        var none = new EditAction.OnBodies(BodyCommand.Keys.NONE);
        Work work = Work.open(Worlds.document(WORLD)).edit(30, right).edit(4, none);
        assertThat(work.workspace().work().edits())
                .containsExactly(new Edit(4, none), new Edit(30, right), new Edit(30, none));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
   saved.state.0=AAAA      | damaged or cut short
   saved.state=7           | saved.state: found 7
   saved.hash=abc          | not the state that "step" and "hash" describe
   saved.step=71           | saved from another scenario
   saved.recipe=null       | "recipe" is missing
   saved.colour=1          | unknown key
   saved=[]                | expected an object
   paint.0.material=oil    | saved from another scenario
   events.0.step=21        | saved from another scenario
   world.width=41          | saved from another scenario
   """)
    void aDamagedOrForeignWorldIsReportedAndTheScenarioStillOpens(String change, String message) {
        ScenarioDocument changed =
                painted("").saved().with(Worlds.settings(change)).reparsed();
        Work work = Work.open(changed);
        assertThat(work.frame().step()).isZero();
        assertThat(work.frame().timeline().advice().orElseThrow().text())
                .startsWith("test.json:")
                .contains(message, "opens at its start");
        assertThat(work.goTo(80).screen())
                .isEqualTo(Work.open(changed.withoutSavedWorld()).goTo(80).screen());
    }

    @Test
    void formattingTheFileOrChangingWhatMovesNoCellKeepsTheWorld() {
        Work work = painted("");
        String changed = work.saved()
                .with(Worlds.settings(
                        "name=Other",
                        "steps=900",
                        "engine.mode=naive",
                        "events.0.paint.0.rect.2=9.0",
                        "events.0.paint.0.material=SAND",
                        "events.1.step=75"))
                .text();
        Setup setup = Setup.of(
                ScenarioDocument.parse(
                        "pretty.json", new JsonMapper().readTree(changed).toPrettyString()),
                false);
        assertThat(setup.saved().world()).isPresent();
    }

    @Test
    void underAnotherModelTheStoredWorldStaysWithinReach() {
        Work work = painted(", 'bodies': [{'box': [9, 4], 'at': [20, 9]}]");
        List<Object> saved = work.screen();
        Work next = Work.open(Models.readByNext(work.saved().text()));
        assertThat(next.screen()).isEqualTo(saved);
        assertThat(next.frame().timeline().advice()).isEmpty();
        List<Object> later = next.goTo(80).screen();

        assertThat(next.goTo(69).screen()).isNotEqualTo(work.goTo(69).screen());
        Advice advice = next.frame().timeline().advice().orElseThrow();
        assertThat(advice.text()).contains("saved with model 2", "rules of model 3");
        assertThat(advice.step()).contains(70);
        next.workspace().playhead().advance();
        assertThat(next.screen()).as("playing on").isEqualTo(saved);
        assertThat(next.goTo(80).screen()).isEqualTo(later);

        assertThat(Work.picture(next.paint(3, "stone", new Rect(0, 0, 1, 1))
                        .goTo(70)
                        .frame()
                        .lastPane()))
                .startsWith("#");
        assertThat(next.frame().timeline().advice())
                .as("the saved world is out of date")
                .isEmpty();
        next.workspace().undo();
        assertThat(next.screen()).as("after undoing an edit in its past").isEqualTo(saved);
        assertThat(Work.open(next.goTo(80).saved()).screen()).isEqualTo(later);
        assertThat(Work.open(StoredWork.withOpenedWorld(
                                next.paint(85, "oil", HIGH).workspace(), Viewpoint.of(MaterialCatalogue.blank())))
                        .screen())
                .as("a draft")
                .isEqualTo(saved);
    }

    @Test
    void aWorldThatDoesNotFitIsReplayedInstead() {
        Work work = painted("");
        String text = SavedSection.textThatFits(work.saved(), written -> !written.contains("state"));
        assertThat(text).contains("saved").doesNotContain("state");
        assertThat(Work.open(ScenarioDocument.parse("link", text)).screen()).isEqualTo(work.screen());
        assertThat(Work.open(Models.readByNext(text))
                        .frame()
                        .timeline()
                        .advice()
                        .orElseThrow()
                        .text())
                .contains("computed again", "model 3");
    }

    @Property(tries = 25, seed = "28", shrinking = ShrinkingMode.OFF)
    void anyWorldComesBackAfterEditsInAnyOrder(@ForAll long seed) {
        var random = new Random(seed);
        Work work =
                Work.open(Worlds.document(seed % 5 == 0 ? BodyWorlds.random(seed) : new RandomStages(seed).members()));
        for (int round = 0; round < 3; round++) {
            for (int edit = 0; edit < 2; edit++) {
                work.paint(1 + random.nextInt(60), "sand", new Circle(random.nextInt(20), random.nextInt(20), 3));
            }
            Work reopened = Work.open(work.goTo(random.nextInt(70)).saved());
            assertThat(reopened.screen()).isEqualTo(work.screen());
            int other = random.nextInt(80);
            assertThat(reopened.goTo(other).screen()).isEqualTo(work.goTo(other).screen());
            assertThat(reopened.frame().timeline().advice()).isEmpty();
            work = reopened;
        }
    }

    @Test
    void editsThatHaveBecomeEventsStillCountAsEdits() {
        Viewpoint viewpoint = Viewpoint.of(MaterialCatalogue.blank());
        Work recovered = Work.open(
                StoredWork.withOpenedWorld(painted("").workspace(), viewpoint).reparsed());

        Work typed = painted("");
        String text = typed.workspace().work().toDocument(viewpoint).text();
        typed.workspace().apply(new TypedText(text, text.replace("wood", "stone")), viewpoint);

        Work racing = painted("");
        racing.workspace().changeSetup(racing.workspace().setup().withLayout(PaneLayout.RACE));
        Work raced = Work.open(racing.saved());
        raced.workspace().changeSetup(raced.workspace().setup().withLayout(PaneLayout.SINGLE));

        Work restarted = painted("").goTo(30);
        restarted.workspace().makeStart();

        for (Work work : List.of(recovered, typed, raced, restarted)) {
            assertThat(Work.open(work.goTo(75).saved()).screen()).isEqualTo(work.screen());
        }
    }

    @Test
    void sandlabNeverTakesItsOwnFileForAForeignOne() {
        Work inScene = painted(", 'view': {'bookmarks': [{'step': 3, 'panes': [{'set': {'seed': 9}}, {}]}]}");
        inScene.workspace().showScene(OptionalInt.of(0));
        assertThat(Setup.of(inScene.saved(), false).saved().problem()).isEmpty();

        Workspace reopened = Work.open(painted("").saved()).workspace();
        reopened.revise(Worlds.settings("engine.chunkSize=16"));
        assertThat(Setup.of(StoredWork.withOpenedWorld(reopened, Viewpoint.of(MaterialCatalogue.blank())), false)
                        .saved()
                        .world())
                .isPresent();
    }

    @Test
    void theCountsOfRulesAndOfNewProbesCoverTheStepsBeforeTheSavedWorld() {
        Work work = painted(
                ", 'sinks': [{'name': 's', 'rect': [0, 29, 9, 1]}], 'stages': [{'rules': [{'before': ['s'], 'after': ['d'], 'chance': 0.1}]}]");
        Work reopened = Work.open(work.saved());
        assertThat(reopened.frame().lastPane().firings().ofStage(0))
                .isEqualTo(work.frame().lastPane().firings().ofStage(0))
                .doesNotContain(0);
        List<Double> drained = Stream.of(work, reopened)
                .map(each -> {
                    each.workspace()
                            .revise(Worlds.settings(
                                    "probes=[{\"name\": \"f\", \"measure\": \"flux\", \"sink\": \"s\"}]"));
                    return each.workspace()
                            .playhead()
                            .timelineAfterSeek()
                            .run()
                            .readings()
                            .get("f");
                })
                .toList();
        assertThat(drained.get(1)).isPositive().isEqualTo(drained.get(0));
    }

    @Test
    void removingLaterEditsLetsGoOfWhatTheyWouldHaveLetGo() {
        var release = new EditAction.OnBodies(new BodyCommand.Release("a"));
        Work work = Work.open(
                        Worlds.document(
                                WORLD
                                        + ", 'bodies': [{'name': 'a', 'circle': 2, 'at': [9, 5]}], 'events': [{'step': 5, 'hold': {'body': 'a', 'at': [9, 5]}}, {'step': 50, 'release': 'a'}]"))
                .goTo(20);
        work.workspace().clearLaterEdits();
        assertThat(work.workspace().work().edits()).containsExactly(new Edit(20, release));
    }
}
