package sandlab.body;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.Worlds;
import sandlab.body.state.BodyCommand;
import sandlab.body.state.BodyState;
import sandlab.grid.Point;
import sandlab.grid.Vec;
import sandlab.sim.Simulation;

/** Bodies that start inside each other part, and then come to rest. */
class OverlapTest {
    private static final Map<String, String> SHAPES = Map.of(
            "ball", "'circle': 4",
            "pea", "'circle': 1",
            "boulder", "'circle': 9",
            "box", "'box': [8, 8]",
            "cup", "'polygon': [[0, 0], [2, 0], [2, 10], [10, 10], [10, 0], [12, 0], [12, 12], [0, 12]]",
            "ell", "'polygon': [[0, 0], [4, 0], [4, 8], [12, 8], [12, 12], [0, 12]]",
            "cross",
                    "'polygon': [[4, 0], [8, 0], [8, 4], [12, 4], [12, 8], [8, 8], [8, 12], [4, 12], [4, 8], [0, 8], [0, 4], [4, 4]]");

    @Test
    void twoBallsAtOnePlaceEndTwoRadiiApart() {
        String ball = "{'circle': 4, 'at': [20, 12]}";
        List<BodyState> balls = Worlds.settle(BodyWorlds.of(40, 24, "", ball + ", " + ball), 3000)
                .offGrid()
                .bodies();
        assertThat(balls.get(0).pose().at().minus(balls.get(1).pose().at()).length())
                .isGreaterThan(7.9);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ball ball ball",
                "ball ball ball ball ball ball",
                "pea boulder",
                "box ball box ball",
                "cup cup cup",
                "ell ell",
                "cross cross cross",
                "ell cross",
                "boulder cup",
                "pea cross",
                "box cup box cup"
            })
    void shapesWithOneCentrePart(String shapes) {
        assertApart(Worlds.settle(BodyWorlds.of(120, 70, "", bodies(shapes, 60, 40)), 3000));
    }

    /** The second body arrives while the first is asleep, just before the contacts are reset. */
    @ParameterizedTest
    @ValueSource(strings = {"ball", "ell", "cross"})
    void aBodyThatAnEventDropsOnASleeperPartsFromIt(String shape) {
        Simulation run =
                Worlds.advance(BodyWorlds.of(120, 70, "", bodies(shape, 60, 60)), Bodies.CONTACT_RESET_STEPS - 20);
        BodyState sleeper = BodyWorlds.first(run);
        assertThat(sleeper.sleep().isAsleep()).isTrue();
        BodyWorlds.send(
                run,
                new BodyCommand.Drop(
                        "twin", sleeper.spec().outline(), sleeper.pose().at(), 0, Vec.ZERO, 500, 0, false));
        assertThat(Worlds.settle(run, 3000).offGrid().bodies()).hasSize(2);
        assertApart(run);
    }

    @Test
    void ballsInANarrowShaftPartUpwards() {
        assertApart(Worlds.settle(BodyWorlds.of(10, 70, "", bodies("ball ball ball", 5, 60)), 3000));
    }

    private static String bodies(String shapes, int x, int y) {
        return Stream.of(shapes.split(" "))
                .map(shape -> "{%s, 'at': [%d, %d]}".formatted(SHAPES.get(shape), x, y))
                .collect(Collectors.joining(", "));
    }

    /** Bodies that touch overlap very slightly, so they may share the centre of a cell. */
    private static void assertApart(Simulation run) {
        List<Point> cells = new ArrayList<>();
        run.offGrid().bodies().forEach(body -> body.silhouette().cells().forEach((x, y) -> cells.add(new Point(x, y))));
        assertThat(cells.size() - new HashSet<>(cells).size())
                .as("shared cells")
                .isLessThan(2);
    }
}
