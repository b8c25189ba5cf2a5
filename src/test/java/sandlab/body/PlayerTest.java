package sandlab.body;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.Worlds;
import sandlab.body.state.BodyCommand;
import sandlab.engine.EngineSettings;
import sandlab.grid.Vec;
import sandlab.sim.Pipeline;
import sandlab.sim.Simulation;
import sandlab.snapshot.Snapshot;

class PlayerTest {
    private static final BodyCommand.Keys RIGHT = new BodyCommand.Keys(false, true, false);
    private static final BodyCommand.Keys JUMP = new BodyCommand.Keys(false, false, true);

    @Test
    void aGameWalksClimbsJumpsAndSwimsAndIsReplayedFromItsLog() {
        Simulation game = BodyWorlds.of(
                300,
                120,
                """
                {'material': 'sand', 'polygon': [[50, 120], [90, 80], [140, 80], [140, 120]]},
                {'material': 'stone', 'rect': [140, 80, 10, 40]}, {'material': 'water', 'rect': [150, 84, 110, 36]},
                {'material': 'stone', 'rect': [260, 82, 40, 40]}""",
                "{'player': true, 'box': [6, 12], 'at': [10, 114], 'density': 1300}",
                "materials.sand.angle=45");

        Vec walked = play(game, RIGHT, 60);
        assertThat(walked.x()).isBetween(35.0, 46.0);
        assertThat(walked.y()).isCloseTo(114, within(0.3));

        Vec onSlope = play(game, RIGHT, 60);
        play(game, BodyCommand.Keys.NONE, 30);
        assertThat(onSlope.y()).isBetween(80.0, 105.0);
        assertThat(play(game, BodyCommand.Keys.NONE, 30)
                        .minus(play(game, BodyCommand.Keys.NONE, 20))
                        .length())
                .as("stands on the slope")
                .isLessThan(0.2);

        play(game, RIGHT, Bodies.CONTACT_RESET_STEPS - game.step());
        Snapshot snapshot = game.snapshot();
        play(game, RIGHT, 30);
        assertThat(play(game, BodyCommand.Keys.NONE, 60).y()).as("on top").isCloseTo(74, within(1.0));

        play(game, JUMP, 2);
        assertThat(play(game, BodyCommand.Keys.NONE, 35).y()).as("in the air").isBetween(48.0, 58.0);

        play(game, RIGHT, 120);
        assertThat(play(game, BodyCommand.Keys.NONE, 400).y())
                .as("on the bed of the pool")
                .isCloseTo(114, within(0.5));
        assertThat(play(game, JUMP, 90).y()).as("at the surface").isLessThan(90);
        play(game, new BodyCommand.Keys(false, true, true), 400);
        Vec ashore = play(game, BodyCommand.Keys.NONE, 100);
        assertThat(ashore.x()).isGreaterThan(262);
        assertThat(ashore.y()).isCloseTo(76, within(0.5));

        Simulation restored = Simulation.restore(
                game.scenario().withEngine(EngineSettings.DEFAULT).withMoreEvents(game.edits()),
                Pipeline.STANDARD,
                snapshot);
        assertThat(Worlds.advance(restored, game.step() - Bodies.CONTACT_RESET_STEPS)
                        .hash())
                .isEqualTo(game.hash());
    }

    @ParameterizedTest
    @ValueSource(ints = {150, 200, 230, 257})
    void aSwimmerClimbsOntoABankFromAnyDistance(int startX) {
        Simulation game = BodyWorlds.of(
                300,
                120,
                "{'material': 'water', 'rect': [0, 84, 260, 36]}, {'material': 'stone', 'rect': [260, 79, 40, 41]}",
                "{'player': true, 'box': [6, 12], 'at': [%d, 76], 'density': 1300}".formatted(startX));
        assertThat(play(game, new BodyCommand.Keys(false, true, true), 400).x()).isGreaterThan(262);
    }

    private static Vec play(Simulation game, BodyCommand.Keys keys, int steps) {
        BodyWorlds.send(game, keys);
        return BodyWorlds.position(Worlds.advance(game, steps));
    }
}
