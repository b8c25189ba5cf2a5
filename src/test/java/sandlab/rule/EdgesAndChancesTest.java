package sandlab.rule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.Worlds;
import sandlab.engine.Mode;
import sandlab.sim.Simulation;
import sandlab.text.EnumNames;

class EdgesAndChancesTest {
    private static final String TORUS =
            "world.edges={\"left\": \"wrap\", \"right\": \"wrap\", \"top\": \"wrap\", \"bottom\": \"wrap\"}";

    @ParameterizedTest
    @ValueSource(
            strings = {"engine.mode=naive", "engine.mode=dirty-rect", "engine.mode=bitwise", "rules.scheme=in-place"})
    void grainsMoveAndReactAcrossWrappedEdges(String setting) {
        assertThat(after(1, ".../.../.s.", setting)).isEqualTo(".s./.../...");
        assertThat(after(1, "s#./##./###", setting)).isEqualTo(".#./##s/###");
        assertThat(after(1, "#w#/###/#s#", setting)).isEqualTo("#m#/###/#.#");
    }

    @Test
    void aSinkTakesEachCellWithItsChance() {
        Simulation run = Worlds.of("s".repeat(4000), "sinks=[{\"rect\": [0, 0, 4000, 1], \"chance\": 0.25}]");
        assertThat(Worlds.count(Worlds.advance(run, 1), "sand")).isCloseTo(3000, within(110));
        assertThat(Worlds.count(Worlds.settle(run, 200), "sand")).isZero();
    }

    @Test
    void aSinkWhoseCoinSaysNoPreventsRest() {
        Simulation run = Worlds.of("s", "sinks=[{\"rect\": [0, 0, 1, 1], \"chance\": 0.01}]");
        assertThat(Worlds.picture(Worlds.settle(run, 5000))).isEqualTo(".\n");
    }

    @ParameterizedTest
    @EnumSource(Mode.class)
    void aReactionWithoutMeetsNeedsNoNeighbour(Mode mode) {
        Simulation run = Worlds.of(
                ".".repeat(4000),
                "reactions=[{\"cell\": \"empty\", \"becomes\": \"wood\", \"chance\": 0.25}]",
                "engine.mode=" + EnumNames.of(mode));
        assertThat(Worlds.count(Worlds.advance(run, 1), "wood")).isCloseTo(1000, within(110));
        assertThat(Worlds.count(Worlds.settle(run, 200), "wood")).isEqualTo(4000);
    }

    private static String after(int steps, String picture, String setting) {
        Simulation run = Worlds.of(picture.replace('/', '\n'), TORUS, "materials.sand.fall=1", setting);
        return Worlds.picture(Worlds.advance(run, steps)).strip().replace('\n', '/');
    }

    /** A thousand grains wait 500 steps. The tolerance is four standard deviations. Rounded to 256ths, each of these chances would be outside it. */
    @ParameterizedTest
    @CsvSource({"0.0003, bitwise", "0.002, dirty-rect", "0.0055, bitwise", "0.0063, naive"})
    void aChanceToFallIsUsedAsItIsGiven(double chance, String mode) {
        var run = Simulation.start(Worlds.scenario("""
     'world': {'width': 1000, 'height': 20}, 'materials': {'sand': {'fall': %s, 'slide': 0}}, 'paint': [{'material': 'sand', 'rect': [0, 0, 1000, 1]}],
     'probes': [{'name': 'c', 'measure': 'centre'}]""".formatted(chance), "engine.mode=" + mode));
        double falls = 1000 * (Worlds.advance(run, 500).readings().get("c.y") - 0.5);
        assertThat(falls).isCloseTo(500_000 * chance, within(4 * Math.sqrt(500_000 * chance)));
    }
}
