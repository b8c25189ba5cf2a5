package sandlab.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import sandlab.io.document.Shipped;
import sandlab.scenario.Scenario;

@Command(name = "list", description = "Lists the shipped scenarios.")
final class ListCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Override
    public void run() {
        var table = new Table("name", "size", "description");
        for (Shipped shipped : Shipped.all()) {
            Scenario scenario = shipped.document().scenario();
            table.add(
                    shipped.name(),
                    scenario.world().width() + "x" + scenario.world().height(),
                    scenario.description());
        }
        table.print(spec.commandLine().getOut());
    }
}
