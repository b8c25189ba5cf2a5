package sandlab.engine.bitwise;

import java.util.List;
import sandlab.material.Kind;
import sandlab.material.Material;

/**
 * A material that can move, with three sets of materials: itself, those that block it, and those with the same
 * {@link Kind}. Each set is stored as {@link MaterialRanks#thresholds}.
 */
@SuppressWarnings("ArrayRecordComponent") // These are never compared or changed.
record Mover(Material material, int[] ownMaterial, int[] notOpen, int[] ofItsKind) {
    /** What the rule needs to know about the materials that are in the world, or that reactions or decay could make. */
    record PossibleMaterials(
            MaterialRanks ranks, List<Mover> movers, int[] solid, int[] notEmpty, boolean hasFluids, boolean hasGases) {
        static PossibleMaterials of(MaterialRanks ranks) {
            List<Mover> movers = ranks.materials().stream()
                    .filter(Material::canMove)
                    .map(material -> new Mover(
                            material,
                            ranks.thresholdsOf(material.id()),
                            ranks.thresholds(other -> !material.displaces(other)),
                            ranks.thresholds(other -> !other.isEmpty() && other.kind() == material.kind())))
                    .toList();
            return new PossibleMaterials(
                    ranks,
                    movers,
                    ranks.thresholds(material -> material.kind() == Kind.SOLID),
                    ranks.thresholds(material -> !material.isEmpty()),
                    movers.stream().anyMatch(mover -> mover.material.kind().isFluid()),
                    movers.stream().anyMatch(mover -> mover.material.kind() == Kind.GAS));
        }
    }
}
