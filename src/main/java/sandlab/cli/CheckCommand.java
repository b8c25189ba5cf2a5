package sandlab.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sandlab.document.ScenarioDocument;
import sandlab.homework.AnswerFiles;
import sandlab.homework.Mark;
import sandlab.homework.Marker;
import sandlab.io.FileFormat;
import sandlab.text.Location;
import sandlab.text.Problem;

/** The {@code check} command, which marks homework. */
@Command(name = "check", description = "Marks answers against the goals of a task. Exits with 1 unless all pass.")
final class CheckCommand extends Subcommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "TASK", description = "The scenario that was handed out.")
    private String task = "";

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "ANSWER",
            description = "An answer, or a folder of answers.")
    private List<Path> answers = new ArrayList<>();

    @Option(names = "--csv", paramLabel = "F", description = "Writes a table with a row for each answer.")
    private @Nullable Path csv;

    @Override
    public Integer call() {
        ScenarioDocument document = ScenarioDocument.open(task);
        var marker = new Marker(document);
        document.warnings()
                .forEach(warning -> err().println(new Problem(warning.location(), "warning: " + warning.message())));
        var files = new AnswerFiles(answers, document);
        List<Mark> marks = new ArrayList<>();
        try (var outputs = new OutputFiles(List.of(document))) {
            Optional.ofNullable(csv).ifPresent(files.inputs()::check);
            outputs.writeAtEnd(csv, FileFormat.CSV, file -> Mark.writeTable(marker.task(), marks, file));
            marks.addAll(files.markAll(marker, this::print, share -> {}));
            outputs.commit();
        }
        files.notes().forEach(err()::println);
        long passed = marks.stream().filter(Mark::passes).count();
        out().println(passed + " of " + marks.size() + " passed, under model "
                + document.scenario().model());
        return passed == marks.size() ? Main.SUCCESS : Main.ANSWER_FAILS;
    }

    /** A problem is used for each line, because it makes text from a student's file safe for a terminal. */
    private void print(Mark mark) {
        out().println(new Problem(Location.of(mark.file()), mark.result()));
        mark.reasons().forEach(reason -> out().println("  " + new Problem(Location.of(mark.file()), reason).message()));
        out().flush();
    }
}
