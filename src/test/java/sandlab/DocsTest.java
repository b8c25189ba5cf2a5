package sandlab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.io.document.ScenarioDocument;
import sandlab.material.Material;
import sandlab.material.Reaction;
import sandlab.rule.Automaton;
import sandlab.scenario.Words;

class DocsTest {
    private final Automaton builtIn = Worlds.of(".").scenario().automaton();

    @Test
    void theTableOfMaterialsIsTheBuiltInData() throws IOException {
        assertThat(table("| Material |"))
                .containsExactlyElementsOf(
                        builtIn.materials().matter().stream().map(this::row).toList());
    }

    @Test
    void theTableOfReactionsIsTheBuiltInData() throws IOException {
        assertThat(table("| `cell` |"))
                .containsExactlyElementsOf(
                        builtIn.reactions().stream().map(this::row).toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"docs/scenarios.md", "docs/materials.md", "docs/bodies.md", "docs/measuring.md", "docs/sweeps.md"
            })
    void theExamplesAreValidScenarios(String page) throws IOException {
        List<String> examples = Pattern.compile("(?s)```json\n(.*?)```")
                .matcher(Files.readString(Path.of(page)))
                .results()
                .map(found -> found.group(1))
                .toList();
        assertThat(examples)
                .isNotEmpty()
                .allSatisfy(example -> ScenarioDocument.parse(page, example).panes());
    }

    private String row(Material material) {
        return row(
                material.name(),
                "`" + material.symbol() + "`",
                Words.of(material.kind()),
                number(material.density()),
                material.canMove() ? number(material.fall() / 256.0) : "",
                material.canMove() ? number(material.slide() / 256.0) : "",
                material.kind().isFluid() ? number(material.flow() / 256.0) : "",
                material.decays() ? material.lifetime() + " → " + name(material.decaysTo()) : "");
    }

    private String row(Reaction reaction) {
        return row(
                name(reaction.cell()),
                name(reaction.meets()),
                Words.of(reaction.where()),
                number(reaction.chance()),
                name(reaction.becomes()),
                reaction.isTwoSided() ? name(reaction.otherBecomes().getAsInt()) : "");
    }

    private static String row(String... cells) {
        return "| " + String.join(" | ", cells) + " |";
    }

    private String name(int id) {
        return builtIn.materials().get(id).name();
    }

    private static String number(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    private static List<String> table(String heading) throws IOException {
        return Files.readAllLines(Path.of("docs/materials.md")).stream()
                .dropWhile(line -> !line.startsWith(heading))
                .skip(2)
                .takeWhile(line -> line.startsWith("|"))
                .toList();
    }
}
