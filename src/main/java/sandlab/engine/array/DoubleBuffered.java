package sandlab.engine.array;

import java.util.Arrays;
import java.util.List;
import sandlab.engine.kernel.Chunk;
import sandlab.engine.kernel.ChunkMap;
import sandlab.engine.kernel.MoveListener;
import sandlab.engine.kernel.MoveReports;
import sandlab.engine.kernel.Movement;
import sandlab.engine.kernel.PerThread;
import sandlab.engine.kernel.Workers;
import sandlab.grid.BoundingBox;
import sandlab.grid.CellArrays;
import sandlab.grid.Dice;
import sandlab.grid.Strips;
import sandlab.grid.Topology;
import sandlab.rule.Intent;
import sandlab.rule.MovementRule;

/**
 * The double-buffered scheme: decide, resolve, commit. The two buffers are the cells and their claims. All claims are
 * made before any cell moves. Deciding and resolving write only inside a chunk, so all chunks can run at once.
 * Committing writes across the edges of a chunk, so it runs in four checkerboard passes.
 */
final class DoubleBuffered implements Movement {
    private static final int MIN_CELLS_TO_PREFETCH = 2048;

    private final CellArrays cells;
    private final ArrayMovement movement;
    private final ChunkMap chunks;
    private final Topology topology;
    private final Claims claims;
    private final MoveReports reports;
    private final StripList[] stripsByChunk;
    private final PerThread<ArrayMovement.StripResult> scratchByThread;

    DoubleBuffered(CellArrays cells, ArrayMovement movement, ChunkMap chunks, Workers workers, MoveReports reports) {
        this.reports = reports;
        this.cells = cells;
        this.movement = movement;
        this.chunks = chunks;
        topology = chunks.topology();
        claims = new Claims(cells, topology);
        stripsByChunk = new StripList[chunks.layout().count()];
        Arrays.setAll(stripsByChunk, chunk -> new StripList(chunks.layout().bounds(chunk)));
        scratchByThread = new PerThread<>(workers, ArrayMovement.StripResult::new);
    }

    @Override
    public void markRestlessCells(Chunk chunk) {
        movement.markRestlessCells(chunk);
    }

    @Override
    public void decide(Dice dice, boolean anyCellHasLifetime) {
        movement.carryLifetimes(anyCellHasLifetime);
        List<Chunk> awake = chunks.awakeChunks();
        scratchByThread.forEachChunk(
                awake, ChunkMap.cellsIn(awake), (scratch, chunk) -> decideChunk(chunk, dice, scratch));
        if (topology.edges().wraps()) {
            awake.forEach(chunk ->
                    topology.forEachRepetition(chunk.currentRect, RuleInspector.CLAIM_REACH, this::copyClaimsToGhosts));
        }
    }

    private void copyClaimsToGhosts(BoundingBox area) {
        topology.forEachGhost(
                area, RuleInspector.CLAIM_REACH, (x, y) -> claims.copy(indexAcrossEdges(x, y), cells.index(x, y)));
    }

    private int indexAcrossEdges(int x, int y) {
        return cells.index(topology.x(x), topology.y(y));
    }

    @Override
    public void resolve(Dice dice) {
        List<Chunk> awake = chunks.awakeChunks();
        scratchByThread.forEachChunk(awake, restlessIn(awake), (scratch, chunk) -> resolveChunk(chunk, dice, scratch));
    }

    @Override
    public void runPass(int pass, Dice dice, MoveListener listener) {
        List<Chunk> some = chunks.chunksOfPass(pass);
        scratchByThread.forEachChunk(some, restlessIn(some), (scratch, chunk) -> commitChunk(chunk, dice, scratch));
        chunks.applyWakeUps(some, ChunkMap.NEXT_STEP);
    }

    private long restlessIn(List<Chunk> some) {
        long count = 0;
        for (int i = 0; i < some.size(); i++) {
            count += stripsByChunk[some.get(i).number].cellCount;
        }
        return count;
    }

    /**
     * Finds the intent of each cell in the chunk's dirty rectangle. The last step has left no claims.
     */
    private void decideChunk(Chunk chunk, Dice dice, ArrayMovement.StripResult scratch) {
        BoundingBox area = chunk.currentRect;
        StripList strips = stripsByChunk[chunk.number];
        strips.clear();
        prefetch(area, true, scratch);

        for (int start = Strips.start(area.left); start < area.right; start += Strips.LENGTH) {
            int left = Math.max(start, area.left);
            int right = Math.min(start + Strips.LENGTH, area.right);
            scratch.startColumn();
            for (int y = area.top; y < area.bottom; y++) {
                movement.decide(left, right, y, dice, claims, scratch);
                if (scratch.restless != 0) {
                    strips.add(start, y, scratch);
                    chunk.restless.includeStrip(start, y, scratch.restless);
                }
            }
        }
    }

    /** Finds the cells that win their claims. Blocked fluids forget their heading. */
    private void resolveChunk(Chunk chunk, Dice dice, ArrayMovement.StripResult scratch) {
        StripList strips = stripsByChunk[chunk.number];

        if (!strips.needsResolving) {
            return;
        }
        prefetch(chunk.restless, false, scratch);
        for (int i = 0; i < strips.size; i++) {
            int start = strips.start(i);
            int y = strips.y(i);
            int origin = cells.index(start, y);

            strips.addWinners(
                    i,
                    claims.winningFalls(origin, strips.falling(i) & ~strips.winners(i))
                            | claims.winners(origin, start, y, strips.others(i), dice));
            for (long rest = strips.halting(i); rest != 0; rest &= rest - 1) {
                movement.halt(origin + Strips.first(rest));
                chunk.changed.include(start + Strips.first(rest), y);
            }
        }
    }

    /**
     * In a large world the rows of a chunk are far apart in memory. Fetching them together is faster than one by one.
     */
    private void prefetch(BoundingBox area, boolean withCells, ArrayMovement.StripResult scratch) {
        if (area.area() < MIN_CELLS_TO_PREFETCH) {
            return;
        }
        int sum = 0;
        for (int y = area.top; y < area.bottom; y++) {
            sum += claims.moveAt(cells.index(area.left, y)) + claims.moveAt(cells.index(area.right, y));
            sum += withCells ? cells.prefetch(area.left, area.right, y) : 0;
        }
        scratch.prefetched = sum;
    }

    /** Swaps each winner with its target, and clears all claims. */
    private void commitChunk(Chunk chunk, Dice dice, ArrayMovement.StripResult scratch) {
        StripList strips = stripsByChunk[chunk.number];

        prefetch(chunk.restless, true, scratch);
        if (reports.isWatched(chunk.restless)) {
            reportWinners(strips);
        }
        boolean mayWrap = topology.crossesWrappedEdge(chunk.restless, MovementRule.REACH);
        int movesMade = 0;
        for (int i = 0; i < strips.size; i++) {
            int start = strips.start(i);
            int y = strips.y(i);
            int origin = cells.index(start, y);
            long falls = mayWrap ? 0 : strips.winners(i) & strips.falling(i);
            commitFalls(start, y, falls, dice);
            movesMade |= falls == 0 ? 0 : Claims.bit(Intent.FALL);
            for (long rest = strips.winners(i) & ~falls; rest != 0; rest &= rest - 1) {
                int from = origin + Strips.first(rest);
                int move = claims.moveAt(from);
                Intent intent = Claims.intent(move);
                int x = start + Strips.first(rest);
                int to = mayWrap ? indexAcrossEdges(x + intent.dx(), y + intent.dy()) : from + claims.offset(move);
                movement.move(from, to, intent, x, y, dice);
                claims.withdraw(from);
                movesMade |= move;
            }
            for (long losers = (strips.falling(i) | strips.others(i)) & ~strips.winners(i);
                    losers != 0;
                    losers &= losers - 1) {
                claims.withdraw(origin + Strips.first(losers));
            }
        }
        // Estimate the changed area by shifting the restless box once for each kind of move. That is much faster than
        // growing a box at every swap.
        for (int rest = movesMade; rest != 0; rest &= rest - 1) {
            Intent move = Claims.intent(rest);
            chunk.changed.include(chunk.restless);
            chunk.changed.includeShifted(chunk.restless, move.dx(), move.dy());
        }
    }

    /** Most moves are falls. They have their own loop, which need not look up where each cell goes. */
    private void commitFalls(int start, int y, long set, Dice dice) {
        int origin = cells.index(start, y);
        for (long rest = set; rest != 0; rest &= rest - 1) {
            int from = origin + Strips.first(rest);
            movement.move(from, from + cells.stride(), Intent.FALL, start + Strips.first(rest), y, dice);
            claims.withdraw(from);
        }
    }

    private void reportWinners(StripList strips) {
        for (int i = 0; i < strips.size; i++) {
            for (long rest = strips.winners(i); rest != 0; rest &= rest - 1) {
                int x = strips.start(i) + Strips.first(rest);
                Intent intent = Claims.intent(claims.moveAt(cells.index(x, strips.y(i))));
                reports.beforeSwap(x, strips.y(i), intent.dx(), intent.dy());
            }
        }
    }
}
