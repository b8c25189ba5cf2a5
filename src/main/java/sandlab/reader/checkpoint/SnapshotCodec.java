package sandlab.reader.checkpoint;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.apache.commons.io.IOUtils;
import sandlab.body.state.OffGrid;
import sandlab.grid.Cell;
import sandlab.grid.CellArrays;
import sandlab.grid.CellStore;
import sandlab.grid.Heading;
import sandlab.grid.Ledger;
import sandlab.grid.Rect;
import sandlab.grid.Strips;
import sandlab.json.Spelling;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.rule.Automaton;
import sandlab.rule.stage.Firings;
import sandlab.rule.stage.Stage;
import sandlab.scenario.CellLimit;
import sandlab.scenario.Probe;
import sandlab.scenario.Scenario;
import sandlab.scenario.WorldSize;
import sandlab.snapshot.Snapshot;

/**
 * Encodes a {@link Snapshot} as a zlib stream of big-endian values:
 *
 * <pre>
 *   step, a byte (1: at rest, 2: only quiet, 0: neither; plus 4 if the world has grown, 8 if it has values, 16 if heat), width, height
 *   only if the world has grown: the x, y, width and height of the cells that are stored
 *   number of materials; for each its name (empty for body cells) and the four columns of the ledger
 *   a {@link Cell} for each position, row by row, whose material is an index into that list
 *   the bodies, particles and keys, as {@link OffGridCodec} writes them
 *   only if it has values: those, as {@link ValuesCodec} writes them
 *   only if it has heat: what {@link HeatCodec} writes
 *   how many numbers the probes have stored; for each the {@link Probe.Stored#countKey key} of its probe, and the number
 *   only in a world with stages: for each stage, the number of its rules, and how often each has been applied
 * </pre>
 *
 * Materials are saved by name, so that an old checkpoint stays valid when a new built-in material changes the ids.
 */
final class SnapshotCodec {
    /** Thrown when the bytes are undamaged, but were saved from a different scenario. */
    static final class Mismatch extends Exception {
        Mismatch(String message) {
            super(message);
        }
    }

    /** Enough for millions of particles. Without a limit, a small file could take minutes to decompress. */
    private static final long MAX_BYTES_BESIDES_CELLS = 256 << 20;

    private static final int AT_REST = 1;
    private static final int QUIET = 2;
    private static final int GROWN = 4;
    private static final int HAS_VALUES = 8;
    private static final int HAS_HEAT = 16;

    private SnapshotCodec() {}

    static byte[] encode(Snapshot snapshot, Scenario scenario) {
        Automaton automaton = scenario.automaton();
        Rect bounds = snapshot.cells().bounds();
        boolean grown = !bounds.equals(scenario.world().bounds());
        Materials materials = automaton.materials();
        var bytes = new ByteArrayOutputStream();
        try (var out = new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(bytes)))) {
            out.writeInt(snapshot.step());
            out.writeByte((snapshot.atRest() ? AT_REST : snapshot.quiet() ? QUIET : 0)
                    | (grown ? GROWN : 0)
                    | (automaton.values().isEmpty() ? 0 : HAS_VALUES)
                    | (automaton.heat().isEmpty() ? 0 : HAS_HEAT));
            out.writeInt(scenario.world().width());
            out.writeInt(scenario.world().height());
            for (int number :
                    grown ? List.of(bounds.x(), bounds.y(), bounds.width(), bounds.height()) : List.<Integer>of()) {
                out.writeInt(number);
            }
            out.writeByte(materials.count());
            for (Material material : materials.all()) {
                Ledger.Entry entry = snapshot.ledger().entry(material);
                out.writeUTF(material.equals(materials.bodyMaterial()) ? "" : material.name());
                for (long column : new long[] {entry.initial(), entry.added(), entry.removed(), entry.reacted()}) {
                    out.writeLong(column);
                }
            }
            int[] row = new int[snapshot.cells().width()];
            var buffer = ByteBuffer.allocate(row.length * Integer.BYTES);
            for (int y = bounds.y(); y < bounds.bottom(); y++) {
                snapshot.cells().readRow(bounds.x(), y, row.length, row);
                buffer.asIntBuffer().put(row);
                out.write(buffer.array());
            }
            OffGridCodec.write(snapshot.offGrid(), out);
            if (!automaton.values().isEmpty()) {
                ValuesCodec.write(snapshot, out);
            }
            if (automaton.heat().isPresent()) {
                HeatCodec.write(snapshot, out);
            }
            writeCounts(snapshot.counts(), out);
            for (int stage = 0;
                    snapshot.firings().isPresent() && stage < automaton.stages().size();
                    stage++) {
                long[] counts = snapshot.firings().get().ofStage(stage);
                out.writeInt(counts.length);
                for (long count : counts) {
                    out.writeLong(count);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void writeCounts(Map<String, List<Long>> counts, DataOutputStream out) throws IOException {
        out.writeInt(counts.values().stream().mapToInt(List::size).sum());
        for (Map.Entry<String, List<Long>> probe : counts.entrySet()) {
            for (long number : probe.getValue()) {
                out.writeUTF(probe.getKey());
                out.writeLong(number);
            }
        }
    }

    static Snapshot decode(byte[] bytes, Scenario scenario) throws IOException, Mismatch {
        // Decompress everything first to reach the checksum at the end, so that damage is not reported as a mismatch.
        try (InputStream whole = new InflaterInputStream(new ByteArrayInputStream(bytes))) {
            long maxBytes = Math.min(scenario.space().area(), CellLimit.maxCells())
                            * Integer.BYTES
                            * (1 + scenario.automaton().values().size())
                    + MAX_BYTES_BESIDES_CELLS;
            if (IOUtils.copyLarge(whole, OutputStream.nullOutputStream(), 0, maxBytes) == maxBytes) {
                throw new Mismatch("the state was saved in a much larger world");
            }
        }
        try (var in = new DataInputStream(
                new BufferedInputStream(new InflaterInputStream(new ByteArrayInputStream(bytes))))) {
            int step = in.readInt();
            int flags = in.readByte();
            int rest = flags & ~(GROWN | HAS_VALUES | HAS_HEAT);
            var world = new WorldSize(in.readInt(), in.readInt());
            if (!world.equals(scenario.world())) {
                throw new Mismatch("the state was saved in a world of " + world.width() + " by " + world.height());
            }
            if ((flags & HAS_HEAT) != 0 && scenario.automaton().heat().isEmpty()) {
                throw new Mismatch("the state was saved with heat, but the world no longer has a \"temperature\"");
            }
            Rect bounds = (flags & GROWN) == 0 ? world.bounds() : readBounds(in, scenario);
            var entries =
                    new ArrayList<>(Collections.nCopies(scenario.materials().count(), new Ledger.Entry(0, 0, 0, 0)));
            List<Optional<Material>> saved = readMaterials(in, scenario.materials(), entries);
            IntUnaryOperator translate = cell -> translate(cell, saved);
            CellStore cells = scenario.placed(readCells(in, bounds, scenario, translate), bounds);
            OffGrid offGrid =
                    ValuesCodec.read(in, (flags & HAS_VALUES) != 0, cells, OffGridCodec.read(in, scenario, translate));
            Ledger ledger = Ledger.of(entries);
            offGrid = (flags & HAS_HEAT) != 0
                    ? HeatCodec.read(in, cells, offGrid, ledger.heat())
                    : HeatCodec.start(scenario.automaton(), cells, offGrid, ledger.heat());
            var snapshot = new Snapshot(
                    step,
                    cells,
                    ledger,
                    offGrid,
                    readCounts(in, scenario),
                    rest == AT_REST,
                    rest != 0,
                    readFirings(in, scenario.automaton().stages()));
            long[] census = offGrid.census(cells, scenario.materials());
            IntPredicate balances = id -> census[id] == entries.get(id).balance();
            if (step < 0 || !IntStream.range(0, census.length).allMatch(balances)) {
                throw new IOException("the step or the ledger is wrong");
            }
            checkProbesWereCounted(snapshot, scenario);
            return snapshot;
        }
    }

    /** Reads the materials and fills {@code entries}. One with no grains left may be missing from the scenario. */
    private static List<Optional<Material>> readMaterials(
            DataInputStream in, Materials materials, List<Ledger.Entry> entries) throws IOException, Mismatch {
        List<Optional<Material>> saved = new ArrayList<>();
        for (int remaining = in.readUnsignedByte(); remaining > 0; remaining--) {
            String name = in.readUTF();
            var entry = new Ledger.Entry(in.readLong(), in.readLong(), in.readLong(), in.readLong());
            Optional<Material> material =
                    name.isEmpty() ? Optional.of(materials.bodyMaterial()) : materials.named(name);
            if (material.isEmpty() && entry.balance() != 0) {
                throw new Mismatch(
                        "the state holds " + Spelling.quote(name) + ", which the scenario no longer defines");
            }
            material.ifPresent(known -> entries.set(known.id(), entry));
            saved.add(material);
        }
        return saved;
    }

    private static void checkProbesWereCounted(Snapshot snapshot, Scenario scenario) throws Mismatch {
        for (Probe.Stored probe : scenario.storedProbes()) {
            if (probe.from() < snapshot.step()
                    && !snapshot.counts().containsKey(probe.countKey(scenario.materials()))) {
                throw new Mismatch("the probe " + Spelling.quote(probe.name())
                        + " is new or changed, so it has no count for the steps before " + snapshot.step());
            }
        }
    }

    private static Map<String, List<Long>> readCounts(DataInputStream in, Scenario scenario) throws IOException {
        Map<String, List<Long>> counts = new TreeMap<>();
        for (int remaining = in.readInt(); remaining > 0; remaining--) {
            counts.computeIfAbsent(in.readUTF(), key -> new ArrayList<>()).add(in.readLong());
        }
        for (Probe.Stored probe : scenario.storedProbes()) {
            String wanted = probe.countKey(scenario.materials());
            counts.keySet().stream()
                    .filter(key -> Probe.differOnlyInUsualMaterials(key, wanted))
                    .findFirst()
                    .map(counts::get)
                    .ifPresent(count -> counts.putIfAbsent(wanted, count));
        }
        return counts;
    }

    /** Returns empty if the counts do not fit the stages, which may have been changed since. */
    private static Optional<Firings> readFirings(DataInputStream in, List<Stage> stages) throws IOException {
        var firings = new Firings(stages);
        try {
            for (int stage = 0; stage < stages.size(); stage++) {
                long[] counts = firings.ofStage(stage);
                if (in.readInt() != counts.length) {
                    return Optional.empty();
                }
                for (int rule = 0; rule < counts.length; rule++) {
                    counts[rule] = in.readLong();
                }
            }
        } catch (EOFException fewerStages) {
            return Optional.empty();
        }
        return Optional.of(firings);
    }

    private static Rect readBounds(DataInputStream in, Scenario scenario) throws IOException, Mismatch {
        var bounds = new Rect(in.readInt(), in.readInt(), in.readInt(), in.readInt());
        if (bounds.isEmpty()
                || !bounds.encloses(scenario.world().bounds())
                || bounds.x() != Strips.start(bounds.x())
                || Math.max(bounds.width(), bounds.height()) > WorldSize.MAX_SIDE) {
            throw new IOException("no world grows to " + bounds);
        }
        if (!scenario.space().encloses(bounds)) {
            throw new Mismatch(
                    "the state was saved in a world that had grown beyond an edge, which is no longer endless");
        }
        return bounds;
    }

    private static CellArrays readCells(DataInputStream in, Rect world, Scenario scenario, IntUnaryOperator translate)
            throws IOException {
        var cells = new CellArrays(
                        world.width(), world.height(), scenario.automaton().edges())
                .withValues(scenario.automaton().values());
        var row = ByteBuffer.allocate(cells.width() * Integer.BYTES);
        for (int y = 0; y < cells.height(); y++) {
            in.readFully(row.array());
            for (int x = 0; x < cells.width(); x++) {
                cells.set(x, y, translate.applyAsInt(row.getInt(x * Integer.BYTES)));
            }
        }
        return cells;
    }

    /** Converts a saved cell. An override may have changed its material, so heading and lifetime are adjusted. */
    private static int translate(int cell, List<Optional<Material>> saved) {
        int position = Cell.material(cell);
        if (position >= saved.size() || saved.get(position).isEmpty() || !Cell.isWellFormed(cell)) {
            throw new IllegalArgumentException("invalid cell: " + cell);
        }
        Material material = saved.get(position).get();
        Heading heading = material.canHaveHeading() ? Cell.heading(cell) : Heading.NONE;
        int remaining = Cell.lifetime(cell);
        return Cell.withLifetime(
                Cell.of(material.id(), heading),
                remaining == 0 ? material.lifetime() : Math.min(remaining, material.lifetime()));
    }
}
