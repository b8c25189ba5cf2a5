package sandlab.reader.checkpoint;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import sandlab.body.state.LooseGrain;
import sandlab.body.state.OffGrid;
import sandlab.body.state.Particle;
import sandlab.grid.CellStore;
import sandlab.grid.ValueGrid;
import sandlab.json.Spelling;
import sandlab.material.CellValue;
import sandlab.material.Material;
import sandlab.snapshot.Snapshot;

/**
 * Encodes the values of a snapshot: how many there are, and for each its name, a float for each cell, and whether it moves. If it does,
 * a float for each particle follows.
 */
final class ValuesCodec {
    private ValuesCodec() {}

    static void write(Snapshot snapshot, DataOutputStream out) throws IOException {
        ValueGrid grid = snapshot.cells().values();
        out.writeByte(grid.all().size());
        for (CellValue value : grid.all()) {
            out.writeUTF(value.name());
            for (float number : grid.array(value)) {
                out.writeInt(Float.floatToIntBits(number));
            }
            out.writeBoolean(value.moves());
            for (Particle particle : value.moves() ? snapshot.offGrid().particles() : List.<Particle>of()) {
                out.writeInt(Float.floatToIntBits(particle.grain().stored(value, grid.all())));
            }
        }
    }

    /**
     * Fills the values of some cells, and returns the state with those of its particles. A value that is new to the scenario has the number of a new cell.
     *
     * @param isStored whether the stream has any values
     */
    static OffGrid read(DataInputStream in, boolean isStored, CellStore cells, OffGrid state)
            throws IOException, SnapshotCodec.Mismatch {
        ValueGrid grid = cells.values();
        Map<CellValue, float[]> ofParticles = new HashMap<>();
        if (grid.all().stream().anyMatch(CellValue::isTemperature)) {
            cells.bounds().forEachCell((x, y) -> grid.renew(x, y, cells.materialAt(x, y)));
        }
        for (int remaining = isStored ? in.readUnsignedByte() : 0; remaining > 0; remaining--) {
            String name = in.readUTF();
            CellValue value = CellValue.named(grid.all(), name)
                    .orElseThrow(() -> new SnapshotCodec.Mismatch("the state holds the value " + Spelling.quote(name)
                            + ", which the scenario no longer defines"));
            readNumbers(in, grid.array(value));
            if (in.readBoolean() != value.moves()) {
                throw new SnapshotCodec.Mismatch(
                        "the state was saved with another \"moves\" for the value " + Spelling.quote(name));
            }
            ofParticles.put(
                    value,
                    readNumbers(in, new float[value.moves() ? state.particles().size() : 0]));
        }
        List<CellValue> moving = grid.all().stream().filter(CellValue::moves).toList();
        if (!moving.isEmpty()) {
            cells.bounds().forEachCell((x, y) -> {
                if (cells.materialAt(x, y) == Material.EMPTY) {
                    grid.renew(x, y, Material.EMPTY);
                }
            });
        }
        List<Particle> particles = IntStream.range(0, state.particles().size())
                .mapToObj(i -> {
                    Particle bare = state.particles().get(i);
                    List<Float> numbers = moving.stream()
                            .map(value -> ofParticles.containsKey(value)
                                    ? ofParticles.get(value)[i]
                                    : value.freshIn(bare.grain().material()))
                            .toList();
                    return new Particle(
                            bare.at(), bare.velocity(), new LooseGrain(bare.cell(), numbers), bare.waiting());
                })
                .toList();
        return new OffGrid(state.bodies(), particles, state.keys());
    }

    private static float[] readNumbers(DataInputStream in, float[] into) throws IOException {
        for (int i = 0; i < into.length; i++) {
            into[i] = CellValue.flushed(Float.intBitsToFloat(in.readInt()));
            if (!Float.isFinite(into[i])) {
                throw new IOException("a value is not finite");
            }
        }
        return into;
    }
}
