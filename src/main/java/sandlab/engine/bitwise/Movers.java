package sandlab.engine.bitwise;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sandlab.grid.Ledger;
import sandlab.grid.Purpose;
import sandlab.material.Chance;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Repose;
import sandlab.rule.Rules;

/**
 * Holds the facts about materials that {@link MovementRule} needs, such as "which are gases?", as sets of ranks. A
 * <em>mover</em> is a material that can move. The sets cover all materials that can occur in a world, even those that
 * are not in it now.
 */
final class Movers {
    /**
     * Materials that have the same kind and the same angle of repose, and can move into the same materials.
     * {@link BitNeighbourhood} looks at the neighbours of all their cells at once.
     *
     * @param notOpen the ranks that these materials cannot move into
     * @param traits the {@link Trait}s that any of these materials has
     */
    record Group(List<Material> materials, Kind kind, Repose repose, NumberSet members, NumberSet notOpen, int traits) {
        /** Returns the change of y when these materials fall: -1 for gases, and 1 for all others. */
        int down() {
            return kind == Kind.GAS ? -1 : 1;
        }

        boolean isPresent(Ledger ledger) {
            for (int i = 0; i < materials.size(); i++) {
                if (ledger.isPresent(materials.get(i).id())) {
                    return true;
                }
            }
            return false;
        }
    }

    /** What the materials of one {@link Group} have in common. */
    private record Outlook(Kind kind, Repose repose, List<Material> open) {}

    final MaterialRanks ranks;
    final List<Group> groups;
    final NumberSet notEmpty;
    final NumberSet pressOnLiquids;
    final NumberSet pressOnGases;
    final NumberSet fluids;
    final NumberSet gases;
    final Chances fall;
    final Chances slide;

    /** Each fluid's chance to flow. For a powder it is "always", so that this coin never stops a roll. */
    final Chances flow;

    /**
     * Each powder's chance to roll. For a material that does not roll it is "always", so that this coin never stops a
     * flow.
     */
    final Chances roll;

    Movers(MaterialRanks ranks, Rules rules) {
        this.ranks = ranks;
        Map<Outlook, List<Material>> byOutlook = new LinkedHashMap<>();
        for (Material mover : ranks.materials()) {
            if (mover.canMove()) {
                Repose repose = mover.slide() == Chance.NEVER ? Repose.DIAGONAL : mover.repose();
                List<Material> open = ranks.materials().stream()
                        .filter(other -> rules.isOpen(mover, other))
                        .toList();
                byOutlook
                        .computeIfAbsent(new Outlook(mover.kind(), repose, open), unseen -> new ArrayList<>())
                        .add(mover);
            }
        }
        groups = byOutlook.entrySet().stream()
                .map(entry -> new Group(
                        entry.getValue(),
                        entry.getKey().kind,
                        entry.getKey().repose,
                        ranks.setOf(entry.getValue()::contains),
                        ranks.setWithWall(
                                other -> !rules.isOpen(entry.getValue().get(0), other)),
                        Trait.ofAll(entry.getValue())))
                .toList();
        notEmpty = ranks.setWithWall(material -> !material.isEmpty());
        pressOnLiquids = ranks.setOf(other -> rules.presses(other, Kind.LIQUID));
        pressOnGases = ranks.setOf(other -> rules.presses(other, Kind.GAS));
        fluids = ranks.setAmong(Material::canMove, mover -> mover.kind().isFluid());
        gases = ranks.setAmong(Material::canMove, mover -> mover.kind() == Kind.GAS);
        fall = new Chances(ranks, Purpose.FALL, Material::fall);
        slide = new Chances(ranks, Purpose.SLIDE, Material::slide);
        flow = new Chances(ranks, Purpose.FLOW, mover -> mover.kind().isFluid() ? mover.flow() : Chance.ALWAYS);
        roll = new Chances(ranks, Purpose.SLIDE, mover -> mover.repose().isShallow() ? mover.slide() : Chance.ALWAYS);
    }
}
