package sandlab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sandlab.document.ScenarioDocument;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.material.Reaction;
import sandlab.material.Thermal;
import sandlab.rule.Automaton;
import sandlab.sim.Simulation;
import sandlab.text.EnumNames;

class DocsTest {
    private final Automaton builtIn = Worlds.of(".").scenario().automaton();

    @Test
    void theTableOfMaterialsIsTheBuiltInData() throws IOException {
        assertThat(table("materials", "| Material |"))
                .containsExactlyElementsOf(
                        builtIn.materials().nonEmpty().stream().map(this::row).toList());
    }

    @Test
    void theTableOfHeatIsTheBuiltInData() throws IOException {
        Materials warm = Worlds.of(".", "world.temperature=20").scenario().materials();
        assertThat(table("heat", "| Material |"))
                .containsExactlyElementsOf(
                        warm.nonEmpty().stream().map(this::heatRow).toList());
    }

    @Test
    void theTableOfReactionsIsTheBuiltInData() throws IOException {
        assertThat(table("materials", "| `cell` |"))
                .containsExactlyElementsOf(
                        builtIn.reactions().stream().map(this::row).toList());
    }

    @Test
    void theExamplesAreScenariosThatRun() {
        List<String> examples =
                Manual.pages().flatMap(page -> Manual.blocks(page, "json")).toList();

        assertThat(examples).hasSizeGreaterThan(5).allSatisfy(example -> {
            ScenarioDocument document = ScenarioDocument.parse("example.json", example);
            document.panes();
            Worlds.assertLedgerBalances(Worlds.advance(Simulation.start(document.scenario()), 250));
        });
    }

    @Test
    void theWorkedExampleEndsAsItsPicturesShow() {
        String example =
                Manual.blocks(Path.of("docs/rules.md"), "json").findFirst().orElseThrow();
        var run =
                Simulation.start(ScenarioDocument.parse("example.json", example).scenario());
        assertThat(Worlds.picture(Worlds.advance(run, 1))).isEqualTo(".s..s...s\n##s##s###\n");
    }

    /** A link such as [`ChunkMap.beginStep`](…/ChunkMap.java) must name a member of the file that it leads to. */
    @Test
    void everyLinkToTheSourceNamesSomethingThatIsThere() {
        Pattern link = Pattern.compile("\\[`(\\w+)\\.(\\w+)`]\\(([^)]*\\.java)\\)");
        assertThat(Manual.pages()
                        .flatMap(page -> link.matcher(Manual.text(page)).results()))
                .isNotEmpty()
                .allSatisfy(found -> {
                    assertThat(found.group(3)).endsWith("/" + found.group(1) + ".java");
                    assertThat(Manual.text(Path.of("docs", found.group(3))))
                            .containsPattern("[\\w>] " + found.group(2) + "( =|\\()");
                });
    }

    @Test
    void everyLinkLeadsSomewhere() {
        assertThat(Manual.pages())
                .allSatisfy(page -> Pattern.compile("]\\((?!https:)([^)#]*)#?([^)]*)\\)")
                        .matcher(Manual.text(page))
                        .results()
                        .forEach(link -> {
                            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                            assertThat(target).exists();
                            if (!link.group(2).isEmpty()) {
                                assertThat(anchors(target)).as(link.group()).contains(link.group(2));
                            }
                        }));
    }

    /** Without a blank line, GitHub shows the paragraph as one more row. */
    @Test
    void noParagraphTouchesTheTableBeforeIt() throws IOException {
        try (Stream<Path> pages = Files.list(Path.of("docs"))) {
            for (Path page :
                    pages.filter(file -> file.toString().endsWith(".md")).toList()) {
                assertThat(Files.readString(page)).as("%s", page).doesNotContainPattern("(?m)^\\|.*\\R[^|\\r\\n]");
            }
        }
    }

    @Test
    void theReadmeListsEveryPage() {
        assertThat(Manual.text(Path.of("README.md")))
                .contains(Manual.pages()
                        .skip(1)
                        .map(page -> "(docs/" + page.getFileName() + ")")
                        .toList());
    }

    private static Stream<String> anchors(Path page) {
        return Manual.text(page)
                .lines()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.replaceAll("^#+ |[^\\w -]", "")
                        .toLowerCase(Locale.ROOT)
                        .replace(' ', '-'));
    }

    private String row(Material material) {
        return row(
                material.name(),
                "`" + material.symbol() + "`",
                EnumNames.of(material.kind()),
                number(material.density()),
                material.canMove() ? number(material.fall()) : "",
                material.canMove() ? number(material.slide()) : "",
                material.kind().isFluid() ? number(material.flow()) : "",
                material.kind() == Kind.POWDER && material.slide() > 0
                        ? number(material.repose().degrees())
                        : "",
                material.decays() ? material.lifetime() + " → " + name(material.decaysTo()) : "");
    }

    private String row(Reaction reaction) {
        return row(
                name(reaction.cell()),
                name(reaction.meets()),
                EnumNames.of(reaction.where()),
                number(reaction.chance()),
                name(reaction.becomes()),
                reaction.isTwoSided() ? name(reaction.otherBecomes().getAsInt()) : "",
                reaction.blast() > 0 ? number(reaction.blast()) : "");
    }

    private String heatRow(Material material) {
        Thermal thermal = material.thermal();
        Function<Thermal.Change, String> change = one -> number(one.temperature()) + " → " + name(one.becomes())
                + (one.latent() > 0 ? " (" + number(one.latent()) + ")" : "");
        return row(
                material.name(),
                thermal.temperature().isPresent()
                        ? number(thermal.temperature().getAsDouble()) + (thermal.thermostat() ? ", held" : "")
                        : "",
                number(thermal.capacity()),
                number(thermal.conductivity()),
                thermal.below().map(change).orElse(""),
                thermal.above().map(change).orElse(""));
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

    private static List<String> table(String page, String heading) throws IOException {
        return Files.readAllLines(Path.of("docs", page + ".md")).stream()
                .dropWhile(line -> !line.startsWith(heading))
                .skip(2)
                .takeWhile(line -> line.startsWith("|"))
                .toList();
    }
}
