package sandlab.experiment.recording;

import java.io.IOException;
import java.util.Optional;
import java.util.stream.LongStream;
import sandlab.grid.Rect;
import sandlab.grid.Strips;
import sandlab.io.NpzWriter;
import sandlab.io.OutputFile;
import sandlab.material.MaterialSet;
import sandlab.sim.MaterialGrid;
import sandlab.sim.Simulation;
import sandlab.sim.Survey;

/** Writes the mean occupancy and the mean flow of each cell. All sums are whole numbers, so their order does not matter. */
final class FieldRecorder implements Recorder {
    private interface LongOfCell {
        long at(int x, int y);
    }

    private final Simulation run;
    private final Recording.Request request;
    private final OutputFile file;
    private final Rect area;
    private final int from;
    private final MaterialSet mobile;
    private final MaterialGrid grid;
    private final long[] sumsOfDx;
    private final long[] sumsOfDy;

    /**
     * Gives the number of steps after which a cell was occupied, without work for a cell that does not change. A cell that is filled
     * subtracts the steps so far, and adds them again when it is emptied.
     */
    private final int[] occupiedSteps;

    private int steps;

    FieldRecorder(Simulation run, Recording.Request request, OutputFile file) {
        this.run = run;
        this.request = request;
        this.file = file;
        area = Survey.areaOf(run.scenario(), Simulation::isFinished);
        from = Math.max(request.from(), run.step());
        mobile = new MaterialSet(run.scenario().materials(), run.scenario().automaton()::isActive);
        grid = new MaterialGrid(run);
        sumsOfDx = new long[Strips.count(area.width()) * Strips.LENGTH * area.height()];
        sumsOfDy = new long[sumsOfDx.length];
        occupiedSteps = new int[sumsOfDx.length];
        afterStep();
    }

    @Override
    public void afterStep() {
        if (run.step() == from) {
            grid.update();
            run.engine().moveReports().add((x, y, dx, dy, material) -> {
                if (dx != 0) {
                    sumsOfDx[indexOf(x, y)] += dx;
                }
                sumsOfDy[indexOf(x, y)] += dy;
            });
        } else if (run.step() > from) {
            grid.update((x, y, oldMaterial, newMaterial) ->
                    occupiedSteps[indexOf(x, y)] += steps * (mobile.bit(oldMaterial) - mobile.bit(newMaterial)));
            // A particle is in no cell, so it counts for the one that it flies over.
            run.offGrid().particles().stream()
                    .map(particle -> particle.at().cell())
                    .filter(area::contains)
                    .forEach(cell -> occupiedSteps[indexOf(cell.x(), cell.y())]++);
            steps++;
        }
    }

    @Override
    public Optional<String> finish() {
        file.write(out -> {
            var npz = new NpzWriter(out);
            addMean(
                    npz,
                    "occupancy",
                    (x, y) -> occupiedSteps[indexOf(x, y)] + (long) steps * mobile.bit(grid.materialAt(x, y)));
            addMean(npz, "flow_x", (x, y) -> sumsOfDx[indexOf(x, y)]);
            addMean(npz, "flow_y", (x, y) -> sumsOfDy[indexOf(x, y)]);
            npz.addLongs("from", LongStream.of(from));
            npz.addLongs("until", LongStream.of(run.step()));
            Recording.addOrigin(npz, request.document(), area);
            npz.finish();
        });
        return steps > 0
                ? Optional.empty()
                : Optional.of("The run ended at step " + run.step() + ", so no step from " + from
                        + " on was counted. The fields are NaN.");
    }

    private void addMean(NpzWriter npz, String name, LongOfCell sum) throws IOException {
        npz.addDoubles(
                name,
                i -> (double) sum.at(area.x() + i % area.width(), area.y() + i / area.width()) / steps,
                area.height(),
                area.width());
    }

    /** The engine works down a strip column, so the sums of such a column lie together in memory. */
    private int indexOf(int x, int y) {
        int fromLeft = x - area.x();
        return Strips.start(fromLeft) * area.height() + (y - area.y()) * Strips.LENGTH + (fromLeft & 63);
    }
}
