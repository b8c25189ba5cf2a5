package sandlab.engine.bitwise;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import sandlab.grid.Ledger;
import sandlab.material.Material;
import sandlab.material.Reaction;
import sandlab.rule.Automaton;

/**
 * Lists which materials must meet for a reaction, so that {@link BitReactor} can find such cells with masks.
 *
 * <p>For example, if wood and oil both react with fire and with lava, and with nothing else, one {@link Meeting} serves
 * all four reactions. In general, materials share a meeting if they react with the same others in the same place. So
 * many reactions cost little more than a few.
 */
final class Meetings {
    /**
     * Says that a cell of a material in {@code cells} may react if it meets a material in {@code meets}. Both are sets
     * of ranks. {@code cellIds} and {@code meetIds} hold the same materials by their ids.
     */
    record Meeting(Reaction.Where where, NumberSet cells, NumberSet meets, BitSet cellIds, BitSet meetIds) {
        boolean isPossible(Ledger ledger) {
            return ledger.isAnyPresent(cellIds) && ledger.isAnyPresent(meetIds);
        }
    }

    final MaterialRanks ranks;
    final NumberSet decaying;
    final List<Meeting> all = new ArrayList<>();

    Meetings(MaterialRanks ranks, Automaton automaton) {
        this.ranks = ranks;
        decaying = ranks.setOf(Material::decays);
        for (Reaction.Where where : Reaction.Where.values()) {
            Map<Integer, BitSet> meetsByCell = new TreeMap<>();
            for (Reaction reaction : automaton.reactions()) {
                if (reaction.where() == where
                        && reaction.hasEffect()
                        && canOccur(reaction.cell())
                        && canOccur(reaction.meets())) {
                    meetsByCell
                            .computeIfAbsent(reaction.cell(), unseen -> new BitSet())
                            .set(reaction.meets());
                }
            }
            Map<BitSet, BitSet> cellsByMeets = new LinkedHashMap<>();
            meetsByCell.forEach((cell, meets) ->
                    cellsByMeets.computeIfAbsent(meets, unseen -> new BitSet()).set(cell));
            cellsByMeets.forEach(
                    (meets, cells) -> all.add(new Meeting(where, setOf(cells), setOf(meets), cells, meets)));
        }
    }

    private boolean canOccur(int id) {
        return ranks.rankOf(id) != MaterialRanks.UNKNOWN;
    }

    private NumberSet setOf(BitSet ids) {
        return ranks.setOf(material -> ids.get(material.id()));
    }
}
