package sandlab.grid;

import java.util.BitSet;
import java.util.List;
import sandlab.material.Material;

/** Counts every cell that is added, removed or transformed. Comparing it with the world shows that no cell is lost. */
public final class Ledger {
    /** The counts of one material. {@code reacted} is how much reactions, decay and stages made, minus how much they used. */
    public record Entry(long initial, long added, long removed, long reacted) {
        /** How many cells and particles there must be now. */
        public long balance() {
            return initial + added - removed + reacted;
        }
    }

    private final long[] initial;
    private final long[] added;
    private final long[] removed;
    private final long[] reacted;
    private final HeatLedger heat = new HeatLedger();
    private int presenceChanges;

    public Ledger(long[] initial) {
        this(initial, new long[initial.length], new long[initial.length], new long[initial.length]);
    }

    private Ledger(long[] initial, long[] added, long[] removed, long[] reacted) {
        this.initial = initial;
        this.added = added;
        this.removed = removed;
        this.reacted = reacted;
    }

    /** Creates a ledger from one entry for each material, ordered by id. */
    public static Ledger of(List<Entry> entries) {
        return new Ledger(
                entries.stream().mapToLong(Entry::initial).toArray(),
                entries.stream().mapToLong(Entry::added).toArray(),
                entries.stream().mapToLong(Entry::removed).toArray(),
                entries.stream().mapToLong(Entry::reacted).toArray());
    }

    public Ledger copy() {
        var copy = new Ledger(initial, added.clone(), removed.clone(), reacted.clone());
        copy.heat.set(heat.entry());
        return copy;
    }

    /** In a world with no heat, all its numbers stay 0. */
    public HeatLedger heat() {
        return heat;
    }

    /** Records that a cell was painted, emitted or drained, or that it left by an open edge. */
    public void recordEdit(int oldMaterial, int newMaterial) {
        removed[oldMaterial]++;
        added[newMaterial]++;
        notePresence(oldMaterial, newMaterial);
    }

    /** Records that many cells of one material were painted, and that many were painted over. */
    public void recordEdits(int material, long painted, long paintedOver) {
        added[material] += painted;
        removed[material] += paintedOver;
        presenceChanges++;
    }

    public void recordReaction(int oldMaterial, int newMaterial) {
        reacted[oldMaterial]--;
        reacted[newMaterial]++;
        notePresence(oldMaterial, newMaterial);
    }

    void recordReacted(int material, long cells) {
        boolean wasPresent = isPresent(material);
        reacted[material] += cells;
        presenceChanges += wasPresent == isPresent(material) ? 0 : 1;
    }

    /** Records that a cell became a particle. Its material still counts, and there is one more empty cell. */
    public void recordLift() {
        added[Material.EMPTY]++;
        presenceChanges += count(Material.EMPTY) == 1 ? 1 : 0;
    }

    /** Records that an endless world now stores this many more empty cells, or fewer if the number is negative. */
    public void recordRoom(long cells) {
        added[Material.EMPTY] += cells;
        presenceChanges++;
    }

    public void recordLanding() {
        removed[Material.EMPTY]++;
        presenceChanges += count(Material.EMPTY) == 0 ? 1 : 0;
    }

    public Entry entry(Material material) {
        int id = material.id();
        return new Entry(initial[id], added[id], removed[id], reacted[id]);
    }

    public boolean isPresent(int material) {
        return count(material) > 0;
    }

    /** A number that changes when a material appears in the world or disappears, so that callers know to update. */
    public int presenceVersion() {
        return presenceChanges;
    }

    private void notePresence(int lessOf, int moreOf) {
        if (count(lessOf) == 0 || count(moreOf) == 1) {
            presenceChanges++;
        }
    }

    private long count(int id) {
        return initial[id] + added[id] - removed[id] + reacted[id];
    }

    /** Whether any material of a set of ids is in the world. */
    public boolean isAnyPresent(BitSet ids) {
        int id = ids.nextSetBit(0);
        while (id >= 0 && !isPresent(id)) {
            id = ids.nextSetBit(id + 1);
        }
        return id >= 0;
    }
}
