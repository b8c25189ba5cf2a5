package sandlab.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiceTest {
    private static final int STRIPS = 4000;
    private static final double COINS = STRIPS * 64.0;

    private final Dice dice = new Dice(7, 3);

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 37, 128, 224, 255, 256})
    void coinsComeUpWithTheirChance(int chance) {
        double p = chance / 256.0;
        assertThat(share(y -> Dice.coins(dice.stripHash(0, y), Purpose.FALL, chance)))
                .isCloseTo(p, within(4 * Math.sqrt(p * (1 - p) / COINS)));
    }

    @Test
    void purposesStepsSeedsAndNeighboursAreUnrelated() {
        IntToLongFunction side = y -> Dice.fairCoins(dice.stripHash(0, y), Purpose.SIDE);
        List<IntToLongFunction> others = new ArrayList<>(List.of(
                y -> Dice.fairCoins(new Dice(7, 4).stripHash(0, y), Purpose.SIDE),
                y -> Dice.fairCoins(new Dice(8, 3).stripHash(0, y), Purpose.SIDE),
                y -> Dice.fairCoins(dice.stripHash(64, y), Purpose.SIDE),
                y -> side.applyAsLong(y + 1),
                y -> Long.rotateLeft(side.applyAsLong(y), 1),
                y -> Long.rotateLeft(side.applyAsLong(y), 32)));
        EnumSet.complementOf(EnumSet.of(Purpose.SIDE))
                .forEach(purpose -> others.add(y -> Dice.fairCoins(dice.stripHash(0, y), purpose)));
        for (IntToLongFunction other : others) {
            assertThat(share(y -> side.applyAsLong(y) ^ other.applyAsLong(y))).isCloseTo(0.5, within(0.006));
        }
    }

    @Test
    void noColumnOfAStripIsBiased() {
        for (int x = 0; x < 64; x++) {
            long column = 1L << x;
            assertThat(64 * share(y -> Dice.coins(dice.stripHash(0, y), Purpose.FALL, 224) & column))
                    .isCloseTo(0.875, within(0.022));
        }
    }

    @Test
    void rollsServeChancesFinerThanACoin() {
        long hits = IntStream.range(0, 1_000_000)
                .filter(i -> dice.happens(Purpose.EMIT, 0.001, 0, i % 1000, i / 1000))
                .count();
        assertThat(hits).isBetween(880L, 1120L);
    }

    private static double share(IntToLongFunction coinsOfRow) {
        return IntStream.range(0, STRIPS)
                        .map(y -> Long.bitCount(coinsOfRow.applyAsLong(y)))
                        .sum()
                / COINS;
    }
}
