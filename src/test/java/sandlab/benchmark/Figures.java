package sandlab.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import sandlab.experiment.Machine;

/** Measures the figures of {@code docs/performance.md} again, and writes them into that page. */
public final class Figures {
    static final Path PAGE = Path.of("docs", "performance.md");
    static final Map<String, Callable<Table>> TABLES = new LinkedHashMap<>();

    private static final String PLOTS = "plots";

    static {
        TABLES.put("machine", Figures::machine);
        TABLES.put("real", TimeTables::realScenes);
        TABLES.put("commands", Commands::table);
        TABLES.put("textbook", TimeTables::textbook);
        TABLES.put("hard", TimeTables::hardScenes);
        TABLES.put("attempts", TimeTables::attempts);
        TABLES.put("formulas", Formulas::table);
        TABLES.put("heat", HeatAndBlasts::table);
        TABLES.put("threads", TimeTables::threads);
        TABLES.put("phases", Costs::phases);
        TABLES.put("window", WindowProbe::table);
        TABLES.put("memory", Costs::memory);
    }

    private Figures() {}

    /** The argument is "all", or the names of some parts with commas between them. */
    public static void main(String[] arguments) throws Exception {
        List<String> all = new ArrayList<>(TABLES.keySet());
        all.add(PLOTS);
        List<String> parts = arguments[0].equals("all") ? all : List.of(arguments[0].split(",", -1));
        if (!all.containsAll(parts)) {
            System.err.println(
                    "-Dparts=" + arguments[0] + " names an unknown part. The parts are " + String.join(", ", all));
            System.exit(2);
        }
        for (String part : parts) {
            System.out.println("Measuring " + part);
            if (part.equals(PLOTS)) {
                Plots.draw(PAGE.getParent());
            } else {
                Table table = TABLES.get(part).call();
                Files.writeString(PAGE, table.replaceIn(Files.readString(PAGE), part));
            }
        }
    }

    private static Table machine() {
        var table = new Table(List.of("Measured with"));
        table.add(List.of(Machine.current().toString()));
        return table;
    }
}
