package sandlab.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sandlab.engine.kernel.ChunkActivity;
import sandlab.io.Csv;
import sandlab.io.OutputFile;
import sandlab.material.Material;
import sandlab.sim.Simulation;

/** Writes the tables of {@code run --csv} and {@code run --chunk-csv}, which get new rows after each step. */
record StepTables(Simulation run, Optional<OutputFile> stepFile, Optional<OutputFile> chunkFile) {
    void writeHeadings() {
        stepFile.ifPresent(file -> {
            List<Object> row = new ArrayList<>(List.of("step", "nanoseconds", "cellsVisited", "awakeChunks"));
            run.scenario().materials().nonEmpty().forEach(material -> row.add(material.name()));
            // A probe may have the same name as the material that it counts, but headings must differ.
            run.readings().keySet().forEach(column -> row.add(row.contains(column) ? "probe." + column : column));
            file.writeLine(Csv.row(row));
        });
        chunkFile.ifPresent(file -> file.writeLine("step,chunk,nanoseconds,cellsVisited"));
    }

    void writeLastStep() {
        stepFile.ifPresent(file -> file.writeLine(Csv.row(stepRow())));
        chunkFile.ifPresent(file -> run.activity()
                .forEachVisit(
                        (chunk, nanos, cells) -> file.writeLine(Csv.row(List.of(run.step(), chunk, nanos, cells)))));
    }

    private List<Object> stepRow() {
        ChunkActivity activity = run.activity();
        List<Object> row =
                new ArrayList<>(List.of(run.step(), run.stepNanos(), activity.cellsVisited(), activity.awakeCount()));
        for (Material material : run.scenario().materials().nonEmpty()) {
            row.add(run.ledger().entry(material).balance());
        }
        row.addAll(run.readings().values());
        return row;
    }
}
