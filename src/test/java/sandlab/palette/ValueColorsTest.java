package sandlab.palette;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import sandlab.Worlds;
import sandlab.material.CellValue;

class ValueColorsTest {
    /** CIELAB is another measure of what the eye sees than the one in which the maps are made. */
    private static double lightness(int rgb) {
        IntToDoubleFunction linear = shift -> Math.pow(((rgb >> shift & 0xff) / 255.0 + 0.055) / 1.055, 2.4);
        return 116
                        * Math.cbrt(0.2126 * linear.applyAsDouble(16)
                                + 0.7152 * linear.applyAsDouble(8)
                                + 0.0722 * linear.applyAsDouble(0))
                - 16;
    }

    @ParameterizedTest
    @EnumSource
    void equalStepsOfAMapChangeTheLightnessAboutEqually(CellValue.Colors name) {
        ColorMap map = ColorMap.of(name);
        DoubleSummaryStatistics steps = IntStream.range(0, 8)
                .mapToDouble(i -> (name == CellValue.Colors.SIGNED && i < 4 ? -1 : 1)
                        * (lightness(map.at((i + 1) / 8f)) - lightness(map.at(i / 8f))))
                .summaryStatistics();
        assertThat(steps.getMin()).isGreaterThan(0.6 * steps.getMax());
    }

    @ParameterizedTest
    @CsvSource({
        "LEAF, 0, 0.37, 0, 0.5",
        "LEAF, 0, 0, 0, 1",
        "LEAF, -3, 14, -5, 20",
        "LEAF, 1001, 1004, 1000, 1004",
        "SIGNED, -3, 14, -20, 20"
    })
    void aRangeIsRoundAndHoldsTheNumbers(CellValue.Colors colors, double low, double high, double from, double to) {
        var value = new CellValue(0, "u", 0, false, new CellValue.Look(colors, Optional.empty(), Optional.empty()));
        assertThat(ValueColors.of(value, Worlds.of(".").scenario().materials(), () -> new CellValue.Range(low, high))
                        .range())
                .isEqualTo(new CellValue.Range(from, to));
    }

    @Test
    void aValueThatMovesColoursOnlyGrains() {
        var run = Worlds.of("s.", "values={\"a\": {\"moves\": true}, \"b\": {\"initial\": 1}}");
        ColorMap map = ColorMap.of(CellValue.Colors.LEAF);
        assertThat(Picture.of(run, 1, "a").pixels())
                .containsExactly(map.at(0), Picture.of(run).pixels()[1]);
        assertThat(Picture.of(run, 1, "b").pixels()[1]).isEqualTo(map.at(1));
    }
}
