package sandlab.engine;

import java.util.List;
import java.util.stream.Stream;
import sandlab.grid.CellArrays;
import sandlab.grid.CellStore;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Dice;
import sandlab.grid.Ledger;
import sandlab.grid.Rect;
import sandlab.material.Material;
import sandlab.rule.Automaton;
import sandlab.rule.Changes;
import sandlab.rule.Movement;
import sandlab.rule.Rules;
import sandlab.rule.levelling.Levelling;
import sandlab.rule.reaction.Chemistry;

/** The naive and dirty-rect modes: cells in arrays, visited one by one, chunk by chunk, in either scheme. */
final class ChunkEngine implements Engine {
    private final CellArrays cells;
    private final Rect world;
    private final Ledger ledger;
    private final ChunkMap chunks;
    private final Workers workers;
    private final Chemistry chemistry;
    private final Movement movement;
    private final ReactPhase reactions;
    private final MovePhases scheme;
    private final Levelling levelling;
    private final Changes lateChanges;
    private boolean uneven;

    ChunkEngine(CellArrays cells, Automaton automaton, Ledger ledger, EngineSettings settings) {
        this.cells = cells;
        this.ledger = ledger;
        world = cells.bounds();
        levelling = new Levelling(automaton, cells, ledger);
        chunks = new ChunkMap(
                new ChunkLayout(cells.width(), cells.height(), settings.chunkSize()), settings, this::changed);
        workers = new Workers(settings.threads());
        chemistry = new Chemistry(automaton, cells, ledger);
        movement = new Movement(cells, automaton);
        reactions = new ReactPhase(cells, chemistry, chunks, workers);
        scheme = automaton.rules().scheme() == Rules.Scheme.IN_PLACE
                ? new InPlace(cells, movement, automaton.rules().order(), chunks, workers)
                : new DoubleBuffered(cells, movement, chunks, workers);
        lateChanges = new WakingChanges(cells, chunks, ChunkMap.NO_PASS);
        findFirstRectangles();
    }

    /** Who rests does not depend on the coins, so asking once with any dice finds every cell that must be awake. */
    private void findFirstRectangles() {
        var dice = new Dice(0, 0);
        chunks.beginStep();
        for (Chunk chunk : chunks.visited()) {
            reactions.survey(chunk, dice);
            for (int y = chunk.bounds.y(); y < chunk.bounds.bottom(); y++) {
                for (int x = chunk.bounds.x(); x < chunk.bounds.right(); x++) {
                    if (!movement.rests(x, y)) {
                        chunk.restless.include(x, y);
                    }
                }
            }
        }
        chunks.collect(chunks.visited(), ChunkMap.NO_PASS);
        chunks.forgetVisits();
    }

    @Override
    public List<Phase> phases() {
        return Stream.of(List.of(Phase.REACT), scheme.phases(), List.of(Phase.LEVEL))
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public void run(Phase phase, Dice dice) {
        switch (phase) {
            case REACT -> {
                chunks.beginStep();
                reactions.run(dice);
                movement.carryLifetimes(chemistry.rule().hasTimers());
            }
            case LEVEL -> uneven = levelling.run(dice, lateChanges);
            default -> scheme.run(phase, dice);
        }
    }

    private void changed(Box area) {
        levelling.changed(area.left, area.top, area.right, area.bottom);
        if (area.left < 0 || area.top < 0 || area.right > world.width() || area.bottom > world.height()) {
            removeLeavers(area);
        }
    }

    /** Cells leave by moving into the margin, and are cleared from it after each pass. */
    private void removeLeavers(Box area) {
        for (int y = area.top; y < area.bottom; y++) {
            for (int x = area.left; x < area.right; x++) {
                int material = cells.material(cells.index(x, y));
                if (!world.contains(x, y) && material != Material.EMPTY && material != Material.WALL) {
                    ledger.recordEdit(material, Material.EMPTY);
                    cells.set(x, y, Material.EMPTY);
                }
            }
        }
    }

    @Override
    public CellStore cells() {
        return cells;
    }

    @Override
    public void edit(int x, int y, int cell) {
        lateChanges.set(x, y, cell);
    }

    @Override
    public boolean wasRestless() {
        return uneven || chunks.wasRestless();
    }

    @Override
    public ChunkActivity activity() {
        return chunks;
    }

    @Override
    public void close() {
        workers.close();
    }
}
