package sandlab.cli;

import picocli.CommandLine.Command;
import sandlab.io.document.ScenarioDocument;

@Command(
        name = "schema",
        description = "Prints the JSON Schema of scenarios, with which editors complete and check them.")
final class SchemaCommand extends Subcommand implements Runnable {
    @Override
    public void run() {
        out().print(ScenarioDocument.schema());
    }
}
