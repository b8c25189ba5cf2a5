package sandlab.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.Worlds;
import sandlab.sim.Simulation;

/**
 * Holds the coins to what independent coins would do. Each test makes up to a million comparisons. With sound coins,
 * the chance that even one of them is off by {@link #LIMIT} standard deviations is about 1 in 500.
 */
class DiceTest {
    private static final double LIMIT = 6;
    private static final int TOSSES = 1 << 15;

    /** One cell's coin in each of {@link #TOSSES} tosses, as bits. */
    private record Series(long[] bits, double chance) {}

    /** Where and when the coins of a strip are tossed. */
    private record Place(long seed, int step, int x, int y) {
        /** The tosses go through a block of seeds, steps, strips and rows. No two places of it are neighbours. */
        static Place of(int toss) {
            return new Place(3L * (toss & 7), 3 * (toss >> 3 & 31), 192 * (toss >> 8 & 3), 3 * (toss >> 10));
        }

        Place plus(Place offset) {
            return new Place(seed + offset.seed, step + offset.step, x + offset.x, y + offset.y);
        }

        long coins(Purpose purpose, int chance) {
            var dice = new Dice(seed, step);
            return dice.coins(dice.stripHash(x, y), purpose, chance / 256.0);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 37, 128, 192, 224, 243})
    void everyPairOfColumnsIsIndependent(int chance) {
        assertThat(worstPairOfColumns(chance)).isLessThan(LIMIT);
    }

    @ParameterizedTest
    @ValueSource(ints = {37, 128, 224})
    void everyPairOfPurposesIsIndependentInEveryPairOfColumns(int chance) {
        List<List<Series>> purposes = new ArrayList<>();
        for (Purpose purpose : Purpose.values()) {
            purposes.add(columns(chance, toss -> Place.of(toss).coins(purpose, chance)));
        }
        assertThat(worstPair(purposes.stream().flatMap(List::stream).toList())).isLessThan(LIMIT);
    }

    @ParameterizedTest
    @ValueSource(ints = {37, 128, 224})
    void neighbouringRowsStripsStepsAndSeedsAreIndependentInEveryPairOfColumns(int chance) {
        List<Series> all = new ArrayList<>();
        for (Place offset : List.of(
                new Place(0, 0, 0, 0),
                new Place(0, 0, 0, 1),
                new Place(0, 0, 0, 2),
                new Place(0, 0, 64, 0),
                new Place(0, 0, 64, 1),
                new Place(0, 1, 0, 0),
                new Place(0, 1, 0, 1),
                new Place(0, 2, 0, 0),
                new Place(1, 0, 0, 0),
                new Place(1, 1, 0, 0),
                new Place(2, 0, 0, 0))) {
            all.addAll(columns(chance, toss -> Place.of(toss).plus(offset).coins(Purpose.FALL, chance)));
        }
        assertThat(worstPair(all)).isLessThan(LIMIT);
    }

    /** Fair coins can be independent in pairs and yet related in fours.  */
    @Test
    void whetherTwoColumnsAgreeIsIndependentBetweenPurposes() {
        assertThat(worstAgreementBetweenPurposes()).isLessThan(LIMIT);
    }

    /** In these coins, column 32 copies column 0 in every second toss. */
    @Test
    void theseTestsFindCoinsThatAreRelated() {
        List<Series> related = columns(224, toss -> {
            long coins = Place.of(toss).coins(Purpose.FALL, 224);
            return toss % 2 == 0 ? coins : coins & ~(1L << 32) | (coins & 1) << 32;
        });
        assertThat(worstPair(related)).isGreaterThan(LIMIT);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 37, 128, 224, 255, 256})
    void everyColumnComesUpWithItsChance(int chance) {
        double p = chance / 256.0;
        for (Series column : columns(chance, toss -> Place.of(toss).coins(Purpose.FALL, chance))) {
            assertThat((double) both(column, column))
                    .isCloseTo(p * TOSSES, within(5 * Math.sqrt(p * (1 - p) * TOSSES)));
        }
    }

    @Test
    void theRollsOfNeighbouringCellsAndStreamsAreIndependent() {
        List<Series> all = new ArrayList<>();
        for (int stream = 0; stream < 3; stream++) {
            int number = stream;
            all.addAll(columns(64, toss -> {
                Place place = Place.of(toss);
                var dice = new Dice(place.seed, place.step);
                return IntStream.range(0, Strips.LENGTH)
                        .filter(x -> dice.happens(Purpose.REACT, 0.25, number, place.x + x, place.y))
                        .mapToLong(x -> 1L << x)
                        .sum();
            }));
        }
        assertThat(worstPair(all)).isLessThan(LIMIT);
    }

    @Test
    void rollsServeChancesFinerThanACoin() {
        var dice = new Dice(7, 3);
        long hits = IntStream.range(0, 1_000_000)
                .filter(i -> dice.happens(Purpose.EMIT, 0.001, 0, i % 1000, i / 1000))
                .count();
        assertThat(hits).isBetween(880L, 1120L);
    }

    /** Each grain waits with a chance of 1/8, so both should wait in 1/64 of the steps. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void twoGrainsThirtyTwoColumnsApartWaitTogetherOnlyByChanceInAFileOfAnyVersion(int version) {
        assertThat(stepsInWhichBothWait(version)).isCloseTo(312, within(55));
    }

    private static int stepsInWhichBothWait(int version) {
        var run = Simulation.start(Worlds.scenario("'version': " + version + ", " + """
                'world': {'width': 64, 'height': 2}, 'sinks': [{'rect': [0, 1, 64, 1]}],
                'emitters': [{'material': 'sand', 'rect': [0, 0, 1, 1]}, {'material': 'sand', 'rect': [32, 0, 1, 1]}]
                """));
        int steps = 0;
        while (run.step() < 20_000) {
            run.advance();
            steps += Worlds.count(run, "sand", new Rect(0, 0, 64, 1)) / 2;
        }
        return steps;
    }

    private static double worstPairOfColumns(int chance) {
        return worstPair(columns(chance, toss -> Place.of(toss).coins(Purpose.FALL, chance)));
    }

    private static double worstAgreementBetweenPurposes() {
        double worst = 0;
        for (int distance = 1; distance <= 32; distance++) {
            List<Series> side = agreements(Purpose.SIDE, distance);
            List<Series> claim = agreements(Purpose.CLAIM, distance);
            for (int x = 0; x < Strips.LENGTH; x++) {
                worst = Math.max(worst, deviations(side.get(x), claim.get(x)));
            }
        }
        return worst;
    }

    private static List<Series> agreements(Purpose purpose, int distance) {
        return columns(128, toss -> {
            long coins = Place.of(toss).coins(purpose, 128);
            return ~(coins ^ Long.rotateRight(coins, distance));
        });
    }

    /** Turns the coins of a strip in each toss into one series for each column. */
    private static List<Series> columns(int chance, IntToLongFunction coinsOfToss) {
        long[][] bits = new long[Strips.LENGTH][TOSSES / Long.SIZE];
        for (int toss = 0; toss < TOSSES; toss++) {
            long coins = coinsOfToss.applyAsLong(toss);
            for (int x = 0; x < Strips.LENGTH; x++) {
                bits[x][toss / Long.SIZE] |= (coins >>> x & 1) << toss;
            }
        }
        return IntStream.range(0, Strips.LENGTH)
                .mapToObj(x -> new Series(bits[x], chance / 256.0))
                .toList();
    }

    private static double worstPair(List<Series> all) {
        double worst = 0;
        for (int i = 0; i < all.size(); i++) {
            for (int j = 0; j < i; j++) {
                worst = Math.max(worst, deviations(all.get(i), all.get(j)));
            }
        }
        return worst;
    }

    /** By how many standard deviations the number of tosses in which both coins said yes misses its expected value. */
    private static double deviations(Series one, Series other) {
        double p = one.chance * other.chance;
        return Math.abs(both(one, other) - p * TOSSES) / Math.sqrt(p * (1 - p) * TOSSES);
    }

    private static int both(Series one, Series other) {
        int count = 0;
        for (int i = 0; i < one.bits.length; i++) {
            count += Long.bitCount(one.bits[i] & other.bits[i]);
        }
        return count;
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.002, 0.3, 0.999, 1})
    void aStripOfFineCoinsAgreesWithTheCoinOfEachCell(double probability) {
        for (int step = 0; step < 200; step++) {
            var dice = new Dice(5, step);
            long expected = 0;
            for (int x = 64; x < 128; x += 3) {
                expected |= dice.happensTo(1L << x, Purpose.LEVEL, probability, 2, x, 7);
            }
            assertThat(dice.happensTo(0x9249249249249249L, Purpose.LEVEL, probability, 2, 64, 7))
                    .isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.002, 0.3, 0.999, 1})
    void aStripOfFineCoinsHasTheRightChance(double probability) {
        var dice = new Dice(5, 0);
        int yes = IntStream.range(0, 10_000)
                .map(y -> Long.bitCount(dice.happensTo(-1L, Purpose.EMIT, probability, 2, 64, y)))
                .sum();
        double deviation = Math.sqrt(640_000 * probability * (1 - probability));
        assertThat((double) yes).isCloseTo(640_000 * probability, within(4 * deviation));
    }
}
