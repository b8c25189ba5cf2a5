package sandlab.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.InflaterInputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.RandomHeat;
import sandlab.RandomValues;
import sandlab.Worlds;
import sandlab.body.BodyWorlds;
import sandlab.document.ScenarioDocument;
import sandlab.engine.Mode;
import sandlab.scenario.Edit;
import sandlab.text.EnumNames;
import sandlab.text.InputException;

class CheckpointTest {
    private static final ScenarioDocument DOCUMENT = Worlds.document(BodyWorlds.random(9));

    @ParameterizedTest
    @ValueSource(ints = {0, 137, 256, 300})
    void itCarriesOnToTheSameHashInAnyMode(int savedAt) {
        List<Edit> edits = IntStream.range(0, 500)
                .boxed()
                .flatMap(step -> TimelineTest.actAt(step).map(action -> new Edit(step, action)).stream())
                .toList();
        var timeline = new Timeline(DOCUMENT.scenario(), edits, 1 << 24);
        timeline.goTo(savedAt);
        String hashThen = timeline.run().hash();
        ScenarioDocument merged = DOCUMENT.withEvents(edits, DOCUMENT.scenario().materials());
        String text = merged.withCheckpoint(timeline).text();
        timeline.goTo(500);

        assertThat(merged.scenario().events()).endsWith(edits.toArray(Edit[]::new));
        for (Mode mode : Mode.values()) {
            var reopened = Simulation.start(ScenarioDocument.parse("saved.json", text)
                    .with(Worlds.settings("engine.mode=" + EnumNames.of(mode)))
                    .scenario());
            assertThat(reopened.hash()).isEqualTo(hashThen);
            assertThat(Worlds.advance(reopened, 500 - savedAt).hash())
                    .isEqualTo(timeline.run().hash());
            Worlds.assertLedgerBalances(reopened);
        }
    }

    @Test
    void materialsGoByNameAndAWorldAtRestStaysSo() {
        String world =
                "'world': {'width': 9, 'height': 9}, 'paint': [{'material': 'grit', 'rect': [2, 2, 3, 3]}], 'materials': {%s'grit': {'like': 'sand'}}";
        ScenarioDocument document = Worlds.document(world.formatted(""));
        var timeline = new Timeline(document.scenario(), List.of(), 0);
        Worlds.settle(timeline.run(), 99);
        String shifted = document.withCheckpoint(timeline)
                .text()
                .replace("\"materials\": {", "\"materials\": {\"slush\": {\"like\": \"water\"}, ");
        var reopened =
                Simulation.start(ScenarioDocument.parse("saved.json", shifted).scenario());
        assertThat(reopened.scenario().materials().named("slush")).isPresent();
        assertThat(reopened.hash()).isEqualTo(timeline.run().hash());
        assertThat(reopened.isAtRest()).isTrue();
    }

    @Test
    void everyCutAndEveryChangedLetterOfTheStateIsCaught() {
        String text = saved();
        assertThat(stateBytes(text)).isNotEmpty();
        for (int length = 1; length < text.length() - 2; length += 97) {
            assertRefused(text.substring(0, length), "saved.json:");
        }
        assertRefused(text.substring(0, text.length() - 200), "the file is cut short");
        for (int at = text.indexOf("\"state\"") + 25; at < text.length() - 130; at += 53) {
            String changed = text.substring(0, at) + (char) (text.charAt(at) ^ ' ') + text.substring(at + 1);
            // Compressed data can spell the same bytes in several ways. Another spelling is no damage.
            if (Character.isLetter(text.charAt(at)) && !Arrays.equals(stateBytes(changed), stateBytes(text))) {
                assertRefused(changed, "checkpoint.state: the saved state is damaged");
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        checkpoint.version=3   | reads checkpoints up to version 2, not 3
        world.width=151        | the state was saved in a world of 150 by 120
        bodies.5.name=stranger | the state holds the body "b5"
        checkpoint.step=3      | the saved state is from step 256
        """)
    void oneThatDoesNotFitSaysWhy(String setting, String message) {
        assertThatThrownBy(() -> ScenarioDocument.parse("saved.json", saved())
                        .with(Worlds.settings(setting))
                        .scenario())
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    private static String saved() {
        var timeline = new Timeline(DOCUMENT.scenario(), List.of(), 0);
        timeline.goTo(256);
        return DOCUMENT.withCheckpoint(timeline).text();
    }

    private static void assertRefused(String text, String message) {
        assertThatThrownBy(() -> ScenarioDocument.parse("saved.json", text).scenario())
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    private static byte[] stateBytes(String text) {
        String base64 = StringUtils.substringBetween(text.substring(text.indexOf("\"state\"")), "[", "]");
        try (var in = new InflaterInputStream(
                new ByteArrayInputStream(Base64.getMimeDecoder().decode(base64)))) {
            return in.readAllBytes();
        } catch (IOException damaged) {
            return new byte[0];
        }
    }

    @Property(tries = 25, seed = "4", shrinking = ShrinkingMode.OFF)
    void aWorldWithValuesOrHeatGoesOnFromItsCheckpoint(@ForAll long seed) {
        ScenarioDocument document =
                Worlds.document(seed % 2 == 0 ? RandomValues.members(seed) : RandomHeat.members(seed));
        try (var timeline = new Timeline(document.scenario(), List.of(), 0)) {
            timeline.goTo(12);
            String saved = document.withCheckpoint(timeline).text();
            timeline.goTo(24);
            try (var resumed =
                    Simulation.start(ScenarioDocument.parse("saved.json", saved).scenario())) {
                assertThat(Worlds.advance(resumed, 12).hash())
                        .isEqualTo(timeline.run().hash());
            }
        }
    }
}
