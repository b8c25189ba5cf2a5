package sandlab.engine;

import sandlab.engine.bitwise.BitPlanes;
import sandlab.engine.bitwise.BitReactor;
import sandlab.grid.Box;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Ledger;
import sandlab.grid.Strips;
import sandlab.rule.Rules;
/**
 * The bitwise mode. It works in tiles that are two strips wide, so that the tiles of one checkerboard pass never write
 * to the same long, and tall, so that its loops are long.
 */
record BitwiseKernel(BitPlanes cells, Rules rules, Ledger ledger) implements Kernel {
    private static final int TILE_WIDTH = 2 * Strips.LENGTH;
    private static final int TILE_HEIGHT = 256;

    @Override
    public ChunkLayout layout() {
        return new ChunkLayout(cells.width(), cells.height(), TILE_WIDTH, TILE_HEIGHT);
    }

    @Override
    public int cellsWorthAThread() {
        return 400_000;
    }

    @Override
    public MovePhases newScheme(ChunkMap tiles, Workers workers) {
        return new Bitwise(cells, rules, ledger, tiles, workers);
    }

    @Override
    public Examiner newExaminer() {
        var reactor = new BitReactor(cells);
        return (rule, tile, dice, proposals, timePasses) -> {
            Box area = tile.visiting;
            for (int x = Strips.start(area.left); x < area.right; x += Strips.LENGTH) {
                reactor.examine(rule, x, area.top, area.bottom - area.top, dice, proposals, tile.restless);
                if (rule.hasTimers()) {
                    reactor.tick(x, area.top, area.bottom - area.top, tile.outbox, timePasses);
                }
            }
            tile.restless.include(tile.outbox);
        };
    }
}
