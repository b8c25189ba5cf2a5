package sandlab.json;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sandlab.Worlds;

class JsonTreeParserTest {
    @Test
    void aFileWhoseValuesWouldNotFitInMemoryIsRefusedBeforeItsTreeIsBuilt() {
        String text = "[" + "0,".repeat(9_999_000) + "0]";
        JsonTreeParser.checkSize("big.json", text, 4L << 30);
        assertThat(Worlds.problems(() -> JsonTreeParser.checkSize("big.json", text, 1L << 30)))
                .singleElement()
                .asString()
                .contains("big.json: this file has 9,999,002 values", "do not fit in the 1024 MB", "-Xmx8g");
    }

    @Test
    void noMemoryIsEnoughForMoreThanTenMillionValues() {
        assertThat(Worlds.problems(() -> JsonTreeParser.parse("big.json", "[" + "0,".repeat(9_999_999) + "0]")))
                .singleElement()
                .asString()
                .contains("10,000,001 values", "10,000,000 values at most");
    }
}
