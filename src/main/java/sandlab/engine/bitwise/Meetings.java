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
 * Which materials must meet for a reaction, as sets of ranks. One {@link Meeting} serves all the reactions of a material, and
 * all materials that react with the same others. So many reactions cost little more than a few.
 */
final class Meetings {
    /** A cell of one of some materials may react if it meets one of some others. The two bit sets hold their ids. */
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
