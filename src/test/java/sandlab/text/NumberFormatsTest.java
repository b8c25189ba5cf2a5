package sandlab.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NumberFormatsTest {
    @Test
    void aSpeedIsComparedWithItsRival() {
        assertThat(NumberFormats.speedBeside(350, 100, "naive")).isEqualTo("3.5× faster than naive");
        assertThat(NumberFormats.speedBeside(100, 110, "naive")).isEqualTo("1.1× slower than naive");
        assertThat(NumberFormats.speedBeside(100, 102, "naive")).isEqualTo("about as fast as naive");
    }
}
