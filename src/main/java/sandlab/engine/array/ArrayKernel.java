package sandlab.engine.array;

import sandlab.engine.kernel.Chunk;
import sandlab.engine.kernel.ChunkMap;
import sandlab.engine.kernel.Kernel;
import sandlab.engine.kernel.MoveReports;
import sandlab.engine.kernel.Movement;
import sandlab.engine.kernel.ProposalList;
import sandlab.engine.kernel.Workers;
import sandlab.grid.BoundingBox;
import sandlab.grid.Cell;
import sandlab.grid.CellArrays;
import sandlab.grid.CellStore;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Dice;
import sandlab.grid.Ledger;
import sandlab.grid.Strips;
import sandlab.grid.ValueGrid;
import sandlab.rule.Automaton;
import sandlab.rule.ReactionRule;
import sandlab.rule.Rules;
import sandlab.rule.stage.StageEvaluator;

/** The kernel of the naive and dirty-rect modes. It visits the cells one by one, in either scheme. */
public record ArrayKernel(CellArrays cells, Automaton automaton, Ledger ledger, ChunkLayout layout) implements Kernel {
    public ArrayKernel(CellStore start, Automaton automaton, Ledger ledger, ChunkLayout layout, int margin) {
        this(
                start instanceof CellArrays own ? own : copyOf(start, automaton, layout, margin),
                automaton,
                ledger,
                layout);
    }

    private static CellArrays copyOf(CellStore start, Automaton automaton, ChunkLayout layout, int margin) {
        var copy = new CellArrays(layout.width(), layout.height(), automaton.edges(), margin);
        start.filledAreas().forEach(area -> copy.copyFrom(start, area));
        return copy;
    }

    @Override
    public void setValues(ValueGrid values) {
        cells.setValues(values);
    }

    @Override
    public int minCellsPerThread() {
        return 16_000;
    }

    @Override
    public Movement newMovement(ChunkMap chunks, Workers workers, MoveReports reports) {
        var movement = new ArrayMovement(cells, automaton);
        return automaton.rules().scheme() == Rules.Scheme.IN_PLACE
                ? new InPlace(cells, movement, automaton.rules().order(), chunks, workers, reports)
                : new DoubleBuffered(cells, movement, chunks, workers, reports);
    }

    @Override
    public void updateGhostCells(BoundingBox area, int margin) {
        cells.updateGhostCells(cells.topology(automaton.edges()), area, margin);
    }

    @Override
    public StageRunner newStageRunner(StageEvaluator evaluator, Workers workers, MoveReports reports) {
        return new ArrayStage(cells, evaluator, ledger, layout, workers, reports);
    }

    @Override
    public ReactionScanner newReactionScanner() {
        return this::examine;
    }

    private void examine(ReactionRule rule, Chunk chunk, Dice dice, ProposalList proposals, boolean changesCells) {
        BoundingBox area = chunk.currentRect;
        for (int y = area.top; y < area.bottom; y++) {
            for (int start = Strips.start(area.left); start < area.right; start += Strips.LENGTH) {
                long changeable = cells.select(
                        rule.changeable(), Math.max(start, area.left), Math.min(start + Strips.LENGTH, area.right), y);
                for (long rest = changeable; rest != 0; rest &= rest - 1) {
                    int x = start + Strips.first(rest);
                    int cell = cells.get(x, y);
                    if (rule.examine(cells, x, y, Cell.lifetime(cell) == 1, dice, proposals)
                            || Cell.lifetime(cell) > 0) {
                        chunk.restless.include(x, y);
                    }
                    if (changesCells && Cell.lifetime(cell) > 1) {
                        cells.set(x, y, Cell.withLifetime(cell, Cell.lifetime(cell) - 1));
                        chunk.revision++;
                    }
                }
            }
        }
    }
}
