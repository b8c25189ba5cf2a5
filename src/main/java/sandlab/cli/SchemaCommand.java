package sandlab.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import sandlab.io.document.ScenarioDocument;

@Command(
        name = "schema",
        description = "Prints the JSON Schema of scenarios, with which editors complete and check them.")
final class SchemaCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Override
    public void run() {
        spec.commandLine().getOut().print(ScenarioDocument.schema());
    }
}
