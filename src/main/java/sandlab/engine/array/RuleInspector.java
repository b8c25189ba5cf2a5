package sandlab.engine.array;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import sandlab.grid.CellArrays;
import sandlab.grid.CellStore;
import sandlab.grid.Dice;
import sandlab.grid.Edges;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.grid.Strips;
import sandlab.grid.Topology;
import sandlab.material.Material;
import sandlab.rule.Automaton;
import sandlab.rule.Intent;
import sandlab.rule.MovementRule;
import sandlab.rule.Neighbourhood;

/** Shows what the movement rule decides in a small area, for explanations and overlays. It changes no cell. */
public final class RuleInspector {
    /** Two cells are <em>rivals</em> if they claim the same target. They are then at most this far apart. */
    public static final int CLAIM_REACH = 2 * MovementRule.REACH;

    private final Automaton automaton;
    private final MovementRule rule;
    private final Map<Integer, RuleTable> tables = new HashMap<>();

    public RuleInspector(Automaton automaton) {
        this.automaton = automaton;
        rule = new MovementRule(automaton.rules());
    }

    public Automaton automaton() {
        return automaton;
    }

    public MovementRule rule() {
        return rule;
    }

    /** Copies an area and decides for its cells. The cells that are not {@code awake} rest without being asked. */
    public LocalCopy copyOf(CellStore cells, Rect area, Dice dice, Region.CellTest awake) {
        return new LocalCopy(cells, area, dice, awake);
    }

    /** A copy of an area, in which every cell has declared its intent. */
    public final class LocalCopy {
        private final Topology topology;
        private final Rect copiedArea;
        private final Dice dice;
        private final Region.CellTest awake;
        private final CellArrays copy;
        private final Claims claims;

        private LocalCopy(CellStore cells, Rect area, Dice dice, Region.CellTest awake) {
            this.dice = dice;
            this.awake = awake;
            topology = cells.topology(automaton.edges());
            copiedArea = area.grown(CLAIM_REACH + automaton.materials().reach(id -> true));
            copy = new CellArrays(copiedArea.width(), copiedArea.height(), Edges.CLOSED);
            claims = new Claims(copy, topology);
            copiedArea.forEachCell((x, y) -> {
                int cell = topology.isCell(x, y)
                        ? cells.get(topology.x(x), topology.y(y))
                        : topology.materialAt(cells, x, y);
                copy.set(x - copiedArea.x(), y - copiedArea.y(), cell);
            });
            area.grown(CLAIM_REACH)
                    .forEachCell(
                            (x, y) -> claims.declare(index(x, y), intentAt(x, y).ordinal()));
        }

        /** The id of the material at a place, or {@link Material#WALL} beyond a closed edge. */
        public int materialAt(int x, int y) {
            return copy.material(index(x, y));
        }

        /** The neighbourhood of a cell, or empty if the cell's material cannot move. */
        public Optional<Neighbourhood> neighbourhoodAt(int x, int y) {
            if (!topology.isCell(x, y)
                    || !automaton.materials().get(materialAt(x, y)).canMove()) {
                return Optional.empty();
            }
            RuleTable table = tables.computeIfAbsent(
                    materialAt(x, y),
                    id -> new RuleTable(rule, automaton.materials().get(id), automaton.materials()));
            return Optional.of(new PackedNeighbourhood(
                    table.material(), table.factsAt(copy, index(x, y), topology.x(x), topology.y(y), dice)));
        }

        public Intent intentAt(int x, int y) {
            return neighbourhoodAt(x, y)
                    .filter(cell -> awake.at(topology.x(x), topology.y(y)))
                    .map(rule::decide)
                    .orElse(Intent.REST);
        }

        /** Whether a cell of the area wins its claim, in the double-buffered scheme. */
        public boolean wins(int x, int y) {
            int start = Strips.start(x);
            return claims.winners(index(start, y), start, y, 1L << x, dice) != 0;
        }

        private int index(int x, int y) {
            return copy.index(x - copiedArea.x(), y - copiedArea.y());
        }
    }
}
