package sandlab.session;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sandlab.Worlds;
import sandlab.body.state.BodyCommand;
import sandlab.body.state.Outline;
import sandlab.document.ScenarioDocument;
import sandlab.grid.Rect;
import sandlab.grid.Vec;
import sandlab.material.Material;
import sandlab.scenario.EditAction;
import sandlab.scenario.Paint;
import sandlab.workspace.Workspace;

/** The window and the page say when a body finds no room. */
class RefusedBodyTest {
    private static final String STONE =
            "'world': {'width': 40, 'height': 40}, 'paint': [{'material': 'stone', 'rect': [0, 30, 40, 10]}]";

    @Test
    void theUserIsToldOnceInTheStepThatRefusesTheBody() {
        var visit = new Visit(Worlds.document(STONE));
        visit.session
                .editor()
                .begin(new EditAction.OnBodies(new BodyCommand.Drop(
                        "box 1", new Outline.Box(8, 8), new Vec(20, 30), 0, Vec.ZERO, 500, 0, false)));
        assertThat(visit.press("Right").session.notice().get())
                .isEqualTo("In step 0, the body \"box 1\" was not added, because stone is in its way at (16, 30)");

        visit.session.notice().set("");
        assertThat(visit.press("Right").session.notice().get()).isEmpty();
    }

    @Test
    void aCheckpointWithSuchAnEventOpens() {
        String stored = "'checkpoint': {'version': 1, 'step': 7}";
        String event = "'events': [{'step': 5, 'bodies': [{'box': [8, 8], 'at': [20, 30]}]}]";
        var visit = new Visit(Worlds.document(STONE + ", " + event + ", " + stored));
        int step = visit.session.frame().step();
        visit.session.editor().begin(new Paint.Patch(Material.EMPTY, new Rect(0, 39, 1, 1), 1));
        visit.press("Right");
        Workspace workspace = visit.session.loop.workspace();
        assertThat(visit.session.frame().step()).isEqualTo(step + 1);
        assertThat(workspace.work().toDocument().scenario().events()).hasSize(2);
    }

    @Test
    void anOldSavedFileWithSuchABodyOpensAfterIt() {
        var visit = new Visit(ScenarioDocument.parse("old.json", """
                {"version": 2, "world": {"width": 40, "height": 40},
                 "paint": [{"material": "stone", "rect": [0, 30, 40, 10]}],
                 "events": [{"step": 5, "bodies": [{"name": "box 1", "box": [8, 8], "at": [20, 30], "angle": 0,
                   "velocity": [0, 0], "density": 500, "color": "#c4763b", "player": false}]}]}"""));
        assertThat(visit.session.frame().step()).isEqualTo(6);
        assertThat(visit.session.notice().get()).contains("was not added");
    }
}
