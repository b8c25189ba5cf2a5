package sandlab.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunningMeanTest {
    /** Each number keeps a share {@code memory} of the one before it. The true mean is 0. */
    @ParameterizedTest
    @CsvSource({"0, 100", "0, 5000", "0.9, 2000", "0.99, 20000", "-0.5, 1000"})
    void twoErrorsHoldTheTrueMeanAboutNineteenTimesInTwenty(double memory, int length) {
        var random = new Random(length);
        int hits = 0;
        for (int series = 0; series < 1000; series++) {
            var mean = new RunningMean(List.of());
            double number = random.nextGaussian() / Math.sqrt(1 - memory * memory);
            for (int i = 0; i < length; i++) {
                number = memory * number + random.nextGaussian();
                mean.add(number);
            }
            hits += Math.abs(mean.mean()) <= 2 * mean.error() ? 1 : 0;
        }
        assertThat(hits).isBetween(920, 980);
    }

    @Test
    void aSeriesThatIsTooShortOrStillDriftsHasNoError() {
        var mean = new RunningMean(List.of());
        IntStream.range(0, 15).forEach(i -> mean.add(i % 2));
        assertThat(mean.error()).isNaN();
        IntStream.range(0, 5000).forEach(mean::add);
        assertThat(mean.error()).isNaN();
    }

    @Test
    void aConstantHasAnErrorOfZero() {
        var mean = new RunningMean(List.of());
        IntStream.range(0, 1000).forEach(i -> mean.add(0.1));
        assertThat(mean.mean()).isCloseTo(0.1, within(1e-15));
        assertThat(mean.error()).isZero();
    }

    @Test
    void aStoredMeanGoesOnWithTheSameBits() {
        var random = new Random(1);
        var whole = new RunningMean(List.of());
        var resumed = new RunningMean(List.of());
        for (int i = 0; i < 700; i++) {
            double number = random.nextDouble();
            whole.add(number);
            resumed = new RunningMean(resumed.toStore());
            resumed.add(number);
            assertThat(List.of(resumed.mean(), resumed.error())).isEqualTo(List.of(whole.mean(), whole.error()));
        }
    }

    /** These series are worth only about three independent numbers. */
    @Test
    void aSeriesThatIsMuchTooShortAlmostNeverGetsAnError() {
        var random = new Random(2);
        int withError = 0;
        for (int series = 0; series < 200; series++) {
            var mean = new RunningMean(List.of());
            double number = 5 * random.nextGaussian();
            for (int i = 0; i < 300; i++) {
                number = 0.98 * number + random.nextGaussian();
                mean.add(number);
            }
            withError += Double.isNaN(mean.error()) ? 0 : 1;
        }
        assertThat(withError).isLessThan(10);
    }
}
