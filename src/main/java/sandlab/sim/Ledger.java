package sandlab.sim;

import sandlab.material.Material;

/** Counts every cell that enters or leaves the world, so that a census can prove that moving loses none. */
public final class Ledger {
    /** One material's account. */
    public record Entry(long initial, long added, long removed, long reacted) {
        /** How many cells there must be now. */
        public long balance() {
            return initial + added - removed + reacted;
        }
    }

    private final long[] initial;
    private final long[] added;
    private final long[] removed;

    Ledger(long[] initial) {
        this(initial, new long[initial.length], new long[initial.length]);
    }

    private Ledger(long[] initial, long[] added, long[] removed) {
        this.initial = initial;
        this.added = added;
        this.removed = removed;
    }

    Ledger copy() {
        return new Ledger(initial, added.clone(), removed.clone());
    }

    void recordEdit(int oldMaterial, int newMaterial) {
        removed[oldMaterial]++;
        added[newMaterial]++;
    }

    public Entry entry(Material material) {
        int id = material.id();
        return new Entry(initial[id], added[id], removed[id], 0);
    }
}
