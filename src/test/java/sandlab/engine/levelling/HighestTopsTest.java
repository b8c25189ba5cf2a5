package sandlab.engine.levelling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import sandlab.grid.BitGrid;
import sandlab.grid.Heading;
import sandlab.grid.LongList;
import sandlab.grid.Strips;

class HighestTopsTest {
    @Property(tries = 300, seed = "1")
    void theyAreTheStartOfTheSortedList(@ForAll long seed, @ForAll @IntRange(min = 1, max = 200) int wanted) {
        var random = new Random(seed);
        int aboveLevel = 20;
        var filled = new BitGrid(2 * Strips.LENGTH, 30);
        IntStream.range(0, 30).forEach(y -> filled.setStrip(1, y, random.nextLong()));
        var tops = new RimPieces();
        tops.clearGroup(0);
        List<Long> all = new ArrayList<>();
        for (int y = random.nextInt(20); y >= 0; y--) {
            long cells = random.nextLong() & random.nextLong() & (-1L << random.nextInt(64));
            int level = random.nextInt(aboveLevel + 2);
            tops.add(0, Strips.LENGTH, y, cells, Heading.NONE, level);
            for (long rest = level < aboveLevel ? cells : 0; rest != 0; rest &= rest - 1) {
                int x = Strips.LENGTH + Strips.first(rest);
                for (int depth = 0;
                        level + depth * RimCell.LEVELS_PER_ROW < aboveLevel && (depth == 0 || filled.get(x, y + depth));
                        depth++) {
                    long top = RimCell.of(x, y + depth, Heading.NONE, level + depth * RimCell.LEVELS_PER_ROW);
                    all.add(RimCell.withRandomBits(top, RimCell.randomFor(top, seed)));
                }
            }
        }
        LongList found = new HighestTops().find(filled, tops, 0, aboveLevel, wanted, seed);
        assertThat(IntStream.range(0, found.size()).mapToObj(found::get).toList())
                .isEqualTo(all.stream().sorted().limit(wanted).toList());
    }
}
