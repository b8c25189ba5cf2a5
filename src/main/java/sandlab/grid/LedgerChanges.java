package sandlab.grid;

import sandlab.material.Material;
import sandlab.material.Materials;

/** Changes that one thread has collected for the {@link Ledger}, which only one thread at a time may use. */
public final class LedgerChanges {
    private final long[] reacted;
    private final LongList leftTheWorld = new LongList();

    public LedgerChanges(Materials materials) {
        reacted = new long[materials.count()];
    }

    /** Records that rules have made some cells of a material. If the number is negative, they have used them up. */
    public void addReacted(int material, int cells) {
        reacted[material] += cells;
    }

    public void addLeftTheWorld(int material) {
        if (material != Material.EMPTY) {
            leftTheWorld.add(material);
        }
    }

    /** Moves all the changes to the ledger. */
    public void drainTo(Ledger ledger) {
        for (int material = 0; material < reacted.length; material++) {
            ledger.recordReacted(material, reacted[material]);
            reacted[material] = 0;
        }
        for (int i = 0; i < leftTheWorld.size(); i++) {
            ledger.recordEdit((int) leftTheWorld.get(i), Material.EMPTY);
        }
        leftTheWorld.clear();
    }
}
