package sandlab.io;

import java.util.ArrayList;
import java.util.List;
import sandlab.material.Chance;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Materials;

/** Reads material definitions. */
final class MaterialReader {
    private static final int MAX_DENSITY = 1_000_000;
    private static final Materials BUILT_IN = Value.readAll(
            JsonTreeParser.parse("built-in.json", TextFile.resource("io/built-in.json")),
            fields -> fields.object("materials", MaterialReader::materials).orElseThrow());

    private MaterialReader() {}

    static Materials builtIn() {
        return BUILT_IN;
    }

    private static Materials materials(Fields fields) {
        List<Material> all = new ArrayList<>();
        for (String name : fields.keys()) {
            fields.object(name, definition -> material(all.size(), name, definition))
                    .ifPresent(all::add);
        }
        return new Materials(all);
    }

    private static Material material(int id, String name, Fields fields) {
        return new Material(
                id,
                name,
                fields.optional("kind", value -> value.choice(List.of(Kind.values())))
                        .orElseThrow(),
                fields.optional("density", value -> value.number(0, MAX_DENSITY))
                        .orElseThrow(),
                fields.optional("color", value -> Integer.decode(value.text())).orElseThrow(),
                fields.optional("symbol", value -> value.text().charAt(0)).orElseThrow(),
                Chance.of(fields.optional("fall", Value::probability).orElse(0.875)),
                Chance.of(fields.optional("slide", Value::probability).orElse(1.0)),
                Chance.of(fields.optional("flow", Value::probability).orElse(1.0)));
    }
}
