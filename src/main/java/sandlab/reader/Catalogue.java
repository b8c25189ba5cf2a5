package sandlab.reader;

import java.util.List;
import sandlab.json.Fields;
import sandlab.json.Json;
import sandlab.json.Value;

/** The built-in materials and reactions of one scenario version. They are written in the same JSON as in a scenario. */
public final class Catalogue {
    final List<MaterialDefinition> materials;
    final List<Value> reactions;

    private Catalogue(Fields fields) {
        materials = fields.object(
                        "materials",
                        all -> all.each((name, value) -> value.object(own -> MaterialDefinition.read(name, own))))
                .orElseThrow();
        reactions =
                fields.optional("reactions", value -> value.list(item -> item)).orElseThrow();
    }

    public static Catalogue read(Json tree) {
        return Value.readAll(tree, Catalogue::new);
    }
}
