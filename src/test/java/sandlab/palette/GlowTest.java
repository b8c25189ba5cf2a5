package sandlab.palette;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.Worlds;
import sandlab.grid.Rect;
import sandlab.material.CellValue;
import sandlab.sim.Simulation;

class GlowTest {
    private static final String LAVA = """
'world': {'width': 96, 'height': 64},
'paint': [{'material': 'lava', 'circle': [32, 32, 12]}, {'material': 'flame', 'rect': [60, 0, 36, 9], 'fill': 0.3}]""";

    @Test
    void lightFadesAlikeOnBothSidesAndEndsAtItsReach() {
        int[] lit = Picture.of(world()).pixels();
        int[] plain = Picture.of(world("materials.lava.glow=false")).pixels();
        IntUnaryOperator redAt = x -> lit[32 * 96 + x] >> 16 & 0xff;

        for (int distance = 13; distance < 12 + Glow.REACH; distance++) {
            assertThat(redAt.applyAsInt(32 + distance))
                    .isEqualTo(redAt.applyAsInt(32 - distance))
                    .isGreaterThan(redAt.applyAsInt(33 + distance));
        }
        assertThat(lit[32 * 96 + 45 + Glow.REACH]).isEqualTo(plain[32 * 96 + 45 + Glow.REACH]);
        assertThat(lit[32 * 96 + 32]).isEqualTo(plain[32 * 96 + 32]);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4})
    void aPictureInPiecesHasNoSeams(int stride) {
        Simulation run = world();
        Picture whole = Picture.of(run, stride, CellValue.NOT_SHOWN);
        int side = 32 / stride;
        new Rect(0, 0, 3, 2).forEachCell((column, row) -> {
            var area = new Rect(32 * column, 32 * row, 32, 32);
            int[] piece = new int[side * side];
            new Palette(run.scenario().materials()).render(run.cells(), area, stride, piece);
            new Glow(run.scenario().materials()).addTo(run.cells(), area, stride, piece);

            assertThat(piece)
                    .isEqualTo(IntStream.range(0, piece.length)
                            .map(i ->
                                    whole.pixels()[(row * side + i / side) * whole.width() + column * side + i % side])
                            .toArray());
        });
    }

    @Test
    void glowChangesNoCell() {
        assertThat(Worlds.advance(world(), 50).hash())
                .isEqualTo(
                        Worlds.advance(world("materials.lava.glow=false"), 50).hash());
    }

    private static Simulation world(String... settings) {
        return Simulation.start(Worlds.scenario(LAVA, settings));
    }
}
