package sandlab.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import sandlab.Worlds;
import sandlab.grid.Rect;
import sandlab.text.InputException;
import sandlab.text.Problem;
import sandlab.workspace.Work;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The reader lists its choices when it meets a word that is like none of them. The schema must offer just those. */
class SchemaTest {
    private static final String NONSENSE = "qqqqqqqqqqqqqqqqqqqqqqqqqqqq";
    private static final JsonMapper JSON = new JsonMapper();
    private static final JsonNode ROOT = JSON.readTree(ScenarioDocument.schema());
    private static final SchemaRegistry REGISTRY =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);

    private final JsonNode example = JSON.readTree(getClass().getResourceAsStream("every-object.json"));
    private final Set<JsonNode> seen = new HashSet<>();

    @Test
    void itAcceptsWhatIsShippedAndRefusesMistakes() {
        Schema schema = REGISTRY.getSchema(ScenarioDocument.schema());
        assertThat(Shipped.all())
                .allSatisfy(
                        shipped -> assertThat(schema.validate(shipped.document().text(), InputFormat.JSON))
                                .isEmpty());
        for (String mistake :
                List.of("world.widht=9", "engine.mode=fast", "paint.0.fill=2", "world=null", "probes.0.measure=flux")) {
            assertThat(schema.validate(
                            ScenarioDocument.parse("a", example.toString())
                                    .with(Worlds.settings(mistake))
                                    .text(),
                            InputFormat.JSON))
                    .as(mistake)
                    .isNotEmpty();
        }
    }

    @Test
    void itAcceptsWhatIsSaved() {
        Work work = Work.open(ScenarioDocument.open("crates")).paint(9, "sand", new Rect(0, 0, 2, 2));
        ScenarioDocument checkpoint =
                work.saved().withCheckpoint(work.workspace().playhead().timelineAfterSeek());
        ScenarioDocument migrated = ScenarioDocument.read(
                Path.of("src/test/resources/sandlab/stored/version-1/own-materials-and-array.json"));
        for (ScenarioDocument document : List.of(work.saved(), checkpoint, migrated.withFilesEmbedded())) {
            assertThat(REGISTRY.getSchema(ScenarioDocument.schema())
                            .validate(document.text().replaceAll("(?m)^//.*", ""), InputFormat.JSON))
                    .isEmpty();
        }
    }

    @Test
    void itHasExactlyTheReadersKeysAndWords() {
        ScenarioDocument.parse("every-object.json", example.toString()).panes();
        compare("", example, ROOT);
        assertThat(ROOT.findParents("properties"))
                .as("objects that the example has")
                .allMatch(object -> seen.contains(object.get("properties")));
    }

    private void compare(String path, JsonNode value, JsonNode given) {
        JsonNode schema = branchFor(value, given);
        String prefix = path.isEmpty() ? "" : path + ".";
        if (schema.has("properties")) {
            seen.add(schema.get("properties"));
            assertThat(choices(prefix + NONSENSE + "=1"))
                    .as(path)
                    .containsExactlyInAnyOrderElementsOf(
                            schema.get("properties").propertyNames());
        } else if (schema.has("enum") && !path.endsWith("measure")) {
            assertThat(choices(path + "=" + NONSENSE))
                    .as(path)
                    .containsExactlyInAnyOrderElementsOf(schema.get("enum")
                            .valueStream()
                            .map(JsonNode::asString)
                            .toList());
        }
        value.properties()
                .forEach(member -> compare(
                        prefix + member.getKey(),
                        member.getValue(),
                        schema.path("properties").has(member.getKey())
                                ? schema.get("properties").get(member.getKey())
                                : schema.path("additionalProperties")));
        for (int i = 0; value.isArray() && i < value.size(); i++) {
            compare(prefix + i, value.get(i), schema.path("items"));
        }
    }

    private static JsonNode branchFor(JsonNode value, JsonNode schema) {
        if (schema.has("$ref")) {
            return branchFor(value, ROOT.at(schema.get("$ref").asString().substring(1)));
        }
        return schema.path("anyOf")
                .valueStream()
                .filter(branch -> REGISTRY.getSchema(((ObjectNode) branch.deepCopy()).set("$defs", ROOT.get("$defs")))
                        .validate(value)
                        .isEmpty())
                .findFirst()
                .map(branch -> branchFor(value, branch))
                .orElse(schema);
    }

    /** The keys that would make paint of another kind are known, but belong to another branch. */
    private List<String> choices(String setting) {
        String message = catchThrowableOfType(
                        InputException.class,
                        () -> ScenarioDocument.parse("a", example.toString())
                                .with(Worlds.settings(setting))
                                .scenario())
                .problems()
                .stream()
                .map(Problem::message)
                .filter(text -> text.contains(NONSENSE))
                .findFirst()
                .orElseThrow();
        List<String> others = Map.of(
                        "paint.0",
                        List.of("rows", "image", "array", "pattern"),
                        "paint.1",
                        List.of("image", "array", "pattern"),
                        "paint.2",
                        List.of("array", "pattern"),
                        "paint.3",
                        List.of("array"),
                        "paint.4",
                        List.of("pattern"))
                .getOrDefault(StringUtils.left(setting, "paint.0".length()), List.of());
        return Stream.of(message.replaceFirst(".*the choices are ", "").split(", "))
                .filter(word -> !others.contains(word))
                .toList();
    }
}
