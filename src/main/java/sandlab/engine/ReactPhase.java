package sandlab.engine;

import java.util.List;
import sandlab.grid.Dice;
import sandlab.rule.CellWriter;
import sandlab.rule.reaction.ProposalList;
import sandlab.rule.reaction.ReactionResolver;
import sandlab.rule.reaction.ReactionRule;

/** Has the awake cells examined for reactions and decay, and then has the results carried out. */
final class ReactPhase {
    private record Member(Kernel.ReactionScanner examiner, ProposalList proposals) {}

    private final ReactionResolver chemistry;
    private final ChunkMap chunks;
    private final PerThread<Member> crew;
    private final ProposalList all = new ProposalList();
    private final CellWriter changes;

    ReactPhase(Kernel kernel, ReactionResolver chemistry, ChunkMap chunks, Workers workers) {
        this.chemistry = chemistry;
        this.chunks = chunks;
        crew = new PerThread<>(workers, () -> new Member(kernel.newExaminer(), new ProposalList()));
        changes = new WakingChanges(kernel.cells(), chunks, ChunkMap.ALL_PASSES);
    }

    void run(Dice dice) {
        ReactionRule rule = chemistry.rule();
        if (rule.isIdle() || chunks.visited().isEmpty()) {
            return;
        }
        List<Chunk> awake = chunks.visited();
        crew.work(
                awake,
                ChunkMap.cellsIn(awake),
                dice,
                (member, chunk, same) -> member.examiner.examine(rule, chunk, same, member.proposals, true));
        chunks.collect(awake, ChunkMap.NO_PASS);
        crew.members().forEach(member -> member.proposals.drainTo(all));
        chemistry.apply(all, changes);
    }

    /** Marks the cells that must be awake, and changes nothing. */
    void survey(Chunk chunk) {
        if (!chemistry.rule().isIdle()) {
            crew.members().get(0).examiner.examine(chemistry.rule(), chunk, new Dice(0, 0), all, false);
            all.clear();
        }
    }
}
