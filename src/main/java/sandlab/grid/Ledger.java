package sandlab.grid;

import java.util.List;
import sandlab.material.Material;

/** Counts every cell that enters, leaves or is transformed, so that a census can prove that moving loses none. */
public final class Ledger {
    /** One material's account. {@code reacted} is what reactions and decay made of it, less what they used up. */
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

    /** From the entry of each material, by id. */
    public static Ledger of(List<Entry> entries) {
        return new Ledger(
                entries.stream().mapToLong(Entry::initial).toArray(),
                entries.stream().mapToLong(Entry::added).toArray(),
                entries.stream().mapToLong(Entry::removed).toArray(),
                entries.stream().mapToLong(Entry::reacted).toArray());
    }

    public Ledger copy() {
        return new Ledger(initial, added.clone(), removed.clone(), reacted.clone());
    }

    /** A cell was painted, emitted or drained, or left by an open edge. */
    public void recordEdit(int oldMaterial, int newMaterial) {
        removed[oldMaterial]++;
        added[newMaterial]++;
        notePresence(oldMaterial, newMaterial);
    }

    public void recordReaction(int oldMaterial, int newMaterial) {
        reacted[oldMaterial]--;
        reacted[newMaterial]++;
        notePresence(oldMaterial, newMaterial);
    }

    /** A cell has become a particle. It still counts, and the place that it leaves is one more that is empty. */
    public void recordLift() {
        added[Material.EMPTY]++;
        presenceChanges += count(Material.EMPTY) == 1 ? 1 : 0;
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

    /**
     * A number that changes whenever a material appears in the world or vanishes from it. Work that only absent
     * materials would need can be left out until it does.
     */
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
}
