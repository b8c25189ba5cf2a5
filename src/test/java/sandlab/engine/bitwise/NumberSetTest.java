package sandlab.engine.bitwise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class NumberSetTest {
    /** The sets have few members, many members, or one range. Only some of the numbers occur in the strip. */
    @Property(tries = 3000, seed = "1")
    void itFindsExactlyTheMembers(@ForAll long seed, @ForAll @IntRange(min = 1, max = 9) int bitCount) {
        var random = new Random(seed);
        int limit = 1 << bitCount;
        boolean[] isMember = new boolean[limit];
        double changes = Math.pow(random.nextDouble(), 3);
        isMember[0] = random.nextBoolean();
        for (int number = 1; number < limit; number++) {
            isMember[number] = isMember[number - 1] ^ random.nextDouble() < changes;
        }
        int[] occurring = random.ints(1 + random.nextInt(6), 0, limit).toArray();
        int ignored = random.nextInt(limit);
        var set = new NumberSet(limit, number -> number != ignored, number -> isMember[number]);

        long[][] bits = new long[bitCount][1];
        long present = 0;
        long expected = 0;
        long matters = 0;
        for (int x = 0; x < Long.SIZE; x++) {
            int number = occurring[x % occurring.length];
            for (int bit = 0; bit < bitCount; bit++) {
                bits[bit][0] |= (long) ((number >> bit) & 1) << x;
            }
            present |= Presence.of(number);
            expected |= isMember[number] ? 1L << x : 0;
            matters |= number != ignored ? 1L << x : 0;
        }
        var row = new Span();
        row.until = 1;
        for (long known : new long[] {present, present | random.nextLong(), Presence.ANY}) {
            assertThat(set.select(bits, bitCount, known, row, new long[1], new long[1])[0] & matters)
                    .isEqualTo(expected & matters);
        }
    }
}
