package sandlab.experiment.sweep;

import java.nio.file.Path;
import sandlab.io.InputFile;
import sandlab.io.OutputFile;
import sandlab.json.Json;
import sandlab.json.JsonLayout;
import sandlab.json.JsonTreeParser;
import sandlab.json.Value;

/**
 * Says whose results a sweep's folder holds.
 *
 * @param fingerprint stands for all that its runs have in common
 * @param command the one that began it
 */
public record Manifest(String fingerprint, String command) {
    private static final int VERSION = 1;

    public static Manifest read(Path file) {
        return Value.readAll(JsonTreeParser.parse(file.toString(), InputFile.text(file)), fields -> {
            fields.required("version", "1", value -> value.integer(1, VERSION));
            return new Manifest(
                    fields.required("fingerprint", "\"\"", Value::text).orElse(""),
                    fields.optional("command", Value::text).orElse(""));
        });
    }

    public void writeTo(OutputFile file) {
        file.writeLine(
                JsonLayout.of(Json.of(Json.members("version", VERSION, "fingerprint", fingerprint, "command", command)))
                        .strip());
    }
}
