package sandlab.engine.bitwise;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sandlab.engine.kernel.Chunk;
import sandlab.engine.kernel.ChunkMap;
import sandlab.engine.kernel.MoveListener;
import sandlab.engine.kernel.Movement;
import sandlab.engine.kernel.PerThread;
import sandlab.engine.kernel.Workers;
import sandlab.grid.BoundingBox;
import sandlab.grid.Dice;
import sandlab.grid.Ledger;
import sandlab.grid.Strips;
import sandlab.rule.Rules;

/**
 * The double-buffered scheme on bit planes. Committing a tile writes to the tiles on its left and right. So the tiles
 * are grouped into vertical bands, two tiles wide: one pass commits the even bands, and a second the odd bands. Each
 * pass resolves the claims just before it commits them.
 */
final class BitwiseMovement implements Movement {
    private static final int BAND_WIDTH = 2 * Strips.LENGTH;
    private static final int PASSES = 2;

    private record Stepper(BitDecider decider, BitCommitter committer, Span span) {
        void decide(Chunk tile, Dice dice) {
            decider.decide(over(tile.currentRect), dice, tile.restless, true);
        }

        /** Assumes that every restless cell has moved. Finding out which ones did would cost more than it saves. */
        void commit(Chunk tile) {
            if (tile.restless.isEmpty()) {
                return;
            }
            committer.commit(over(tile.restless));
            tile.changed.includeShifted(tile.restless, -1, -1);
            tile.changed.includeShifted(tile.restless, 1, 1);
        }

        Span over(BoundingBox area) {
            return span.set(area.left, area.top, area.bottom);
        }
    }

    private final ChunkMap tiles;
    private final IntentPlanes intents;
    private final PerThread<Stepper> steppers;

    /** The awake tiles of each band. */
    private final List<List<Chunk>> bands;

    /** The bands of the current pass that have awake tiles. */
    private final List<List<Chunk>> busyBands = new ArrayList<>();

    BitwiseMovement(BitPlanes cells, Rules rules, Ledger ledger, ChunkMap tiles, Workers workers) {
        this.tiles = tiles;
        intents = new IntentPlanes(cells);
        steppers = new PerThread<>(
                workers,
                () -> new Stepper(
                        new BitDecider(cells, intents, rules, ledger),
                        new BitCommitter(cells, intents, rules),
                        new Span()));
        bands = Stream.<List<Chunk>>generate(ArrayList::new)
                .limit(cells.width() / BAND_WIDTH + 1L)
                .toList();
    }

    @Override
    public void markRestlessCells(Chunk tile) {
        Stepper stepper = steppers.instances().get(0);
        stepper.decider.decide(stepper.over(tile.currentRect), Dice.ANY, tile.restless, false);
    }

    @Override
    public void decide(Dice dice, boolean anyCellHasLifetime) {
        intents.updateMaterials();
        // Deciding goes by bands too, so that each thread stays in the same part of the world, which its cache holds.
        sortIntoBands();
        steppers.forEachGroup(bandsOfPass(0, 1), tiles.cellsVisited(), (stepper, tile) -> stepper.decide(tile, dice));
    }

    @Override
    public void runPass(int pass, Dice dice, MoveListener listener) {
        if (pass < PASSES) {
            List<List<Chunk>> some = bandsOfPass(pass, PASSES);
            steppers.forEachGroup(some, tiles.cellsVisited() / PASSES, Stepper::commit);
            for (int i = 0; i < some.size(); i++) {
                tiles.applyWakeUps(some.get(i), ChunkMap.NEXT_STEP);
            }
        }
    }

    private void sortIntoBands() {
        bands.forEach(List::clear);
        List<Chunk> awake = tiles.awakeChunks();
        for (int i = 0; i < awake.size(); i++) {
            bands.get(awake.get(i).bounds.x() / BAND_WIDTH).add(awake.get(i));
        }
    }

    private List<List<Chunk>> bandsOfPass(int first, int every) {
        busyBands.clear();
        for (int band = first; band < bands.size(); band += every) {
            if (!bands.get(band).isEmpty()) {
                busyBands.add(bands.get(band));
            }
        }
        return busyBands;
    }
}
