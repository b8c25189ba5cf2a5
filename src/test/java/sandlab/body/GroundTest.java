package sandlab.body;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sandlab.Worlds;
import sandlab.body.physics.Physics;
import sandlab.body.physics.RigidBody;
import sandlab.grid.Rect;
import sandlab.grid.Vec;
import sandlab.material.Material;
import sandlab.scenario.Paint;
import sandlab.sim.Simulation;

class GroundTest {
    private static final String CRATE = "{'box': [12, 8], 'at': [32, 20]}";

    @ParameterizedTest
    @CsvSource({"stone, 36, 0.15", "sand, 37, 1.5"})
    void aBoxComesToRestAndFallsWhenTheGroundGoes(String ground, double y, double tolerance) {
        Simulation run = BodyWorlds.of(
                64,
                100,
                "{'material': 'stone', 'rect': [0, 50, 64, 2]}, {'material': '" + ground
                        + "', 'rect': [0, 40, 64, 10]}",
                CRATE);
        Worlds.settle(run, 400);
        assertThat(BodyWorlds.position(run).y()).isCloseTo(y, within(tolerance));
        assertThat(Worlds.picture(run).chars().filter(symbol -> symbol == 'B').count())
                .isBetween(90L, 102L);
        Worlds.advance(run, 1);
        assertThat(run.activity().awakeCount()).isZero();
        assertThat(run.bodyTimings().physicsNanos()).isZero();

        run.edit(new Paint.Patch(Material.EMPTY, new Rect(0, 0, 64, 100), 1));
        Worlds.settle(run, 900);
        assertThat(BodyWorlds.position(run).y()).isCloseTo(96, within(0.15));
    }

    @Test
    void aSleeperFallsEvenIfTheGroundGoesJustAsContactsAreForgotten() {
        Simulation run = Worlds.advance(
                BodyWorlds.of(64, 100, "{'material': 'stone', 'rect': [0, 40, 64, 2]}", CRATE),
                Bodies.CONTACT_RESET_STEPS);
        run.edit(new Paint.Patch(Material.EMPTY, new Rect(0, 40, 64, 2), 1));
        assertThat(BodyWorlds.position(Worlds.settle(run, 900)).y()).isCloseTo(96, within(0.15));
    }

    @Test
    void aBoxSlidesAcrossSeamsAsFarAsFrictionSays() {
        Simulation run = BodyWorlds.of(
                400,
                64,
                "{'material': 'stone', 'rect': [0, 40, 400, 3]}",
                "{'box': [12, 6], 'at': [10, 37], 'velocity': [3, 0]}");
        while (!run.isAtRest()) {
            double speed = BodyWorlds.first(run).velocity().x();
            run.advance();
            assertThat(speed - BodyWorlds.first(run).velocity().x()).isLessThan(0.05);
            assertThat(BodyWorlds.first(run).pose().degrees()).isCloseTo(0, within(1.0));
        }
        assertThat(BodyWorlds.position(run).x() - 10)
                .isCloseTo(3 * 3 / (2 * RigidBody.FRICTION * Physics.GRAVITY), within(8.0));
    }

    @Property(tries = 150, seed = "5", shrinking = ShrinkingMode.OFF)
    void nothingPassesThroughAOneCellFloorAtTopSpeed(@ForAll long seed) {
        var random = new Random(seed);
        String shape = List.of("'box': [1, 1]", "'box': [20, 1]", "'box': [12, 8]", "'circle': 1", "'circle': 6")
                .get(random.nextInt(5));
        Simulation run = BodyWorlds.of(
                96,
                96,
                "{'material': 'stone', 'rect': [0, 63, 96, 1]}, {'material': 'sand', 'rect': [0, 57, 96, %d]}"
                        .formatted(6 * random.nextInt(2)),
                "{%s, 'at': [%s, %s], 'angle': %d, 'velocity': [%d, 1000], 'density': %d}"
                        .formatted(
                                shape,
                                20 + 50 * random.nextDouble(),
                                12 + 8 * random.nextDouble(),
                                15 * random.nextInt(12),
                                random.nextInt(400) - 200,
                                random.nextBoolean() ? 100 : 50_000));
        assertThat(BodyWorlds.first(Worlds.advance(run, 1)).velocity().length())
                .isCloseTo(Physics.MAX_SPEED, within(0.1));
        assertThat(BodyWorlds.position(Worlds.advance(run, 80)).y()).isLessThan(63);
    }

    @Test
    void aCaveHasAFloorAndARoof() {
        Simulation run = BodyWorlds.of(
                96,
                96,
                "{'material': 'stone', 'rect': [0, 0, 96, 96]}, {'material': 'empty', 'rect': [20, 20, 50, 40]}",
                "{'circle': 4, 'at': [40, 40], 'velocity': [0, -6]}");
        double highest = 40;
        while (!run.isAtRest()) {
            highest = Math.min(
                    highest, BodyWorlds.position(Worlds.advance(run, 1)).y());
        }
        assertThat(highest).isBetween(23.0, 26.0);
        assertThat(BodyWorlds.position(run).y()).isCloseTo(56, within(0.15));
    }

    @Test
    void aBallRollsDownAShallowPaintedRamp() {
        Simulation run = BodyWorlds.of(
                200,
                60,
                "{'material': 'stone', 'polygon': [[0, 30], [160, 60], [0, 60]]}",
                "{'circle': 4, 'at': [20, 28]}");
        assertThat(BodyWorlds.position(Worlds.advance(run, 700)).x()).isGreaterThan(150);
    }

    /** The ball is put on each stair near column 64, where two tiles meet. */
    @ParameterizedTest
    @CsvSource({"3, 2", "8, 4", "11, 2", "-11, 4"})
    void aBallStaysOnNoStairOfARamp(int cellsPerStair, int radius) {
        double slope = 1.0 / cellsPerStair;
        String ramp = "{'material': 'stone', 'polygon': [[0, %s], [132, %s], [132, 70], [0, 70]]}"
                .formatted(40 - 66 * slope, 40 + 66 * slope);
        for (int x = 52; x < 76; x += 2) {
            double y = 40 + (x - 66) * slope - radius - 0.8;
            Simulation run = BodyWorlds.of(132, 70, ramp, "{'circle': %d, 'at': [%d, %s]}".formatted(radius, x, y));
            assertThat((BodyWorlds.position(Worlds.advance(run, 200)).x() - x) * Math.signum(slope))
                    .as("from column %d", x)
                    .isGreaterThan(20);
        }
    }

    @Test
    void aTowerStandsThroughContactResets() {
        String tower = IntStream.range(0, 8)
                .mapToObj(i -> "{'box': [12, 8], 'at': [30, %d]}".formatted(36 + 8 * i))
                .collect(Collectors.joining(", "));
        Simulation run = BodyWorlds.of(
                200,
                96,
                "",
                tower + ", {'player': true, 'box': [4, 8], 'at': [150, 90]}",
                "events=[{\"step\": 0, \"keys\": [\"jump\"]}]");
        Vec top = BodyWorlds.position(Worlds.advance(run, 3 * Bodies.CONTACT_RESET_STEPS + 50));
        assertThat(top.minus(new Vec(30, 36)).length()).isLessThan(1.5);
    }

    @Test
    void onlyTilesThatChangeAreTracedAgain() {
        Simulation run = BodyWorlds.of(
                256, 64, "{'material': 'stone', 'rect': [0, 40, 256, 3]}", "{'box': [100, 6], 'at': [64, 37]}");
        assertThat(Worlds.advance(run, 1).bodyTimings().tilesTraced()).isEqualTo(4);
        assertThat(Worlds.advance(run, 1).bodyTimings().tilesTraced()).isZero();
        run.edit(new Paint.Patch(Material.EMPTY, new Rect(44, 40, 4, 1), 1));
        run.edit(new Paint.Patch(Material.EMPTY, new Rect(200, 40, 4, 1), 1));
        assertThat(Worlds.advance(run, 1).bodyTimings().tilesTraced()).isEqualTo(1);
    }

    @Test
    void aBodyLeavesByAnOpenEdgeAndUncoversItsCells() {
        Simulation run = Worlds.settle(BodyWorlds.of(64, 40, "", CRATE, "world.edges.bottom=open"), 200);
        assertThat(run.offGrid().bodies()).isEmpty();
        assertThat(Worlds.picture(run)).doesNotContain("B");
    }
}
