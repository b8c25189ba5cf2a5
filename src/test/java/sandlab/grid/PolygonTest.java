package sandlab.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.AbstractList;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class PolygonTest {
    /** Corners on quarters of cells often lie exactly on a cell's centre. The outlines cross themselves. */
    @Property(tries = 500, seed = "3", shrinking = ShrinkingMode.OFF)
    void theCellsInAnAreaAreThoseThatItContains(@ForAll long seed) {
        var random = new Random(seed);
        DoubleSupplier coordinate =
                random.nextBoolean() ? () -> random.nextInt(400) / 4.0 - 10 : () -> 100 * random.nextDouble() - 10;
        var polygon = new Polygon(Stream.generate(() -> new Vec(coordinate.getAsDouble(), coordinate.getAsDouble()))
                .limit(3 + random.nextInt(20))
                .toList());
        var area = new Rect(random.nextInt(30) - 5, random.nextInt(30) - 5, random.nextInt(90), random.nextInt(90));
        assertThat(new Region(polygon, area).runs())
                .isEqualTo(Region.where(area, polygon::contains).runs());
    }

    @Test
    void aCornerIsReadAFewTimesAndNotOnceForEachCell() {
        int count = 10_000;
        int[] reads = {0};
        var circle = new Polygon(new AbstractList<>() {
            @Override
            public Vec get(int i) {
                reads[0]++;
                return new Vec(
                        50 + 50 * Math.cos(2 * Math.PI * i / count), 50 + 50 * Math.sin(2 * Math.PI * i / count));
            }

            @Override
            public int size() {
                return count;
            }
        });
        assertThat(new Region(circle, new Rect(0, 0, 100, 100)).runs()).hasSize(100);
        assertThat(reads[0]).isLessThan(10 * count);
    }
}
