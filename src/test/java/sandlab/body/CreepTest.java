package sandlab.body;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.Worlds;
import sandlab.grid.Rect;
import sandlab.sim.Pipeline;
import sandlab.sim.Simulation;

/** A body that a weak force moves must not fall asleep on the way. */
class CreepTest {
    private static final String CRATE = "'box': [10, 6]";
    private static final String WATER = "{'material': 'water', 'rect': [0, 10, 40, 50]}";

    @Test
    void aCrateOf985Surfaces() {
        Simulation run = BodyWorlds.of(40, 60, WATER, body(CRATE, 35, 985));
        assertThat(BodyWorlds.position(Worlds.settle(run, 10_000)).y()).isLessThan(14);
    }

    /** The liquid is from row 4 to row 28. The slices of {@code Buoyancy} miss the area of most of these shapes. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        water | 999  | 'box': [10, 6]
        water | 1001 | 'box': [10, 6]
        water | 1015 | 'box': [10, 6]
        water | 990  | 'box': [10, 6.1]
        water | 1010 | 'box': [10, 6.2]
        water | 990  | 'circle': 1
        water | 1010 | 'circle': 4
        water | 990  | 'box': [4, 8], 'player': true
        water | 975  | 'polygon': [[0, 0], [2, 0], [2, 8], [10, 8], [10, 0], [12, 0], [12, 10], [0, 10]]
        water | 1025 | 'polygon': [[0, 0], [2, 0], [2, 8], [10, 8], [10, 0], [12, 0], [12, 10], [0, 10]]
        oil   | 840  | 'box': [10, 6]
        lava  | 2530 | 'box': [10, 6]
        """)
    void aBodyNearlyAsDenseAsItsLiquidSurfacesOrSinks(String liquid, int density, String shape) {
        Simulation run = BodyWorlds.of(
                24,
                28,
                "{'material': '" + liquid + "', 'rect': [0, 4, 24, 24]}",
                "{%s, 'at': [12, 16], 'density': %d}".formatted(shape, density));
        Rect bounds = BodyWorlds.first(Worlds.settle(run, 40_000)).silhouette().bounds();
        if (density < run.scenario().materials().get(Worlds.id(run, liquid)).density()) {
            assertThat(bounds.y()).isLessThanOrEqualTo(4);
        } else {
            assertThat(bounds.bottom()).isGreaterThanOrEqualTo(28);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {CRATE, "'circle': 4", "'box': [7.3, 6.1], 'angle': 20"})
    void aBodyAsDenseAsWaterSleepsWhereItIs(String shape) {
        Simulation run = BodyWorlds.of(40, 60, WATER, body(shape, 35, 1000));
        assertThat(BodyWorlds.position(Worlds.settle(run, 200)).y()).isCloseTo(35, within(0.5));
    }

    @Test
    void aCrateThatIsThrownDownTurnsRoundAndSurfaces() {
        Simulation run = BodyWorlds.of(40, 60, WATER, body(CRATE + ", 'velocity': [0, 0.3]", 16, 992));
        assertThat(BodyWorlds.position(Worlds.settle(run, 10_000)).y()).isLessThan(14);
    }

    @Test
    void cratesThatTouchRiseTogetherAndStopUnderALid() {
        Simulation run = BodyWorlds.of(
                40,
                60,
                WATER + ", {'material': 'stone', 'rect': [10, 25, 20, 2]}",
                body(CRATE, 35, 995) + ", " + body(CRATE, 41, 988));
        assertThat(Worlds.settle(run, 10_000).offGrid().bodies())
                .extracting(body -> Math.round(body.pose().at().y()))
                .containsExactly(30L, 36L);
    }

    @Test
    void aTiltedCrateDoesNotSleepOnItsCorner() {
        Simulation run = BodyWorlds.of(40, 60, WATER, body(CRATE + ", 'angle': 25", 53, 1007));
        assertThat(BodyWorlds.first(Worlds.settle(run, 10_000)).pose().degrees())
                .isCloseTo(0, within(1.0));
    }

    @ParameterizedTest
    @CsvSource({"985, 27, 40", "985, 27, 60", "995, 27, 10", "995, 27, 60", "995, 34, 40"})
    void aPlankThatBarelyFloatsTurnsLevel(int density, int y, int angle) {
        Simulation run = BodyWorlds.of(
                40,
                50,
                "{'material': 'water', 'rect': [0, 20, 40, 30]}",
                body("'box': [16, 6], 'angle': " + angle, y, density));
        assertThat(BodyWorlds.first(Worlds.settle(run, 30_000)).pose().degrees())
                .isCloseTo(0, within(3.0));
    }

    /** Halfway between the densities, half of the body is in each liquid. */
    @Test
    void aTallBodyFindsItsLevelBetweenTwoLiquids() {
        Simulation run = BodyWorlds.of(
                24,
                90,
                "{'material': 'water', 'rect': [0, 4, 24, 41]}, {'material': 'acid', 'rect': [0, 45, 24, 45]}",
                "{'box': [8, 50], 'player': true, 'at': [12, 38], 'density': 1050}");
        Worlds.settle(run, 20_000);
        double acidTop = 90 - Worlds.count(run, "acid", new Rect(0, 0, 4, 90)) / 4.0;
        assertThat(BodyWorlds.position(run).y()).isCloseTo(acidTop, within(1.5));
    }

    @Test
    void aGasHoldsNoBodyUp() {
        Simulation run = BodyWorlds.of(40, 60, "{'material': 'smoke', 'rect': [0, 0, 40, 60]}", body(CRATE, 35, 1));
        assertThat(BodyWorlds.position(Worlds.advance(run, 150)).y()).isCloseTo(57, within(0.2));
    }

    @Test
    void aSnapshotRemembersThatABodyCreeps() {
        Simulation original = Worlds.advance(
                BodyWorlds.of(40, 60, WATER, body("'box': [10, 6.1]", 35, 995)), Bodies.CONTACT_RESET_STEPS);
        assertThat(BodyWorlds.first(original).sleep().isCreeping()).isTrue();
        Simulation restored = Simulation.restore(original.scenario(), Pipeline.STANDARD, original.snapshot());
        assertThat(Worlds.advance(restored, 100).hash())
                .isEqualTo(Worlds.advance(original, 100).hash());
    }

    private static String body(String shape, int y, int density) {
        return "{%s, 'at': [20, %d], 'density': %d}".formatted(shape, y, density);
    }
}
