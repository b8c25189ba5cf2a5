package sandlab.engine;

import java.util.List;
import sandlab.engine.kernel.BatchWriter;
import sandlab.engine.kernel.CellWriter;
import sandlab.engine.kernel.GrainValues;
import sandlab.engine.kernel.ProposalList;
import sandlab.grid.BitGrid;
import sandlab.grid.Blast;
import sandlab.grid.Cell;
import sandlab.grid.CellStore;
import sandlab.grid.Ledger;
import sandlab.grid.LongList;
import sandlab.grid.Point;
import sandlab.grid.Topology;
import sandlab.material.Material;
import sandlab.material.Reaction;
import sandlab.rule.Automaton;
import sandlab.rule.ReactionRule;

/** Chooses among the proposals of a step and applies them: first the two-sided reactions, then the others. */
final class ReactionResolver {
    private final Automaton automaton;
    private final Topology topology;
    private final CellStore cells;
    private final BatchWriter writer;
    private final Ledger ledger;
    private final GrainValues values;
    private final List<Blast> blasts;
    private final BitGrid paired;
    private final LongList accepted = new LongList();
    private ReactionRule rule;
    private int presenceVersion;

    ReactionResolver(Automaton automaton, Ledger ledger, CellWriter writer, GrainValues values, List<Blast> blasts) {
        this.values = values;
        this.blasts = blasts;
        this.automaton = automaton;
        cells = writer.cells();
        this.writer = new BatchWriter(writer);
        topology = writer.chunks().topology();
        this.ledger = ledger;
        paired = new BitGrid(writer.cells().width(), writer.cells().height());
        rule = new ReactionRule(automaton, topology.world(), ledger);
        presenceVersion = ledger.presenceVersion();
    }

    /** The rule for the materials that are in the world now. */
    ReactionRule rule() {
        if (presenceVersion != ledger.presenceVersion()) {
            presenceVersion = ledger.presenceVersion();
            rule = new ReactionRule(automaton, topology.world(), ledger);
        }
        return rule;
    }

    /** Applies the proposals, and then clears the list. */
    void apply(ProposalList proposals) {
        acceptPairs(proposals.pairs);
        for (int i = 0; i < accepted.size(); i++) {
            long pair = accepted.get(i);
            Reaction reaction = automaton.reactions().get(ProposalList.reaction(pair));
            flipBoth(pair);
            react(ProposalList.x(pair), ProposalList.y(pair), reaction);
            double heat = reaction.becomes() == Material.EMPTY ? reaction.heat() : 0;
            int otherBecomes = reaction.otherBecomes().orElseThrow();
            if (otherBecomes != reaction.meets() || heat != 0) {
                transform(otherX(pair), otherY(pair), reaction.meets(), otherBecomes, heat, false);
            }
        }
        for (int i = 0; i < proposals.singles.size(); i++) {
            long single = proposals.singles.get(i);
            int x = ProposalList.x(single);
            int y = ProposalList.y(single);
            int from = ProposalList.from(single);
            int number = ProposalList.reactionOfSingle(single);
            if (cells.materialAt(x, y) == from && number == ReactionRule.DECAY) {
                transform(x, y, from, automaton.materials().get(from).decaysTo(), 0, true);
            } else if (cells.materialAt(x, y) == from) {
                react(x, y, automaton.reactions().get(number));
            }
        }
        writer.flush();
        proposals.clear();
    }

    /** Goes through the pairs in order of priority, and accepts a pair if neither of its cells has a partner yet. */
    private void acceptPairs(LongList pairs) {
        pairs.sort(0, pairs.size());
        accepted.clear();
        for (int i = 0; i < pairs.size(); i++) {
            long pair = pairs.get(i);
            if (!paired.get(ProposalList.x(pair), ProposalList.y(pair)) && !paired.get(otherX(pair), otherY(pair))) {
                flipBoth(pair);
                accepted.add(pair);
            }
        }
    }

    private void flipBoth(long pair) {
        paired.flip(ProposalList.x(pair), ProposalList.y(pair));
        paired.flip(otherX(pair), otherY(pair));
    }

    /** Does what a reaction does to its own cell. */
    private void react(int x, int y, Reaction reaction) {
        if (reaction.becomes() != reaction.cell() || reaction.heat() != 0) {
            transform(x, y, reaction.cell(), reaction.becomes(), reaction.heat(), false);
        }
        if (reaction.blast() > 0) {
            blasts.add(new Blast(new Point(x, y), reaction.blast()));
        }
    }

    /** A cell that keeps its material also keeps its lifetime, unless it has decayed. */
    private void transform(int x, int y, int from, int to, double heat, boolean decays) {
        ledger.recordReaction(from, to);
        values.react(x, y, from, to, heat);
        writer.set(
                x,
                y,
                from == to && !decays
                        ? cells.get(x, y)
                        : Cell.fresh(automaton.materials().get(to)));
    }

    private int otherX(long pair) {
        return topology.x(ProposalList.x(pair) + ReactionRule.dx(ProposalList.side(pair)));
    }

    private int otherY(long pair) {
        return topology.y(ProposalList.y(pair) + ReactionRule.dy(ProposalList.side(pair)));
    }
}
