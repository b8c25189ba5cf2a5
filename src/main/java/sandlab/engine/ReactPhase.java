package sandlab.engine;

import java.util.List;
import sandlab.grid.Cell;
import sandlab.grid.CellArrays;
import sandlab.grid.Dice;
import sandlab.grid.Strips;
import sandlab.rule.Changes;
import sandlab.rule.reaction.Chemistry;
import sandlab.rule.reaction.Proposals;
import sandlab.rule.reaction.ReactionRule;

/** Examines the awake cells that can react or decay, runs their timers down, and has the results carried out. */
final class ReactPhase {
    private final CellArrays cells;
    private final Chemistry chemistry;
    private final ChunkMap chunks;
    private final Crew<Proposals> crew;
    private final Proposals all = new Proposals();
    private final Changes changes;

    ReactPhase(CellArrays cells, Chemistry chemistry, ChunkMap chunks, Workers workers) {
        this.cells = cells;
        this.chemistry = chemistry;
        this.chunks = chunks;
        crew = new Crew<>(workers, Proposals::new);
        changes = new WakingChanges(cells, chunks, ChunkMap.ALL_PASSES);
    }

    void run(Dice dice) {
        ReactionRule rule = chemistry.rule();
        if (rule.isIdle()) {
            return;
        }
        List<Chunk> awake = chunks.visited();
        crew.work(
                awake,
                ChunkMap.cellsIn(awake),
                dice,
                (proposals, chunk, same) -> examine(rule, chunk, dice, proposals, true));
        chunks.collect(awake, ChunkMap.NO_PASS);
        crew.members().forEach(proposals -> proposals.drainTo(all));
        chemistry.apply(all, changes);
    }

    /** Marks the cells that must be awake, and changes nothing. */
    void survey(Chunk chunk, Dice dice) {
        if (!chemistry.rule().isIdle()) {
            examine(chemistry.rule(), chunk, dice, all, false);
            all.clear();
        }
    }

    private void examine(ReactionRule rule, Chunk chunk, Dice dice, Proposals proposals, boolean timePasses) {
        Box area = chunk.visiting;
        for (int y = area.top; y < area.bottom; y++) {
            for (int start = Strips.start(area.left); start < area.right; start += Strips.LENGTH) {
                long changeable = cells.select(
                        rule.changeable(), Math.max(start, area.left), Math.min(start + Strips.LENGTH, area.right), y);
                for (long rest = changeable; rest != 0; rest &= rest - 1) {
                    int x = start + Strips.first(rest);
                    int cell = cells.get(x, y);
                    if (rule.examine(cells, x, y, dice, proposals) || Cell.lifetime(cell) > 0) {
                        chunk.restless.include(x, y);
                    }
                    if (timePasses && Cell.lifetime(cell) > 1) {
                        cells.set(x, y, Cell.withLifetime(cell, Cell.lifetime(cell) - 1));
                        chunk.revision++;
                    }
                }
            }
        }
    }
}
