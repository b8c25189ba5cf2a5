package sandlab.body;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sandlab.Worlds;
import sandlab.grid.Rect;
import sandlab.scenario.Paint;
import sandlab.sim.Simulation;

/** Powder that floats on a liquid is no ground. It holds a body up only as a liquid of its density would. */
class FloatingPowderTest {
    @ParameterizedTest
    @CsvSource({"sawdust, water, 8", "sawdust, water, 70", "ash, oil, 20", "gravel, lava, 12"})
    void ironSinksToTheBottom(String powder, String liquid, int thickness) {
        Simulation run = layered(powder, liquid, thickness, "'box': [10, 10], 'density': 7800");
        assertThat(BodyWorlds.position(Worlds.settle(run, 5000)).y()).isCloseTo(115, within(0.3));
        assertThat(Worlds.count(run, powder)).isEqualTo(100 * thickness);
    }

    /** Sawdust has 400 kg/m³. Its top is in row 60, and the water begins in row 90. */
    @ParameterizedTest
    @CsvSource({"100, 57", "200, 59", "700, 89"})
    void aLightCrateFloatsAsDeepAsItsDensitySays(int density, double y) {
        Simulation run = layered("sawdust", "water", 30, "'box': [16, 8], 'density': " + density);
        assertThat(BodyWorlds.position(Worlds.settle(run, 8000)).y()).isCloseTo(y, within(2.5));
    }

    @Test
    void aLightCrateRisesThroughTheLayer() {
        Simulation run = BodyWorlds.of(
                100,
                120,
                "{'material': 'water', 'rect': [0, 70, 100, 50]}, {'material': 'sawdust', 'rect': [0, 58, 100, 12]}",
                "{'box': [16, 8], 'at': [50, 105], 'density': 50}");
        assertThat(BodyWorlds.position(Worlds.settle(run, 8000)).y()).isLessThan(62);
    }

    @Test
    void powderOnAShelfOverWaterIsGroundUntilTheShelfGoes() {
        Simulation run = BodyWorlds.of(100, 120, """
                {'material': 'water', 'rect': [0, 90, 100, 30]}, {'material': 'stone', 'rect': [0, 90, 100, 1]},
                {'material': 'sawdust', 'rect': [0, 40, 100, 50]}""", "{'box': [10, 10], 'at': [50, 35], 'density': 7800}");
        assertThat(BodyWorlds.position(Worlds.settle(run, 500)).y()).isCloseTo(35, within(1.5));

        run.edit(new Paint.Patch(Worlds.id(run, "water"), new Rect(0, 90, 100, 1), 1));
        assertThat(BodyWorlds.position(Worlds.settle(run, 5000)).y()).isCloseTo(115, within(0.3));
    }

    private static Simulation layered(String powder, String liquid, int thickness, String body) {
        return BodyWorlds.of(
                100,
                120,
                "{'material': '%s', 'rect': [0, 90, 100, 30]}, {'material': '%s', 'rect': [0, %d, 100, %d]}"
                        .formatted(liquid, powder, 90 - thickness, thickness),
                "{%s, 'at': [50, %d]}".formatted(body, 84 - thickness));
    }
}
