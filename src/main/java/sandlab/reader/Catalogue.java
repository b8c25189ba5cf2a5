package sandlab.reader;

import java.util.List;
import sandlab.io.InputFile;
import sandlab.json.Fields;
import sandlab.json.JsonTreeParser;
import sandlab.json.Value;

/** The materials and reactions that every scenario starts with. Their file has the form that users write. */
record Catalogue(List<MaterialDefinition> materials, List<Value> reactions) {
    static final Catalogue DATA = Value.readAll(
            JsonTreeParser.parse("built-in.json", InputFile.resource("io/built-in.json")), Catalogue::read);

    private static Catalogue read(Fields fields) {
        List<MaterialDefinition> materials = fields.object(
                        "materials",
                        all -> all.keys().stream()
                                .flatMap(name ->
                                        all
                                                .object(name, definition -> MaterialDefinition.read(name, definition))
                                                .stream())
                                .toList())
                .orElseThrow();
        return new Catalogue(
                materials,
                fields.optional("reactions", value -> value.list(item -> item)).orElseThrow());
    }
}
