package sandlab.ui.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FoldedTextTest {
    @Test
    void longDataIsFoldedAndEveryLineGetsItsOwnEndBack() {
        String state = ("\"" + "a+/9".repeat(25) + "\",\r\n  ").repeat(20_000) + "\"AA==\"";
        String text = "{\r\n\"a\": 1,\n\"image\": \"data:image/png;base64," + "A".repeat(9000) + "\",\r\"state\": [\n  "
                + state + "\n]}\r\n";
        var folded = new FoldedText(text);
        assertThat(folded.shown()).isEqualTo("""
                {
                "a": 1,
                "image": "‹folded 1: 9 kB of image›",
                "state": [
                  "‹folded 2: 2,140 kB of cells›"
                ]}
                """);
        assertThat(folded.unfold(folded.shown().replace("\"a\": 1", "\"a\": 2")))
                .isEqualTo(text.replace("\"a\": 1", "\"a\": 2"));
        assertThat(folded.unfold(folded.shown().replace("\"image\"", "// $1\n\"image\"")))
                .isEqualTo(text.replace("\"image\"", "// $1\r\n\"image\""));
        assertThat(folded.unfoldInLine(folded.shown())).hasLineCount(6).contains("\"AA==\"");
    }

    @Test
    void aLongPatternIsFoldedAndAShortOneIsNot() {
        String lines = "\"#C \\\"quoted\\\"\",\n" + "\"bo$2bo$3o$\",\n".repeat(50_000) + "\"!\"";
        String text = "[{\"pattern\": [\n" + lines + "]}, {\"pattern\": [\"3o!\"]}]";

        var folded = new FoldedText(text);

        assertThat(folded.shown())
                .isEqualTo("[{\"pattern\": [\n\"‹folded 1: 700 kB of cells›\"]}, {\"pattern\": [\"3o!\"]}]");
        assertThat(folded.unfold(folded.shown())).isEqualTo(text);
    }
}
