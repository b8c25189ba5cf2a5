package sandlab.experiment.recording;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.List;
import sandlab.body.state.Particle;
import sandlab.grid.LongList;
import sandlab.grid.Rect;
import sandlab.grid.ValueGrid;
import sandlab.io.NpzWriter;
import sandlab.material.CellValue;
import sandlab.sim.Simulation;

/**
 * Collects the frames of one value. The arrays of an archive are written one after another, but a run gives a frame of each in turn.
 * So the frames wait in a temporary file, because they may be larger than the memory.
 */
final class ValueFrames {
    private final CellValue value;
    private final Rect area;
    private final FileChannel waiting;

    /** The bits of the number of each particle of each frame so far. It stays empty if the value does not move. */
    private final LongList ofParticles = new LongList();

    ValueFrames(CellValue value, Rect area) throws IOException {
        this.value = value;
        this.area = area;
        waiting = FileChannel.open(
                Files.createTempFile("sandlab-frames", ""),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }

    void add(Simulation run) throws IOException {
        ValueGrid grid = run.cells().values();
        float[] row = new float[area.width()];
        var bytes = ByteBuffer.allocate(row.length * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        var out = new BufferedOutputStream(Channels.newOutputStream(waiting));
        for (int y = area.y(); y < area.bottom(); y++) {
            run.cells().readNumbers(value, area.x(), y, row.length, row);
            bytes.asFloatBuffer().put(row);
            out.write(bytes.array());
        }
        out.flush();
        for (Particle particle : value.moves() ? run.offGrid().particles() : List.<Particle>of()) {
            ofParticles.add(Double.doubleToLongBits(particle.grain().numberOf(value, grid.all())));
        }
    }

    void writeTo(NpzWriter npz, int frames) throws IOException {
        try (InputStream bytes = Channels.newInputStream(waiting.position(0))) {
            npz.addFloats("value." + value.name(), bytes, frames, area.height(), area.width());
        }
        if (value.moves()) {
            npz.addDoubles(
                    "particle_value." + value.name(),
                    i -> Double.longBitsToDouble(ofParticles.get(i)),
                    ofParticles.size());
        }
    }
}
