package sandlab.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import sandlab.Worlds;
import sandlab.document.ScenarioDocument;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.workspace.PaneCell;
import sandlab.workspace.PaneFrame;
import sandlab.workspace.RecentSamples;
import sandlab.workspace.Work;

class PatternsTest {
    private static final String GLIDER = "x = 3, y = 3, rule = B3/S23\n3o$o$bo!";

    private static Visit pasted(String text) {
        Visit visit = new Visit(ScenarioDocument.open("hourglass"));
        return new Visit(Patterns.paste(visit.session, text).orElseThrow());
    }

    @Test
    void aPatternIsPaintedIntoAWorldOfItsRuleAndOpenedInAnyOther() {
        Visit visit = pasted(GLIDER);
        assertThat(Patterns.paste(visit.session, GLIDER.replace("B3", "B36"))
                        .orElseThrow()
                        .scenario()
                        .description())
                .contains("B36/S23");
        visit.session.view().camera().fit(Optional.of(new Rect(-900, -900, 3, 3)));
        assertThat(Patterns.paste(visit.session, "2o$2o!")).isEmpty();
        assertThat(visit.settle().session.frame().lastPane().cells().extent().x())
                .isEqualTo(-900);
        assertThat(Patterns.asRle(visit.session)).contains("x = 1223, y = 1223", "\n2o$2o1219$");

        Work work = new Work(visit.press("Right").turns.workspace());
        assertThat(Work.open(work.saved()).goTo(1).screen()).isEqualTo(work.screen());
        assertThat(Patterns.asRle(visit.press("Shortcut+Z", "R").session)).endsWith("3o$o$bo!");
    }

    @Test
    void textThatIsNoPatternIsRefusedWithItsPlace() {
        Session session = new Visit(ScenarioDocument.open("life")).session;
        assertThat(Worlds.problems(() -> Patterns.paste(session, "bo$\nDear Ann, hello!")))
                .singleElement()
                .asString()
                .startsWith("Pasted pattern:2:2");
    }

    @Test
    void thePlotsKeepTheirChunksWhenTheWorldGrows() {
        Visit visit = pasted(GLIDER);
        Rect before = visit.session.frame().lastPane().layout().world();
        visit.session.playback().playUntil(900);
        PaneFrame pane = visit.settle().session.frame().lastPane();
        assertThat(pane.layout().world().x()).isLessThan(before.x());
        assertThat(pane.samples())
                .hasSize(RecentSamples.MAX_STEPS)
                .allSatisfy(sample -> assertThat(pane.layout()
                                .bounds(sample.chunkOfVisit(0))
                                .grown(4)
                                .contains(320 - sample.step() / 4, 320 - sample.step() / 4))
                        .isTrue());
    }

    @Test
    void atTheLargestSizeTheRunPausesAndSaysWhy() {
        var visit = new Visit(Worlds.document("""
            'world': {'width': 8, 'height': 1, 'edges': {'right': 'endless'}}, 'paint': [{'rows': ['#']}], 'engine': {'mode': 'bitwise'},
            'stages': [{'rules': [{'before': ['#....'], 'after': ['....#']}]}]"""));
        visit.session.why().select(Optional.of(new PaneCell(0, new Point(0, 0))));
        visit.session.playback().setPlaying(true);
        do {
            visit.turns.work(1_000_000);
            visit.turns.catchUp();
        } while (visit.session.playback().isMoving());
        int step = visit.session.frame().step();
        assertThat(visit.session.problems().get()).singleElement().asString().contains("cannot grow any further");
        visit.session.clearProblems();
        assertThat(visit.press("Left").session.frame().step())
                .isEqualTo(step - 1)
                .isGreaterThan(4000);
    }
}
