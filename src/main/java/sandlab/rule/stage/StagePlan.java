package sandlab.rule.stage;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import sandlab.formula.FormulaInput;
import sandlab.grid.CellStore;
import sandlab.grid.Dice;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Strips;
import sandlab.grid.Topology;

/**
 * A stage, prepared for one world. It numbers everything that a cell can propose, and says which cells try the rules.
 * Every mode works from the same plan.
 */
public final class StagePlan {
    /**
     * One thing that a cell can propose: a variant of a rule. Its positions are relative to that cell.
     *
     * @param origins for each write, the number of the write at whose place its grain was, if it has a grain that is not new
     */
    public record Proposal(int number, int rule, Variant variant, List<Variant.Move> moves, List<Integer> origins) {
        public RuleFormulas formulas() {
            return variant.formulas();
        }

        public boolean hasCondition() {
            return variant.formulas().condition().isPresent();
        }
    }

    /**
     * The proposals of each rule, for the cells that try the rules in one way.
     *
     * <p>A block is represented by its top left cell. On odd steps, the blocks at the left and top edges start outside
     * the world. Their first cell inside the world represents them, and it is then (dx, dy) from their corner.
     */
    public record Placement(int dx, int dy, List<List<Proposal>> byRule) {}

    /** A proposal that beats another, or tosses a coin with it, if its anchor is (dx, dy) from the other's anchor. */
    public record Rival(Proposal proposal, int dx, int dy) {}

    public final Stage stage;

    /** The stage's position among the scenario's stages. */
    public final int number;

    public final Topology topology;
    public final StageCoins coins;
    public final AttemptCoins attemptCoins;
    public final List<Placement> placements;

    /** All proposals, by number. */
    public final List<Proposal> proposals = new ArrayList<>();

    /** Every position, relative to the anchor, that some proposal writes. */
    public final List<Point> writtenOffsets;

    public StagePlan(Stage stage, int number, Topology topology) {
        this.stage = stage;
        this.number = number;
        this.topology = topology;
        coins = new StageCoins(stage, number);
        attemptCoins = new AttemptCoins(number);
        boolean blocks = stage.schedule() == Stage.Schedule.BLOCKS;
        placements = Stream.of(new Point(0, 0), new Point(1, 0), new Point(0, 1), new Point(1, 1))
                .filter(shift -> shift.x() == 0 || (blocks && !topology.edges().wrapsX()))
                .filter(shift -> shift.y() == 0 || (blocks && !topology.edges().wrapsY()))
                .map(this::placement)
                .toList();
        writtenOffsets = proposals.stream()
                .flatMap(proposal -> proposal.variant.writes().stream())
                .map(write -> new Point(write.dx(), write.dy()))
                .distinct()
                .toList();
    }

    private Placement placement(Point shift) {
        List<List<Proposal>> byRule = new ArrayList<>();
        for (PictureRule rule : stage.rules()) {
            int first = proposals.size();
            for (Variant variant : rule.isActive() ? rule.variants() : List.<Variant>of()) {
                Variant shifted = variant.transformed(
                        variant.orientation(), at -> new Point(at.x() - shift.x(), at.y() - shift.y()));
                proposals.add(
                        new Proposal(proposals.size(), byRule.size(), shifted, shifted.moves(), shifted.origins()));
            }
            byRule.add(List.copyOf(proposals.subList(first, proposals.size())));
        }
        return new Placement(shift.x(), shift.y(), byRule);
    }

    /** What the formulas of a proposal read. {@code coin} is that of the attempt, or 0 if the stage makes no attempts. */
    public FormulaInput inputFor(Proposal proposal, CellStore cells, Dice dice, long coin) {
        return new FormulaInput(cells, topology.edges(), dice, Dice.mix(Dice.mix(coin, number), proposal.rule));
    }

    /** What the formulas of the stage itself read. */
    public FormulaInput inputFor(CellStore cells, Dice dice) {
        return new FormulaInput(cells, topology.edges(), dice, number);
    }

    /** Whether two proposals can write the same cell. Blocks never overlap, and attempts take turns, so those have no rivals. */
    public boolean hasRivals() {
        return stage.schedule() == Stage.Schedule.CELLS && writtenOffsets.size() > 1;
    }

    /** Lists every way in which a proposal that is at least as strong would write one of the same cells. */
    public List<Rival> rivalsOf(Proposal own) {
        Set<Rival> found = new LinkedHashSet<>();
        for (Proposal other : hasRivals() ? proposals : List.<Proposal>of()) {
            for (Variant.Write write : other.rule <= own.rule ? own.variant.writes() : List.<Variant.Write>of()) {
                other.variant
                        .writes()
                        .forEach(same -> found.add(new Rival(other, write.dx() - same.dx(), write.dy() - same.dy())));
            }
        }
        return found.stream().filter(rival -> rival.dx != 0 || rival.dy != 0).toList();
    }

    /** The cells of a strip that try the rules with a placement, in even or in odd steps. */
    public long anchors(Placement placement, int start, int y) {
        Rect area = stage.area();
        if (y < area.y() || y >= area.bottom() || start >= area.right() || start + Strips.LENGTH <= area.x()) {
            return 0;
        }
        long inArea = Strips.span(start, area.x(), area.right());
        if (stage.schedule() != Stage.Schedule.BLOCKS) {
            return inArea;
        } else if ((placement.dx == 1 && start > topology.world().x())
                || (placement.dy == 1 && y > topology.world().y())) {
            return 0;
        }
        // The x and y of a block's corner are both even, or both odd.
        long corners = AttemptCoins.cellsOfColour(0, y - placement.dy + placement.dx);
        return inArea & corners & (placement.dx == 1 ? 1 : -1L);
    }

    /** Whether the {@link #anchors} of a row act in a step. If not, they only stay awake where a rule matches. */
    public boolean actsIn(int step, Placement placement, int y) {
        return stage.schedule() != Stage.Schedule.BLOCKS || ((y - placement.dy + step) & 1) == 0;
    }

    /** The cell that tries the rules on behalf of a cell: the cell itself, or the one that represents its block. */
    public Point anchorFor(Point cell, int step) {
        if (stage.schedule() != Stage.Schedule.BLOCKS) {
            return cell;
        }
        Point corner = topology.wrap(new Point(cell.x() - (cell.x() + step & 1), cell.y() - (cell.y() + step & 1)));
        return new Point(
                Math.max(topology.world().x(), corner.x()),
                Math.max(topology.world().y(), corner.y()));
    }
}
