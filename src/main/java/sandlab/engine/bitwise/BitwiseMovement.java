package sandlab.engine.bitwise;

import java.util.List;
import sandlab.engine.kernel.Chunk;
import sandlab.engine.kernel.ChunkMap;
import sandlab.engine.kernel.MoveListener;
import sandlab.engine.kernel.MoveReports;
import sandlab.engine.kernel.Movement;
import sandlab.engine.kernel.PerThread;
import sandlab.engine.kernel.Workers;
import sandlab.grid.BoundingBox;
import sandlab.grid.Dice;
import sandlab.grid.Ledger;
import sandlab.grid.Rect;
import sandlab.grid.Topology;
import sandlab.rule.Rules;

/**
 * Moves the cells of the bitwise mode, in the double-buffered scheme: all cells decide before any cell moves. First
 * {@link BitDecider} stores the intents. Then {@link BitCommitter} picks the winners and moves them. A move can write
 * to the tile on the left or right, so the moves are made in the two passes of {@link Bands}.
 */
final class BitwiseMovement implements Movement {

    private record Stepper(BitDecider decider, BitCommitter committer) {

        /**
         * Makes the moves of a stack, and marks all cells around its restless cells as changed. Finding out which cells
         * really moved would cost more time than it saves.
         */
        void commit(TileStack stack) {
            if (!stack.restless.isEmpty()) {
                committer.commit(stack);
                stack.markChanged(-1, -1);
                stack.markChanged(1, 1);
            }
        }
    }

    private final ChunkMap tiles;
    private final IntentPlanes intents;
    private final PerThread<Stepper> steppers;

    private final Bands bands;
    private final Census census;

    BitwiseMovement(BitPlanes cells, Rules rules, Ledger ledger, ChunkMap tiles, Workers workers, MoveReports reports) {
        this.tiles = tiles;
        intents = new IntentPlanes(cells, rules, ledger, tiles);
        steppers = new PerThread<>(
                workers,
                () -> new Stepper(
                        new BitDecider(cells, intents, rules),
                        new BitCommitter(cells, intents, tiles.topology(), reports)));
        bands = new Bands(cells.width());
        census = new Census(cells);
    }

    @Override
    public void markRestlessCells(Chunk tile) {
        intents.updateMaterials();
        steppers.instances().get(0).decider.markRestlessCells(TileStack.of(tile));
    }

    @Override
    public void decide(Dice dice, boolean anyCellHasLifetime) {
        intents.updateMaterials();
        List<Chunk> awake = intents.groups().isEmpty() ? List.of() : tiles.awakeChunks();
        census.takeTurn(awake, dice.step());
        // Deciding goes by bands too, so that each thread stays in the same part of the world, which its cache holds.
        bands.sort(awake);
        steppers.forEachGroup(
                bands.all(), tiles.cellsVisited(), (stepper, stack) -> stepper.decider.decide(stack, dice));
        if (tiles.topology().edges().wraps() && intents.hasPlanes()) {
            tiles.awakeChunks().forEach(this::copyIntentsToGhosts);
        }
    }

    private void copyIntentsToGhosts(Chunk tile) {
        Topology topology = tiles.topology();
        var decided = BoundingBox.of(
                Rect.between(tile.bounds.x(), tile.currentRect.top, tile.bounds.right(), tile.currentRect.bottom));
        topology.forEachRepetition(
                decided, IntentPlanes.GHOST_MARGIN, area -> intents.updateGhostCells(topology, area));
    }

    @Override
    public void runPass(int pass, Dice dice, MoveListener listener) {
        if (pass < Bands.PASSES) {
            steppers.forEachGroup(bands.ofPass(pass), tiles.cellsVisited() / Bands.PASSES, Stepper::commit);
            steppers.instances().forEach(stepper -> stepper.committer.crossings.commitWrapped());
            for (List<TileStack> band : bands.ofPass(pass)) {
                for (int i = 0; i < band.size(); i++) {
                    tiles.applyWakeUps(band.get(i).tiles, ChunkMap.NEXT_STEP);
                }
            }
        }
    }
}
