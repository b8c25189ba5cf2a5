package sandlab.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import sandlab.Worlds;
import sandlab.document.ScenarioDocument;
import sandlab.drawing.plots.ProfileChart;
import sandlab.grid.Cells;
import sandlab.grid.Line;
import sandlab.grid.Point;
import sandlab.grid.Vec;
import sandlab.json.Setting;
import sandlab.scenario.PlotChoice;
import sandlab.session.rules.ValueEdits;
import sandlab.session.tools.Tool;
import sandlab.workspace.StoredWork;
import sandlab.workspace.Work;

class ValuesSessionTest {
    private final Visit visit = new Visit(Worlds.document("""
            'world': {'width': 40, 'height': 30}, 'values': {'dye': {}, 'age': {'moves': true}}, 'parameters': {'D': 0.2},
            'emitters': [{'material': 'sand', 'rect': [3, 0, 2, 1], 'chance': 0.5}], 'stages': [{'set': {'dye': 'dye + D * laplace(dye)', 'age': 'age + 1'}}],
            'probes': [{'name': 'dye', 'measure': 'value', 'of': 'dye'}], 'task': {'goals': [{'step': 20, 'probe': 'dye.sum', 'atLeast': 100}]}"""));
    private final Session session = visit.session;

    private void drag(int x, int y, int toX, int toY) {
        session.view().resize(400, 300, 1);
        Viewport view = session.view().viewport();
        session.pointer().press(0, new Vec(view.x(x + 0.5), view.y(y + 0.5)), Pointer.Button.PRIMARY);
        session.pointer().drag(0, new Vec(view.x(toX + 0.5), view.y(toY + 0.5)));
        session.pointer().release(false);
        visit.settle();
    }

    private void paintDye() {
        session.toolbox().pick(session.scenario().automaton().values().get(0));
        session.toolbox().typeAmount(" 7.5 ");
        session.toolbox().tool().set(Tool.RECTANGLE);
        drag(20, 10, 24, 13);
    }

    private void goTo(int step) {
        session.playback().pauseAt(step);
        visit.settle();
    }

    private float[] numbers(int value) {
        return session.frame()
                .lastPane()
                .cells()
                .values()
                .array(session.scenario().automaton().values().get(value))
                .clone();
    }

    private ScenarioDocument saved() {
        return StoredWork.withWorld(
                        visit.turns.workspace(), session.view().viewpoint().get())
                .reparsed();
    }

    @Test
    void paintedNumbersAreSeenAtOnceRewoundSavedAndCountedByAGoal() {
        goTo(5);
        paintDye();
        assertThat(numbers(0)[10 * 40 + 20]).isEqualTo(7.5f);
        goTo(20);
        float[] later = numbers(0);
        assertThat(session.frame().panes().get(0).goalReadings().get("dye.sum")).isCloseTo(20 * 7.5, within(1e-3));
        goTo(2);
        assertThat(numbers(0)).containsOnly(0f);
        goTo(20);
        assertThat(numbers(0)).isEqualTo(later);

        var reopened = new Visit(saved().with(List.of(new Setting("test", "task", Setting.UNSET)))).session;
        assertThat(reopened.frame().step()).isEqualTo(20);
        assertThat(reopened.view().show().get()).isEqualTo("dye");
        assertThat(Cells.firstDifference(
                        reopened.frame().lastPane().cells(),
                        session.frame().lastPane().cells()))
                .isEmpty();
    }

    @Test
    void makingThisTheStartKeepsEveryNumber() {
        paintDye();
        goTo(25);
        List<float[]> before = List.of(numbers(0), numbers(1));
        Command.MAKE_START.run(session);
        assertThat(visit.settle().session.frame().step()).isZero();
        assertThat(List.of(numbers(0), numbers(1))).containsExactlyElementsOf(before);
    }

    @Test
    void theEraserResetsTheSelectedValueAndKeepsTheCells() {
        paintDye();
        goTo(10);
        String cells = Work.picture(session.frame().lastPane());
        session.toolbox().size().set(64);
        session.toolbox().tool().set(Tool.ERASER);
        drag(19, 15, 21, 15);
        assertThat(numbers(0)).containsOnly(0f);
        assertThat(Work.picture(session.frame().lastPane())).isEqualTo(cells).contains("s");
    }

    @Test
    void theRulerPlotsTheNumbersAlongItsLine() {
        paintDye();
        session.toolbox().tool().set(Tool.RULER);
        drag(22, 8, 22, 11);
        assertThat(session.view().plot().get()).isEqualTo(PlotChoice.PROFILE);
        assertThat(new ProfileChart(session).profiles().get(0).numbers()).containsExactly(0f, 0f, 7.5f, 7.5f);
        assertThat(saved().view().line()).contains(new Line(new Point(22, 8), new Point(22, 11), 1));
    }

    @Test
    void aBlowUpPausesAtTheLastGoodStepAndCanBeMended() {
        paintDye();
        session.editor().revise(Worlds.settings("parameters.D=1e15"));
        session.playback().pauseAt(9);
        do {
            visit.turns.work(1_000_000);
            visit.turns.catchUp();
        } while (session.playback().isMoving());
        assertThat(session.problems().get()).singleElement().asString().contains("in step 2", "diffusion constant");
        assertThat(session.frame().step()).isEqualTo(2);
        session.editor().revise(Worlds.settings("parameters.D=0.1"));
        goTo(9);
        assertThat(session.frame().step()).isEqualTo(9);
    }

    @Test
    void aValueThatIsStillUsedIsNotRemoved() {
        assertThatThrownBy(() -> ValueEdits.remove(
                        visit.turns.workspace().work(),
                        session.scenario().automaton().values().get(1)))
                .hasMessageContaining("still used at stages[0].set.age");
    }
}
