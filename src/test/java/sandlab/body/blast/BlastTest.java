package sandlab.body.blast;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.Worlds;
import sandlab.document.ScenarioDocument;
import sandlab.grid.Circle;
import sandlab.grid.Rect;
import sandlab.sim.Simulation;

@Tag("long")
class BlastTest {
    private static Simulation world(String members, String... settings) {
        return Simulation.start(Worlds.scenario("'world': {'width': 80, 'height': 80}, " + members, settings));
    }

    private static String blast(int x, int y, int radius) {
        return "'events': [{'step': 0, 'blast': {'at': [%d, %d], 'radius': %d}}]".formatted(x, y, radius);
    }

    @Test
    void aBuriedChargeMakesACraterAndLosesNoGrain() {
        Simulation run = world(
                "'paint': [{'material': 'sand', 'rect': [0, 50, 80, 30]}, {'material': 'gunpowder', 'circle': [40, 62, 6]}, {'material': 'fire', 'rect': [40, 62, 1, 1]}]");
        int sand = Worlds.count(run, "sand");
        Worlds.settle(run, 900);
        assertThat(Worlds.count(run, "sand")).isEqualTo(sand);
        assertThat(Worlds.count(run, "sand", new Rect(0, 0, 80, 50)))
                .as("the rim")
                .isPositive();
        assertThat(Worlds.count(run, "empty", new Rect(38, 50, 5, 5))).isEqualTo(25);
    }

    @Test
    void weakSolidsBreakUnlessStoneProtectsThem() {
        Simulation run = world(
                "'paint': [{'material': 'glass', 'rect': [30, 38, 21, 5]}, {'material': 'stone', 'rect': [44, 20, 1, 40]}], "
                        + blast(40, 40, 15));
        Worlds.advance(run, 1);
        assertThat(Worlds.count(run, "glass"))
                .isEqualTo(Worlds.count(run, "glass", new Rect(45, 38, 6, 5)))
                .isEqualTo(30);
    }

    @Test
    void theCannonFiresItsBallAtTheTower() {
        assertThat(Worlds.advance(
                                Simulation.start(ScenarioDocument.open("cannon").scenario()), 300)
                        .offGrid()
                        .bodies())
                .as("the tower has fallen to the right")
                .anyMatch(body -> body.pose().at().x() > 270);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wrap", "endless"})
    void grainsFlyAcrossAnEdge(String edge) {
        Simulation run = world(
                "'paint': [{'material': 'sand', 'rect': [0, 72, 8, 8]}], " + blast(7, 78, 14),
                "world.edges.left=" + edge,
                "world.edges.right=" + edge);
        assertThat(Worlds.advance(run, 20).offGrid().particles())
                .anyMatch(particle -> particle.at().x() < -5
                        || particle.at().x() > 55 && particle.velocity().x() < 0);
        assertThat(Worlds.settle(run, 900).census()[Worlds.id(run, "sand")]).isEqualTo(64);
    }

    /** The wall is a ring of any thickness, with steps at its corners. The grains inside and outside have different materials. */
    @Property(seed = "31", shrinking = ShrinkingMode.OFF)
    void noGrainIsThrownThroughASolidThatHolds(@ForAll long seed) {
        var random = new Random(seed);
        int radius = random.nextInt(4, 22);
        int outer = radius + random.nextInt(1, 3);
        String paint =
                "'paint': [{'material': 'gravel', 'rect': [0, 0, 80, 80], 'fill': %s}, {'material': 'stone', 'circle': [40, 40, %d]}, {'material': 'empty', 'circle': [40, 40, %d]}, {'material': '%s', 'circle': [40, 40, %3$d], 'fill': %s}, {'material': 'gunpowder', 'circle': [40, 40, %3$d], 'fill': 0.1}], "
                        .formatted(
                                random.nextDouble() / 2,
                                outer,
                                radius,
                                random.nextBoolean() ? "sand" : "acid",
                                random.nextBoolean() ? 1 : random.nextDouble());
        Simulation run = world(paint + "'reactions': [{'cell': 'acid', 'meets': 'stone', 'chance': 0}], "
                + blast(random.nextInt(20, 60), random.nextInt(20, 60), random.nextInt(5, 60)));
        var inside = new Circle(40, 40, radius);
        for (int step = 0; step < 70; step++) {
            Worlds.assertLedgerBalances(Worlds.advance(run, 1));
            assertThat(Worlds.count(run, "gravel", inside)).isZero();
            assertThat(List.of("sand", "acid"))
                    .allMatch(material -> Worlds.count(run, material) == Worlds.count(run, material, inside));
        }
    }
}
