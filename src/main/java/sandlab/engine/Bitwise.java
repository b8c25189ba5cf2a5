package sandlab.engine;

import java.util.List;
import sandlab.engine.bitwise.BitCommitter;
import sandlab.engine.bitwise.BitDecider;
import sandlab.engine.bitwise.BitPlanes;
import sandlab.engine.bitwise.IntentPlanes;
import sandlab.grid.Box;
import sandlab.grid.Dice;
import sandlab.grid.Ledger;
import sandlab.grid.Strips;
import sandlab.rule.Rules;
/** The double-buffered scheme on bit planes. Claims are resolved in the pass that commits them. */
final class Bitwise implements MovePhases {
    private record Stepper(BitDecider decider, BitCommitter committer) {}

    private final ChunkMap tiles;
    private final IntentPlanes intents;
    private final Crew<Stepper> crew;

    Bitwise(BitPlanes cells, Rules rules, Ledger ledger, ChunkMap tiles, Workers workers) {
        this.tiles = tiles;
        intents = new IntentPlanes(cells);
        crew = new Crew<>(workers, () -> new Stepper(new BitDecider(cells, intents, rules, ledger), new BitCommitter(cells, intents)));
    }

    @Override
    public List<Phase> phases() {
        return List.of(Phase.DECIDE, Phase.PASS_1, Phase.PASS_2, Phase.PASS_3, Phase.PASS_4);
    }

    @Override
    public void survey(Chunk tile) {
        decide(crew.members().get(0), tile, new Dice(0, 0), false);
    }

    @Override
    public void prepare(boolean hasTimers) {
        intents.refreshCast();
    }

    @Override
    public void run(Phase phase, Dice dice) {
        if (phase == Phase.DECIDE) {
            crew.work(tiles.visited(), tiles.cellsVisited(), dice, (stepper, tile, same) -> decide(stepper, tile, same, true));
        } else {
            List<Chunk> pass = tiles.pass(phase.pass());
            crew.work(pass, ChunkMap.cellsIn(pass), dice, Bitwise::commit);
            tiles.collect(pass, ChunkMap.NO_PASS);
        }
    }

    private static void decide(Stepper stepper, Chunk tile, Dice dice, boolean timePasses) {
        Box area = tile.visiting;
        for (int x = Strips.start(area.left); x < area.right; x += Strips.LENGTH) {
            stepper.decider.decide(x, area.top, area.bottom - area.top, dice, tile.restless, timePasses);
        }
    }

    /** Any restless cell may have moved a step in any direction. Finding out which did would cost more than it saves. */
    private static void commit(Stepper stepper, Chunk tile, Dice dice) {
        Box area = tile.restless;
        if (area.isEmpty()) {
            return;
        }
        for (int x = Strips.start(area.left); x < area.right; x += Strips.LENGTH) {
            stepper.committer.commit(x, area.top, area.bottom - area.top, dice);
        }
        tile.outbox.includeShifted(area, -1, -1);
        tile.outbox.includeShifted(area, 1, 1);
    }
}
