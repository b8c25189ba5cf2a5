package sandlab.engine;

import java.util.List;
import sandlab.engine.kernel.Chunk;
import sandlab.engine.kernel.ChunkMap;
import sandlab.engine.kernel.Kernel;
import sandlab.engine.kernel.MoveListener;
import sandlab.engine.kernel.PerThread;
import sandlab.engine.kernel.ProposalList;
import sandlab.engine.kernel.Workers;
import sandlab.grid.Dice;
import sandlab.rule.ReactionRule;

/** The phase of reactions and decay. The threads collect what each awake cell proposes, and then one thread applies it. */
final class ReactPhase implements PhaseTask {
    private record Scanner(Kernel.ReactionScanner kernel, ProposalList proposals) {}

    private final ReactionResolver resolver;
    private final ChunkMap chunks;
    private final PerThread<Scanner> scanners;
    private final ProposalList all = new ProposalList();

    ReactPhase(Kernel kernel, ReactionResolver resolver, ChunkMap chunks, Workers workers) {
        this.resolver = resolver;
        this.chunks = chunks;
        scanners = new PerThread<>(workers, () -> new Scanner(kernel.newReactionScanner(), new ProposalList()));
    }

    @Override
    public void run(Dice dice, MoveListener listener) {
        ReactionRule rule = resolver.rule();
        if (rule.nothingCanChange()) {
            return;
        }
        List<Chunk> awake = chunks.awakeChunks();
        scanners.forEachChunk(
                awake,
                ChunkMap.cellsIn(awake),
                (own, chunk) -> own.kernel.scan(rule, chunk, dice, own.proposals, true));
        chunks.applyWakeUps(awake, ChunkMap.NEXT_STEP);
        scanners.instances().forEach(scanner -> scanner.proposals.drainTo(all));
        resolver.apply(all);
    }

    @Override
    public void markRestlessCells() {
        ReactionRule rule = resolver.rule();
        if (rule.nothingCanChange()) {
            return;
        }
        for (Chunk chunk : chunks.awakeChunks()) {
            scanners.instances().get(0).kernel.scan(rule, chunk, Dice.ANY, all, false);
            all.clear();
        }
    }

    boolean anyCellHasLifetime() {
        return resolver.rule().hasLifetimes();
    }
}
