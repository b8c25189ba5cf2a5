package sandlab.experiment.sweep;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import sandlab.experiment.recording.Recorder;
import sandlab.io.Csv;
import sandlab.io.FileProblems;
import sandlab.io.OutputFile;
import sandlab.sim.Simulation;

/**
 * Reads and writes the probe readings of one run over time. Each run has its own file, because the readings of a whole
 * sweep may not fit in memory. Each line holds a step number, then the probes' columns in order.
 */
final class SeriesFile {
    private SeriesFile() {}

    /** Starts to write the readings at each multiple of {@code every}, and at the last step. */
    static Recorder recorder(Simulation run, int every, OutputFile file) {
        var recorder = new Recorder() {
            @Override
            public void afterStep() {
                if (run.step() % every == 0) {
                    append(run, file);
                }
            }

            @Override
            public Optional<String> finish() {
                if (run.step() % every != 0) {
                    append(run, file);
                }
                return Optional.empty();
            }
        };
        recorder.afterStep();
        return recorder;
    }

    private static void append(Simulation run, OutputFile file) {
        file.writeLine(Csv.row(Stream.<Object>concat(Stream.of(run.step()), run.readings().values().stream())
                .toList()));
    }

    /** Calls {@code action} with each stored step and its readings by column name. */
    static void forEach(SweepFolder folder, RunOutcome outcome, BiConsumer<Integer, Map<String, Double>> action) {
        Path file = folder.seriesFile(outcome.run());
        List<String> columns =
                List.copyOf(outcome.record().orElseThrow().readings().keySet());
        try (BufferedReader lines = Files.newBufferedReader(file)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                String[] cells = line.split(",", -1);
                Map<String, Double> readings = new HashMap<>();
                for (int i = 1; i < Math.min(cells.length, columns.size() + 1); i++) {
                    readings.put(columns.get(i - 1), cells[i].isEmpty() ? Double.NaN : Double.parseDouble(cells[i]));
                }
                action.accept(Integer.parseInt(cells[0]), readings);
            }
        } catch (IOException e) {
            throw FileProblems.cannot("read", file, e);
        } catch (NumberFormatException e) {
            throw SweepFolder.damaged(file);
        }
    }
}
