package sandlab.material;

import java.util.function.Predicate;

/** A set of materials that can be tested quickly by id. */
public final class MaterialSet {
    private final byte[] members = new byte[Material.WALL + 1];

    public MaterialSet(Materials materials, Predicate<Material> belongs) {
        materials.all().stream().filter(belongs).forEach(material -> members[material.id()] = 1);
    }

    public boolean contains(int id) {
        return members[id] == 1;
    }

    /** Returns 1 for a member and 0 for any other id, so that a loop can collect bits without branching. */
    public int bit(int id) {
        return members[id];
    }
}
