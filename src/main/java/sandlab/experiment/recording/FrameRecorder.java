package sandlab.experiment.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import sandlab.body.state.Particle;
import sandlab.grid.Cell;
import sandlab.grid.LongList;
import sandlab.grid.Rect;
import sandlab.io.NpzWriter;
import sandlab.io.OutputFile;
import sandlab.material.CellValue;
import sandlab.material.Material;
import sandlab.sim.MaterialGrid;
import sandlab.sim.Simulation;
import sandlab.sim.Survey;

/** Writes the materials and values of all cells, and the particles, at the first step, at each multiple of an interval, and at the last step. */
final class FrameRecorder implements Recorder {
    private final Simulation run;
    private final Recording.Request request;
    private final OutputFile file;
    private final MaterialGrid grid;
    private final int first;
    private final int last;
    private final Rect area;
    private final NpzWriter npz;

    /** Four numbers for each particle of each frame so far: the frame, the bits of x and y, and the material. */
    private final LongList particles = new LongList();

    private final List<ValueFrames> values = new ArrayList<>();
    private int frames;

    FrameRecorder(Simulation run, Recording.Request request, OutputFile file) {
        this.run = run;
        this.request = request;
        this.file = file;
        grid = new MaterialGrid(run);
        first = run.step();
        // An array starts with its size, so that must be known first.
        Survey survey = Survey.of(run.scenario());
        last = survey.lastStep();
        area = survey.area();
        npz = new NpzWriter(file.stream());
        file.write(out -> {
            npz.beginBytes("cells", steps().count(), area.height(), area.width());
            for (CellValue value : run.cells().values().all()) {
                values.add(new ValueFrames(value, area));
            }
        });
        afterStep();
    }

    @Override
    public void afterStep() {
        if (isFrame(run.step())) {
            grid.update();
            byte[] row = new byte[area.width()];
            file.write(out -> {
                for (int y = area.y(); y < area.bottom(); y++) {
                    grid.readRow(area.x(), y, row);
                    npz.addBytes(row);
                }
                for (ValueFrames value : values) {
                    value.add(run);
                }
            });
            for (Particle particle : run.offGrid().particles()) {
                particles.add(frames);
                particles.add(Double.doubleToLongBits(particle.at().x()));
                particles.add(Double.doubleToLongBits(particle.at().y()));
                particles.add(Cell.material(particle.cell()));
            }
            frames++;
        }
    }

    @Override
    public Optional<String> finish() {
        List<String> names =
                run.scenario().materials().all().stream().map(Material::name).toList();
        file.write(out -> {
            for (ValueFrames value : values) {
                value.writeTo(npz, frames);
            }
            npz.addLongs("steps", steps(), steps().count());
            npz.addTexts("materials", names, names.size());
            int count = particles.size() / 4;
            npz.addLongs("particle_frame", IntStream.range(0, count).mapToLong(i -> particles.get(4 * i)), count);
            npz.addDoubles("particle_x", i -> Double.longBitsToDouble(particles.get(4 * i + 1)), count);
            npz.addDoubles("particle_y", i -> Double.longBitsToDouble(particles.get(4 * i + 2)), count);
            npz.addLongs(
                    "particle_material", IntStream.range(0, count).mapToLong(i -> particles.get(4 * i + 3)), count);
            Recording.addOrigin(npz, request.document(), area);
            npz.finish();
        });
        return Optional.empty();
    }

    private LongStream steps() {
        return LongStream.rangeClosed(first, last).filter(this::isFrame);
    }

    private boolean isFrame(long step) {
        return step == first || step == last || step % request.every() == 0;
    }
}
