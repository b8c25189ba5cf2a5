package sandlab.grid;

/** Counts every unit of heat that enters or leaves the matter of a world. Several threads may record at once. */
public final class HeatLedger {
    /**
     * The sums so far.
     *
     * @param added what came from the air, thermostats, reactions and new grains. {@code removed} is what went the same ways
     * @param latent what completed changes of phase have taken, less what they have given back
     */
    public record Entry(long initial, long added, long removed, long latent) {
        /** The heat that all grains and bodies must hold now. */
        public long balance() {
            return initial + added - removed - latent;
        }
    }

    private long initial;
    private long added;
    private long removed;
    private long latent;

    public synchronized void set(Entry entry) {
        initial = entry.initial;
        added = entry.added;
        removed = entry.removed;
        latent = entry.latent;
    }

    public synchronized Entry entry() {
        return new Entry(initial, added, removed, latent);
    }

    /** Records that the world has gained some heat, or has lost it if the number is negative. */
    public synchronized void record(long gain) {
        added += Math.max(0, gain);
        removed += Math.max(0, -gain);
    }

    public synchronized void recordLatent(long taken) {
        latent += taken;
    }
}
