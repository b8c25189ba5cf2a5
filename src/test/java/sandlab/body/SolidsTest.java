package sandlab.body;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.StringJoiner;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sandlab.Worlds;
import sandlab.body.state.BodyCommand;
import sandlab.body.state.BodyState;
import sandlab.grid.Point;
import sandlab.grid.Polygon;
import sandlab.grid.Region;
import sandlab.grid.Shape;
import sandlab.grid.Vec;
import sandlab.sim.Simulation;

/** No body, and nothing that a body pushes or throws, gets through a solid. */
class SolidsTest {
    private static final String FLOOR = "{'material': 'stone', 'rect': [0, 60, 16, 1]}";

    /** The corners of closed rooms, whose walls are lines one cell thick. Each room holds the square from 24 to 56. */
    private static final List<List<Point>> ROOMS = List.of(
            List.of(new Point(16, 16), new Point(63, 16), new Point(63, 64), new Point(16, 64)),
            List.of(new Point(40, 4), new Point(76, 40), new Point(40, 76), new Point(4, 40)),
            List.of(new Point(22, 6), new Point(74, 20), new Point(58, 74), new Point(6, 58)));

    private static final List<String> SHAPES = List.of(
            "'box': [1, 1]",
            "'box': [14, 1]",
            "'box': [12, 4]",
            "'box': [10, 10]",
            "'circle': 1",
            "'circle': 6",
            "'polygon': [[0, 0], [14, 2], [0, 4]]",
            "'polygon': [[0, 0], [2, 0], [2, 8], [8, 8], [8, 0], [10, 0], [10, 10], [0, 10]]");

    @ParameterizedTest
    @CsvSource({"4, 100, 7800, 0", "4, 1, 100000, 8", "1, 100, 7800, 8", "2, 500, 20000, 3"})
    void aCrateStaysOnAThinFloorAndCarriesTheIronThatFallsOnIt(double height, int crate, int iron, int speed) {
        Simulation run = BodyWorlds.of(16, 100, FLOOR, """
                {'box': [14, %s], 'at': [8, %s], 'density': %d},
                {'box': [14, 12], 'at': [8, 10], 'density': %d, 'velocity': [0, %d]}""".formatted(height, 60 - height / 2, crate, iron, speed));
        Worlds.settle(run, 1500);
        assertThat(y(run, 0)).isCloseTo(60 - height / 2, within(0.2));
        assertThat(y(run, 1)).isCloseTo(60 - height - 6, within(0.3));
    }

    @Test
    void aStackOfLightCratesCarriesIron() {
        var bodies = new StringJoiner(", ").add("{'box': [14, 12], 'at': [8, 8], 'density': 20000}");
        for (int i = 0; i < 6; i++) {
            bodies.add("{'box': [14, 4], 'at': [8, %d], 'density': 50}".formatted(58 - 4 * i));
        }
        Simulation run = Worlds.settle(BodyWorlds.of(16, 100, FLOOR, bodies.toString()), 1500);
        assertThat(y(run, 0)).isCloseTo(30, within(0.6));
        assertThat(y(run, 1)).isCloseTo(58, within(0.2));
    }

    @Test
    void aTallStackOfEqualCratesKeepsItsHeightWhenItLands() {
        var bodies = new StringJoiner(", ");
        for (int i = 0; i < 25; i++) {
            bodies.add("{'box': [14, 4], 'at': [8, %d], 'velocity': [0, 8]}".formatted(10 + 4 * i));
        }
        Simulation run = BodyWorlds.of(16, 140, "{'material': 'stone', 'rect': [0, 120, 16, 1]}", bodies.toString());
        assertThat(y(Worlds.advance(run, 240), 0)).isCloseTo(22, within(2.0));
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "-1, 0", "0, 1", "0, -1"})
    void draggedIronStopsAtTheCrateThatItPressesAgainstAWall(int dx, int dy) {
        Simulation run = BodyWorlds.of(
                80,
                80,
                "{'material': 'stone', 'rect': [19, 19, 42, 42]}, {'material': 'empty', 'rect': [20, 20, 40, 40]}",
                """
                {'name': 'iron', 'box': [12, 12], 'at': [40, 40], 'density': 20000},
                {'box': [%d, %d], 'at': [%d, %d], 'density': 50}""".formatted(dx == 0 ? 38 : 4, dx == 0 ? 4 : 38, 40 + 14 * dx, 40 + 14 * dy));
        BodyWorlds.send(
                run, new BodyCommand.Hold("iron", new Vec(40 + 99 * dx, 40 + 99 * dy), OptionalDouble.of(0), 8));
        List<BodyState> bodies = Worlds.advance(run, 300).offGrid().bodies();
        var direction = new Vec(dx, dy);
        assertThat(bodies.get(0).pose().at().minus(new Vec(40, 40)).dot(direction))
                .isCloseTo(10, within(0.4));
        assertThat(bodies.get(1).pose().at().minus(new Vec(40, 40)).dot(direction))
                .isCloseTo(18, within(0.3));
    }

    @Property(tries = 45, seed = "11", shrinking = ShrinkingMode.OFF)
    void nothingLeavesARoomWithThinWalls(@ForAll long seed) {
        var random = new Random(seed);
        List<Point> corners = ROOMS.get(random.nextInt(ROOMS.size()));
        String filling = List.of("empty", "sand", "water").get(random.nextInt(3));
        Simulation run = BodyWorlds.of(80, 80, room(corners, filling), randomBodies(random));
        Shape inside = new Polygon(
                corners.stream().map(at -> Vec.centreOf(at.x(), at.y())).toList());
        int stone = Worlds.id(run, "stone");
        int grains = Worlds.id(run, filling);
        var world = new Region(run.cells().bounds(), run.cells().bounds());
        while (run.step() < 160) {
            if (run.step() % 40 == 20) {
                var target = new Vec(random.nextInt(400) - 160, random.nextInt(400) - 160);
                var angle = OptionalDouble.of(random.nextInt(360));
                BodyWorlds.send(run, new BodyCommand.Hold("b" + random.nextInt(2), target, angle, 8));
            }
            for (BodyState body : Worlds.advance(run, 1).offGrid().bodies()) {
                assertThat(body.silhouette()
                                .cells()
                                .first((x, y) ->
                                        !inside.contains(x, y) || run.cells().materialAt(x, y) == stone))
                        .as("seed %d, step %d, %s", seed, run.step(), body.spec())
                        .isEmpty();
            }
            assertThat(run.offGrid().particles())
                    .allMatch(particle -> inside.contains(particle.at().cell()));
        }
        assertThat(run.offGrid().bodies()).hasSize(5);
        assertThat(world.first((x, y) -> run.scenario().materials().get(grains).canMove()
                        && run.cells().materialAt(x, y) == grains
                        && !inside.contains(x, y)))
                .isEmpty();
    }

    private static String room(List<Point> corners, String filling) {
        var paint = new StringJoiner(", ");
        paint.add("{'material': '%s', 'rect': [24, 24, 32, 32]}".formatted(filling));
        for (int i = 0; i < corners.size(); i++) {
            Point from = corners.get(i);
            Point to = corners.get((i + 1) % corners.size());
            paint.add("{'material': 'stone', 'line': [%d, %d, %d, %d]}".formatted(from.x(), from.y(), to.x(), to.y()));
        }
        return paint.toString();
    }

    /** Five fast bodies of very different densities, which may start inside each other. */
    private static String randomBodies(Random random) {
        var bodies = new StringJoiner(", ");
        for (int i = 0; i < 5; i++) {
            bodies.add("{'name': 'b%d', %s, 'at': [%d, %d], 'angle': %d, 'velocity': [%d, %d], 'density': %d}"
                    .formatted(
                            i,
                            SHAPES.get(random.nextInt(SHAPES.size())),
                            30 + random.nextInt(21),
                            30 + random.nextInt(21),
                            random.nextInt(360),
                            random.nextInt(11) - 5,
                            random.nextInt(11) - 5,
                            List.of(1, 100, 7800, 100_000).get(random.nextInt(4))));
        }
        return bodies.toString();
    }

    private static double y(Simulation run, int body) {
        return run.offGrid().bodies().get(body).pose().at().y();
    }
}
