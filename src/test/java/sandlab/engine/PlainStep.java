package sandlab.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import sandlab.grid.Cell;
import sandlab.grid.CellArrays;
import sandlab.grid.CellStore;
import sandlab.grid.Dice;
import sandlab.grid.Edges;
import sandlab.grid.Heading;
import sandlab.grid.Point;
import sandlab.grid.Purpose;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.grid.Strips;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.rule.Rules;
import sandlab.scenario.Scenario;

/**
 * The double-buffered movement as {@code docs/rules.md} describes it, written as plainly as possible. It shares no rule
 * with the engine: it takes only the cells, the materials' values and the coins from the source.
 */
final class PlainStep {
    /** A move, as the offset of its target. */
    private record Move(int dx, int dy) {}

    private static final Move STAY = new Move(0, 0);

    /** Fall, rise, slide down, slide up, flow. Of two moves in one rank, the first goes left. */
    private static final List<List<Move>> RANKS = List.of(
            List.of(new Move(0, 1)),
            List.of(new Move(0, -1)),
            List.of(new Move(-1, 1), new Move(1, 1)),
            List.of(new Move(-1, -1), new Move(1, -1)),
            List.of(new Move(-1, 0), new Move(1, 0)));

    private final CellStore before;
    private final Scenario scenario;
    private final Rules rules;
    private final Dice dice;
    private final boolean fluidsSettle;
    private final Map<Point, Move> moves = new HashMap<>();
    private final CellArrays after;

    private PlainStep(CellStore before, Scenario scenario, Dice dice) {
        this.before = before;
        this.scenario = scenario;
        this.dice = dice;
        rules = scenario.rules();
        fluidsSettle = rules.preset() != Rules.Preset.SANDFALL && rules.memory();
        after = CellArrays.copyOf(before, scenario.automaton().edges());
    }

    static CellStore after(CellStore before, Scenario scenario, Dice dice) {
        var step = new PlainStep(before, scenario, dice);
        Rect world = before.bounds();
        new Region(world, world).forEach((x, y) -> step.moves.put(new Point(x, y), step.decide(x, y)));
        world.grown(1).forEachCell((x, y) -> {
            if (step.place(x, y).equals(new Point(x, y))) {
                step.acceptedClaim(x, y).ifPresent(move -> step.swap(x, y, move));
            }
        });
        return step.after;
    }

    private Move decide(int x, int y) {
        Material self = materialAt(x, y);
        if (self.id() == Material.EMPTY || self.kind() == Kind.SOLID) {
            return STAY;
        }
        int down = self.kind() == Kind.GAS ? -1 : 1;
        if (isOpen(self, x, y + down)) {
            return coin(Purpose.FALL, self.fall(), x, y) ? new Move(0, down) : STAY;
        }
        int slope = side(
                x,
                y,
                dx -> self.slide() > 0
                        && IntStream.rangeClosed(
                                        1,
                                        step(x + Math.max(0, dx), self.repose().meanHeight()))
                                .allMatch(depth -> isOpen(self, x + dx, y + depth * down))
                        && materialAt(x + dx, y).kind() != Kind.SOLID);
        if (slope != 0) {
            return coin(Purpose.SLIDE, self.slide(), x, y) ? new Move(slope, down) : STAY;
        }
        return self.kind() == Kind.POWDER ? roll(self, x, y) : flow(self, x, y, down);
    }

    private Move roll(Material self, int x, int y) {
        for (int reach = 2; reach <= step(y, self.repose().meanWidth()); reach++) {
            int distance = reach;
            int way = side(
                    x,
                    y,
                    dx -> IntStream.rangeClosed(1, distance).allMatch(i -> isOpen(self, x + i * dx, y))
                            && isOpen(self, x + distance * dx, y + 1));
            if (way != 0) {
                return coin(Purpose.SLIDE, self.slide(), x, y) ? new Move(way, 0) : STAY;
            }
        }
        return STAY;
    }

    /** The size of step i of a staircase whose mean step is given in 65,536ths of a cell. */
    private static int step(long i, int mean) {
        return (int) ((i + 1) * mean / 65_536 - i * mean / 65_536);
    }

    private Move flow(Material self, int x, int y, int down) {
        int heading = Cell.heading(before.get(x, y)).dx();
        Material onTop = materialAt(x, y - down);
        boolean pressed = onTop.id() != Material.EMPTY && onTop.kind() == self.kind() && onTop.fall() > 0;
        int way;
        if (heading != 0 && isOpen(self, x + heading, y)) {
            way = heading;
        } else if (fluidsSettle) {
            way = side(x, y, dx -> pressed && materialAt(x + dx, y).id() == Material.EMPTY);
        } else {
            way = side(x, y, dx -> isOpen(self, x + dx, y));
        }
        if (way == 0 && fluidsSettle) {
            after.set(x, y, Cell.withHeading(before.get(x, y), Heading.NONE));
        }
        return way != 0 && coin(Purpose.FLOW, self.flow(), x, y) ? new Move(way, 0) : STAY;
    }

    /** -1 for left, 1 for right, or 0 if neither side is possible. */
    private int side(int x, int y, IntPredicate isPossible) {
        int first = rules.slide() == Rules.Slide.LEFT_FIRST || dice.fairCoin(Purpose.SIDE, x, y) ? -1 : 1;
        return isPossible.test(first) ? first : isPossible.test(-first) ? -first : 0;
    }

    private boolean isOpen(Material self, int x, int y) {
        Material other = materialAt(x, y);
        boolean lighter = other.density() < self.density();
        return other.id() == Material.EMPTY
                || switch (other.kind()) {
                    case SOLID -> false;
                    case POWDER -> lighter && self.kind() == Kind.LIQUID;
                    case LIQUID -> lighter && self.kind() != Kind.GAS;
                    case GAS -> self.kind() == Kind.GAS ? other.density() > self.density() : lighter;
                };
    }

    /** Beyond a wrapped edge is the opposite side of the world. */
    private Point place(int x, int y) {
        Edges edges = scenario.automaton().edges();
        return new Point(
                edges.wrapsX() ? Math.floorMod(x, before.width()) : x,
                edges.wrapsY() ? Math.floorMod(y, before.height()) : y);
    }

    /** Beyond an open edge is empty, and stone stands for a wall. */
    private Material materialAt(int x, int y) {
        Point at = place(x, y);
        if (before.bounds().contains(at)) {
            return scenario.materials().get(before.materialAt(at.x(), at.y()));
        }
        boolean open = scenario.automaton().edges().isOpenAt(x, y, before.bounds());
        return scenario.materials().named(open ? "empty" : "stone").orElseThrow();
    }

    private boolean coin(Purpose purpose, double chance, int x, int y) {
        return Strips.bit(dice.coins(dice.stripHash(x, y), purpose, chance), x) == 1;
    }

    private Optional<Move> acceptedClaim(int x, int y) {
        if (!moves.getOrDefault(new Point(x, y), STAY).equals(STAY)) {
            return Optional.empty();
        }
        for (List<Move> rank : RANKS) {
            List<Move> claims = rank.stream()
                    .filter(move -> move.equals(moves.get(place(x - move.dx, y - move.dy))))
                    .toList();
            if (!claims.isEmpty()) {
                Point goingLeft = place(x + 1, y - rank.get(0).dy);
                boolean leftwardWins = dice.fairCoin(Purpose.CLAIM, goingLeft.x(), goingLeft.y());
                return Optional.of(claims.get(leftwardWins ? 0 : claims.size() - 1));
            }
        }
        return Optional.empty();
    }

    private void swap(int x, int y, Move move) {
        int fromX = place(x - move.dx, y - move.dy).x();
        int fromY = place(x - move.dx, y - move.dy).y();
        int mover = after.get(fromX, fromY);
        if (materialAt(fromX, fromY).kind() != Kind.POWDER && rules.memory()) {
            Heading afterFall = dice.fairCoin(Purpose.SIDE, fromX, fromY) ? Heading.LEFT : Heading.RIGHT;
            Heading straight = fluidsSettle ? afterFall : Heading.NONE;
            mover = Cell.withHeading(mover, move.dx < 0 ? Heading.LEFT : move.dx > 0 ? Heading.RIGHT : straight);
        }
        after.set(fromX, fromY, after.get(x, y));
        after.set(x, y, mover);
    }
}
