package sandlab.body;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.Worlds;
import sandlab.body.state.BodyCommand;
import sandlab.body.state.Outline;
import sandlab.body.state.Silhouette;
import sandlab.grid.Polygon;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.grid.Shape;
import sandlab.grid.Vec;
import sandlab.scenario.EditAction;
import sandlab.scenario.Paint;
import sandlab.sim.Simulation;

class DisplacementTest {
    private static final String CUP =
            "{'name': 'cup', 'polygon': [[0, 0], [2, 0], [2, 30], [22, 30], [22, 0], [24, 0], [24, 32], [0, 32]], 'at': [40, 84], 'density': 2400}";

    @Test
    void aFastHeavyBoxDigsDeeperThanASlowOneAndThrowsParticles() {
        Simulation slow = onSand(0);
        Simulation fast = onSand(6);
        assertThat(maxParticles(slow)).isZero();
        assertThat(maxParticles(fast)).isGreaterThan(50);
        assertThat(BodyWorlds.position(fast).y())
                .isGreaterThan(BodyWorlds.position(slow).y() + 10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"water", "sand"})
    void aSealedFullTankLosesNothingAndLetsNothingOut(String filling) {
        // A diamond, whose walls are one cell thick. The wall cells touch only at their corners.
        Simulation run = BodyWorlds.of(
                101,
                101,
                """
                {'material': '%s', 'polygon': [[50.5, 0], [101, 50.5], [50.5, 101], [0, 50.5]]},
                {'material': 'stone', 'line': [50, 0, 100, 50]}, {'material': 'stone', 'line': [100, 50, 50, 100]},
                {'material': 'stone', 'line': [50, 100, 0, 50]}, {'material': 'stone', 'line': [0, 50, 50, 0]}""".formatted(filling),
                "{'box': [14, 9], 'at': [50, 35], 'angle': 20, 'velocity': [5, 5], 'density': 9000}");
        Shape inside = new Polygon(List.of(new Vec(50.5, 1), new Vec(100, 50.5), new Vec(50.5, 100), new Vec(1, 50.5)));
        int id = Worlds.id(run, filling);
        while (!run.isAtRest() && run.step() < 2000) {
            Worlds.assertLedgerBalances(Worlds.advance(run, 1));
            assertThat(run.offGrid().particles())
                    .hasSizeGreaterThan(100)
                    .allMatch(particle -> inside.contains(
                            particle.at().cell().x(), particle.at().cell().y()));
            assertThat(new Region(run.cells().bounds(), run.cells().bounds())
                            .first((x, y) -> run.cells().materialAt(x, y) == id && !inside.contains(x, y)))
                    .isEmpty();
        }
        assertThat(run.isAtRest()).isTrue();

        run.edit(new EditAction.Removal(BodyWorlds.position(run).cell()));
        assertThat(Worlds.advance(run, 2).offGrid().particles()).isEmpty();
    }

    @Test
    void noSplashCrossesAThinWall() {
        Simulation run = BodyWorlds.of(
                120,
                100,
                "{'material': 'sand', 'rect': [0, 60, 60, 40]}, {'material': 'stone', 'rect': [60, 0, 1, 100]}",
                "{'circle': 9, 'at': [40, 20], 'velocity': [3, 7], 'density': 8000}");
        assertThat(maxParticles(run)).isGreaterThan(100);
        assertThat(Worlds.count(run, "sand", new Rect(0, 0, 60, 100))).isEqualTo(2400);
    }

    @ParameterizedTest
    @CsvSource({"water, 250, 0.25", "water, 500, 0.5", "water, 750, 0.75", "brine, 600, 0.5"})
    void aWideBoxFloatsAsArchimedesSays(String liquid, int density, double share) {
        Simulation run = Worlds.settle(inPool(liquid, density), 3000);
        double surface = 100 - Worlds.count(run, liquid, new Rect(0, 0, 20, 100)) / 20.0;
        assertThat((BodyWorlds.position(run).y() + 6 - surface) / 12).isCloseTo(share, within(0.1));
        assertThat(BodyWorlds.first(run).pose().degrees()).isCloseTo(0, within(3.0));
    }

    @Test
    void aDenseBoxSinks() {
        assertThat(BodyWorlds.position(Worlds.settle(inPool("water", 2000), 3000))
                        .y())
                .isCloseTo(94, within(0.2));
    }

    @ParameterizedTest
    @CsvSource({"30, 0.5", "-30, 4"})
    void aTiltedCupKeepsItsWaterUntilItIsPoured(double angle, double speed) {
        Simulation run = BodyWorlds.of(160, 100, "{'material': 'water', 'rect': [30, 82, 20, 16]}", CUP);
        BodyWorlds.send(run, new BodyCommand.Hold("cup", new Vec(110, 35), OptionalDouble.of(angle), speed));
        Worlds.settle(run, 1500);
        assertThat(BodyWorlds.first(run).pose().degrees()).isCloseTo(angle, within(0.5));
        var hollow =
                new Silhouette(new Outline.Box(22, 30), BodyWorlds.first(run).pose());
        assertThat(Worlds.count(run, "water", hollow)).isEqualTo(320);

        BodyWorlds.send(run, new BodyCommand.Hold("cup", new Vec(110, 35), OptionalDouble.of(150), speed));
        assertThat(Worlds.count(Worlds.settle(run, 3000), "water", new Rect(0, 90, 160, 10)))
                .isEqualTo(320);
    }

    @Test
    void sandPilesOnABodyAndRidesWithIt() {
        Simulation run = BodyWorlds.of(
                160,
                100,
                "{'material': 'sand', 'rect': [36, 70, 8, 10]}",
                "{'name': 'tray', 'box': [40, 4], 'at': [40, 98]}");
        Worlds.settle(run, 500);
        BodyWorlds.send(run, new BodyCommand.Hold("tray", new Vec(120, 30), OptionalDouble.empty(), 1.5));
        assertThat(Worlds.count(Worlds.settle(run, 1500), "sand", new Rect(100, 15, 40, 13)))
                .isEqualTo(80);
    }

    @Test
    void aLoadPressesARaftDown() {
        Simulation run = Worlds.settle(inPool("water", 250), 3000);
        double unladen = BodyWorlds.position(run).y();
        run.edit(new Paint.Patch(Worlds.id(run, "dirt"), new Rect(65, (int) unladen - 12, 30, 4), 1));
        assertThat(BodyWorlds.position(Worlds.settle(run, 6000)).y() - unladen).isBetween(2.0, 4.5);
    }

    @Test
    void aBoxStandsOnTheSandOverABuriedPlank() {
        Simulation run = BodyWorlds.of(
                100,
                100,
                "{'material': 'sand', 'rect': [0, 60, 100, 40]}",
                "{'box': [8, 8], 'at': [50, 45]}, {'box': [40, 3], 'at': [50, 90]}");
        assertThat(BodyWorlds.position(Worlds.settle(run, 1000)).y()).isLessThan(58);
    }

    @Test
    void aBoxStandsOnAHeapThatAnotherCarries() {
        Simulation run = BodyWorlds.of(
                100,
                100,
                "{'material': 'sand', 'polygon': [[22, 96], [42, 76], [58, 76], [78, 96]]}",
                "{'box': [8, 8], 'at': [50, 66]}, {'box': [60, 4], 'at': [50, 98]}");
        assertThat(BodyWorlds.position(Worlds.settle(run, 1000)).y()).isLessThan(74);
    }

    @Test
    void aCupFullOfSandStandsOnAHeapThatAnotherBodyCarries() {
        Simulation run = BodyWorlds.of(100, 100, """
                {'material': 'sand', 'polygon': [[12, 96], [38, 80], [62, 80], [88, 96]]},
                {'material': 'sand', 'rect': [44, 68, 12, 7]}""", """
                {'polygon': [[42, 66], [44, 66], [44, 75], [56, 75], [56, 66], [58, 66], [58, 78], [42, 78]]},
                {'box': [80, 4], 'at': [50, 98]}""");
        assertThat(BodyWorlds.position(Worlds.settle(run, 1500)).y()).isCloseTo(74, within(2.0));
        assertThat(Worlds.count(run, "sand", new Rect(44, 66, 12, 13))).isEqualTo(12 * 7);
    }

    /** The load weighs as much as 192 cells of water, and the boat is 48 cells wide. */
    @Test
    void aBodyOnTheSandInABoatPressesTheBoatDown() {
        Simulation run = BodyWorlds.of(
                160,
                100,
                "{'material': 'water', 'rect': [0, 60, 160, 40]}, {'material': 'sand', 'rect': [58, 53, 44, 5]}",
                "{'polygon': [[56, 36], [58, 36], [58, 58], [102, 58], [102, 36], [104, 36], [104, 60], [56, 60]]}");
        double unladen = draught(Worlds.settle(run, 4000));
        Vec above = BodyWorlds.position(run);
        BodyWorlds.send(run, new BodyCommand.Drop("load", new Outline.Box(12, 8), above, 0, Vec.ZERO, 2000, 0, false));
        assertThat(draught(Worlds.settle(run, 9000)) - unladen).isCloseTo(4, within(1.0));
    }

    private static double draught(Simulation run) {
        return BodyWorlds.position(run).y() + Worlds.count(run, "water", new Rect(0, 0, 20, 100)) / 20.0;
    }

    @Test
    void paintDoesNotCoverABodyThatWasAddedJustBeforeIt() {
        Simulation run = BodyWorlds.of(20, 20, "", "");
        BodyWorlds.send(
                run, new BodyCommand.Drop("box", new Outline.Box(4, 4), new Vec(10, 10), 0, Vec.ZERO, 500, 0, false));
        run.edit(new Paint.Patch(Worlds.id(run, "stone"), new Rect(0, 0, 20, 20), 1));
        assertThat(Worlds.count(Worlds.advance(run, 1), "stone")).isEqualTo(20 * 20 - 4 * 4);
    }

    private static Simulation inPool(String liquid, int density) {
        return BodyWorlds.of(
                160,
                100,
                "{'material': '" + liquid + "', 'rect': [0, 50, 160, 50]}",
                "{'box': [48, 12], 'at': [80, 30], 'density': " + density + "}");
    }

    private static Simulation onSand(int speed) {
        return BodyWorlds.of(
                160,
                140,
                "{'material': 'sand', 'rect': [0, 80, 160, 60]}",
                "{'box': [12, 12], 'at': [80, 73], 'density': 5000, 'velocity': [0, " + speed + "]}");
    }

    /** Runs until the world is at rest, checking the ledger in each step. Returns the max number of particles. */
    private static int maxParticles(Simulation run) {
        int most = 0;
        while (!run.isAtRest() && run.step() < 2000) {
            Worlds.assertLedgerBalances(Worlds.advance(run, 1));
            most = Math.max(most, run.offGrid().particles().size());
        }
        assertThat(run.offGrid().particles()).isEmpty();
        return most;
    }
}
