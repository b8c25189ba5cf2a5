package sandlab.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sandlab.grid.Cell;
import sandlab.grid.CellArrays;
import sandlab.grid.CellStore;
import sandlab.grid.Dice;
import sandlab.grid.Heading;
import sandlab.grid.Point;
import sandlab.grid.Purpose;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.rule.Intent;
import sandlab.rule.Movement;
import sandlab.rule.MovementRule;
import sandlab.scenario.Scenario;

/** The double-buffered move as slowly and plainly as it can be written, to hold the engine to. */
final class PlainStep {
    private static final List<List<Intent>> RANKS = List.of(
            List.of(Intent.FALL),
            List.of(Intent.RISE),
            List.of(Intent.SLIDE_LEFT, Intent.SLIDE_RIGHT),
            List.of(Intent.CLIMB_LEFT, Intent.CLIMB_RIGHT),
            List.of(Intent.FLOW_LEFT, Intent.FLOW_RIGHT));

    private PlainStep() {}

    static CellStore after(CellStore before, Scenario scenario, Dice dice) {
        CellArrays after = CellArrays.copyOf(before, scenario.automaton().edges());
        var movement = new Movement(after, scenario.automaton());
        var world = new Region(before.bounds(), before.bounds());
        Rect withRim = Rect.between(-1, -1, before.width() + 1, before.height() + 1);
        Map<Point, Intent> intents = new HashMap<>();
        world.forEach((x, y) -> intents.put(new Point(x, y), movement.intentAt(x, y, dice)));
        world.forEach((x, y) -> {
            if (intents.get(new Point(x, y)) == Intent.HALT) {
                after.set(x, y, Cell.withHeading(after.get(x, y), Heading.NONE));
            }
        });
        new Region(withRim, withRim)
                .forEach((x, y) -> acceptedClaim(intents, x, y, dice).ifPresent(move -> {
                    int fromX = x - move.dx();
                    int fromY = y - move.dy();
                    int mover = after.get(fromX, fromY);
                    if (scenario.materials().get(Cell.material(mover)).kind().isFluid()) {
                        mover = Cell.withHeading(
                                mover,
                                new MovementRule(scenario.rules())
                                        .headingAfter(move, dice.fairCoin(Purpose.SIDE, fromX, fromY)));
                    }
                    after.set(fromX, fromY, after.get(x, y));
                    after.set(x, y, mover);
                }));
        return after;
    }

    private static Optional<Intent> acceptedClaim(Map<Point, Intent> intents, int x, int y, Dice dice) {
        if (intents.getOrDefault(new Point(x, y), Intent.REST).isMove()) {
            return Optional.empty();
        }
        for (List<Intent> rank : RANKS) {
            List<Intent> made = rank.stream()
                    .filter(move -> intents.get(new Point(x - move.dx(), y - move.dy())) == move)
                    .toList();
            if (!made.isEmpty()) {
                return Optional.of(made.get(
                        dice.fairCoin(Purpose.CLAIM, x + 1, y - rank.get(0).dy()) ? 0 : made.size() - 1));
            }
        }
        return Optional.empty();
    }
}
