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

/** What {@link MovementRule} asks about materials, as sets of ranks. It covers all materials that can occur in a world. */
final class Movers {
    /**
     * Materials that look at their neighbours in the same way, so that one pass serves them all.
     *
     * @param notOpen the ranks that these materials cannot move into
     * @param traits the {@link Trait}s that any of these materials has
     */
    record Group(List<Material> materials, Kind kind, Repose repose, NumberSet members, NumberSet notOpen, int traits) {
        /** The direction in which these materials fall. */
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

    /** The chance to flow. It does not stop a powder. */
    final Chances flow;

    /** The chance to roll. It does not stop a fluid. */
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
