package sandlab.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sandlab.document.ScenarioDocument;
import sandlab.io.FileFormat;
import sandlab.web.page.WebPage;

/** The {@code export} command, which writes a scenario as a web page. */
@Command(name = "export", description = "Writes one page that runs a scenario in a browser, with no server.")
final class ExportCommand extends Subcommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = ScenarioOptions.FILE)
    private String file = "";

    @Option(names = "--html", paramLabel = "F", required = true, description = "The page to write.")
    private @Nullable Path html;

    @Mixin
    private ScenarioOptions options;

    @Override
    public Integer call() {
        ScenarioDocument document = options.open(file);
        byte[] page = WebPage.of(document).getBytes(StandardCharsets.UTF_8);
        new UnusedOverrides(err()).noteReplaced(document);
        try (var files = new OutputFiles(List.of(document))) {
            files.writeAtEnd(html, FileFormat.HTML, output -> output.write(out -> out.write(page)));
            files.commit();
        }
        out().println("Wrote " + html);
        return Main.SUCCESS;
    }
}
