package sandlab.engine;

import java.util.List;
import sandlab.engine.kernel.CellWriter;
import sandlab.engine.kernel.Chunk;
import sandlab.engine.kernel.ChunkMap;
import sandlab.engine.kernel.Kernel;
import sandlab.engine.kernel.PerThread;
import sandlab.engine.kernel.ProposalList;
import sandlab.engine.kernel.WakingChanges;
import sandlab.engine.kernel.Workers;
import sandlab.grid.Dice;
import sandlab.rule.ReactionRule;

/** Has the awake cells examined for reactions and decay, and then has the results carried out. */
final class ReactPhase {
    private record Member(Kernel.ReactionScanner scanner, ProposalList proposals) {}

    private final ReactionResolver resolver;
    private final ChunkMap chunks;
    private final PerThread<Member> scanners;
    private final ProposalList all = new ProposalList();
    private final CellWriter writer;

    ReactPhase(Kernel kernel, ReactionResolver resolver, ChunkMap chunks, Workers workers) {
        this.resolver = resolver;
        this.chunks = chunks;
        scanners = new PerThread<>(workers, () -> new Member(kernel.newReactionScanner(), new ProposalList()));
        writer = new WakingChanges(kernel.cells(), chunks, ChunkMap.THIS_STEP);
    }

    void run(Dice dice) {
        ReactionRule rule = resolver.rule();
        if (rule.isIdle() || chunks.awakeChunks().isEmpty()) {
            return;
        }
        List<Chunk> awake = chunks.awakeChunks();
        scanners.forEachChunk(
                awake,
                ChunkMap.cellsIn(awake),
                dice,
                (member, chunk, same) -> member.scanner.scan(rule, chunk, same, member.proposals, true));
        chunks.applyWakeUps(awake, ChunkMap.NEXT_STEP);
        scanners.instances().forEach(member -> member.proposals.drainTo(all));
        resolver.apply(all, writer);
    }

    /** Marks the cells that must be awake, and changes nothing. */
    void markRestlessCells(Chunk chunk) {
        if (!resolver.rule().isIdle()) {
            scanners.instances().get(0).scanner.scan(resolver.rule(), chunk, new Dice(0, 0), all, false);
            all.clear();
        }
    }
}
