package sandlab.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sandlab.document.ScenarioDocument;
import sandlab.document.Shipped;
import sandlab.engine.Mode;
import sandlab.text.EnumNames;
import sandlab.ui.Launcher;

/** The {@code open} command, which opens a scenario in the window. */
@Command(name = "open", description = "Opens the window. With no FILE and no flag, it offers Play, Learn and Compare.")
final class OpenCommand extends Subcommand implements Runnable {

    @Parameters(paramLabel = "FILE", arity = "0..1", description = ScenarioOptions.FILE)
    private @Nullable String file;

    @Option(names = "--compare", description = "Shows naive beside dirty-rect.")
    private boolean compare;

    @Mixin
    private ScenarioOptions options = new ScenarioOptions();

    @Override
    public void run() {
        ScenarioDocument document = options.open(file == null ? Shipped.FIRST : file);

        var unused = new UnusedOverrides(err());
        unused.noteReplaced(document);
        unused.noteReplacedByPanes(document, document.panes());
        if (compare && document.panes().isEmpty()) {
            unused.noteReplacedByModes(document, List.of(EnumNames.of(Mode.NAIVE), EnumNames.of(Mode.DIRTY_RECT)));
        }
        Launcher.open(
                document,
                compare || (file == null && options.mode(List.of()).isEmpty()),
                file == null && !compare && document.overrides().isEmpty());
    }
}
