package sandlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sandlab.Manual;
import sandlab.Programs;
import sandlab.Python;

/** Runs the manual's commands and Python code as programs, a page's in order and in one folder, which holds its first scenario. */
record ManualCommands(Path folder) {
    /** On a line of its own or in backticks, up to a comment. One with a placeholder such as FILE is no example. */
    private static final Pattern COMMAND =
            Pattern.compile("(?m)(?:^|`)(?:sandlab|java -jar target/sandlab\\.jar) ([a-z-][^`#\\n]*)(#.*)?");

    private static final Pattern PYTHON = Pattern.compile("(?s)```python\n(.*?)```");

    static Stream<Path> pages() {
        return Manual.pages().filter(page -> commands(page).findAny().isPresent());
    }

    /** Whether a page's commands need the web player, which is built after the unit tests. */
    static boolean needsPlayer(Path page) {
        return commands(page).anyMatch(command -> command.group(1).contains("--html"));
    }

    void runThoseOf(Path page) throws Exception {
        Files.writeString(
                folder.resolve("example.json"),
                Manual.blocks(page, "json").findFirst().orElse(""));
        Deque<MatchResult> scripts =
                PYTHON.matcher(Manual.text(page)).results().collect(Collectors.toCollection(ArrayDeque::new));
        for (MatchResult command : commands(page).toList()) {
            while (!scripts.isEmpty() && scripts.peek().start() < command.start()) {
                Python.run(folder, scripts.remove().group(1));
            }
            List<String> words =
                    List.of(command.group(1).replaceFirst(">.*", "").strip().split(" +"));
            Main.commandLineFor("--help").parseArgs(words.toArray(String[]::new));
            run(shortened(words), String.valueOf(command.group(2)).contains("exits with 1") ? 1 : 0);
        }
        for (MatchResult script : scripts) {
            Python.run(folder, script.group(1));
        }
    }

    /** What takes minutes, a display or a cluster is cut down, once its flags have been parsed as they stand. */
    private List<String> shortened(List<String> words) throws Exception {
        List<String> files =
                words.stream().skip(1).takeWhile(word -> !word.startsWith("-")).toList();
        if (words.get(0).equals("bench")) {
            run(joined(List.of("validate"), files), 0);
            return joined(
                    List.of("bench", files.get(0), "--modes", "bitwise", "--steps", "2"),
                    words.subList(1 + files.size(), words.size()));
        } else if (words.get(0).equals("open") || words.contains("--slurm")) {
            return joined(List.of("validate"), files);
        }
        return words.get(0).equals("sweep") && !words.contains("--seeds")
                ? joined(words, List.of("--seeds", "1"))
                : words;
    }

    private void run(List<String> words, int status) throws Exception {
        // Most commands end before Java's second compiler would pay off.
        List<String> java = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", Main.class.getName());
        Process process = Programs.java(folder, joined(java, words).toArray(String[]::new))
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as("%s printed %s", words, output).isEqualTo(status);
        assertThat(output).isNotBlank();
    }

    private static Stream<MatchResult> commands(Path page) {
        return COMMAND.matcher(Manual.text(page))
                .results()
                .filter(command -> !command.group(1).contains("FILE"));
    }

    private static List<String> joined(List<String> some, List<String> more) {
        return Stream.concat(some.stream(), more.stream()).toList();
    }
}
