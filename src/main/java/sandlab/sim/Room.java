package sandlab.sim;

import java.util.Optional;
import java.util.stream.Stream;
import sandlab.grid.CellStore;
import sandlab.grid.Edge;
import sandlab.grid.Edges;
import sandlab.grid.Rect;
import sandlab.grid.Strips;
import sandlab.grid.Topology;
import sandlab.material.Material;
import sandlab.rule.stage.EmptySpace;
import sandlab.rule.stage.Stage;
import sandlab.scenario.CellLimit;
import sandlab.scenario.EditAction;
import sandlab.scenario.Emitter;
import sandlab.scenario.Paint;
import sandlab.scenario.Scenario;
import sandlab.scenario.WorldSize;
import sandlab.text.NumberFormats;

/**
 * Decides which part of an endless world a run stores. That part always has a margin of empty cells around all matter, so nothing
 * can reach its end within one step. Coins belong to places in the world, so this choice never changes a cell.
 */
public final class Room {
    /** How far levelling can carry a liquid sideways in one step: out of a column, past falling liquid, and then through the air. */
    private static final int LEVELLING_REACH = 128;

    /** The least room that is added beyond the margin, so that the world need not grow again at once. */
    private static final int MIN_SPARE = 64;

    private final Scenario scenario;
    private final Edges edges;
    private final int margin;

    /** The endless sides lie at multiples of this number. So strips and chunks keep their places when the world grows. */
    private final int alignment;

    public Room(Scenario scenario) {
        this.scenario = scenario;
        edges = scenario.automaton().edges();
        // A stage can look as far as its reach, and then write that far on the other side of its anchor.
        margin = CellStore.MAX_REACH
                + scenario.automaton().stages().stream()
                        .mapToInt(stage -> 2 * stage.reach())
                        .sum()
                + (scenario.rules().levelling() ? LEVELLING_REACH : 0);
        int chunk = scenario.engine().chunkSize();
        alignment = Integer.bitCount(chunk) == 1 ? Math.max(Strips.LENGTH, 2 * chunk) : Strips.LENGTH;
    }

    /** Returns the part to store at step 0, or empty if the paint does not fit into the largest world. */
    public Optional<Rect> atStart() {
        if (!scenario.isEndless()) {
            return Optional.of(scenario.world().bounds());
        }
        Rect filled = filledBy(Stream.concat(scenario.paint().stream(), scenario.emitters().stream()))
                .union(stageAreas());
        // With no room for the margin, the world can still be shown, although it cannot take a step.
        return around(filled).or(() -> withMargins(filled, 0, 0));
    }

    /** Returns a part that holds some matter with room to spare, or empty if even the margin would make it too large. */
    Optional<Rect> around(Rect matter) {
        Rect whole = matter.union(scenario.world().bounds());
        int spareX = Math.max(MIN_SPARE, whole.width() / 4);
        int spareY = Math.max(MIN_SPARE, whole.height() / 4);
        Optional<Rect> part = withMargins(matter, margin + spareX, margin + spareY);
        while (part.isEmpty() && spareX + spareY > 0) {
            spareX /= 2;
            spareY /= 2;
            part = withMargins(matter, margin + spareX, margin + spareY);
        }
        return part;
    }

    private Optional<Rect> withMargins(Rect matter, int marginX, int marginY) {
        Rect wanted = matter.isEmpty()
                ? matter
                : Rect.between(
                        matter.x() - marginX,
                        matter.y() - marginY,
                        matter.right() + marginX,
                        matter.bottom() + marginY);
        Rect part = aligned(wanted.union(scenario.world().bounds()));
        return Optional.of(part)
                .filter(any -> Math.max(part.width(), part.height()) <= WorldSize.MAX_SIDE
                        && part.area()
                                <= CellLimit.maxCells()
                                        / Math.max(
                                                1, scenario.automaton().values().size()));
    }

    private Rect aligned(Rect part) {
        Rect outwards = Rect.between(
                part.x() & -alignment,
                part.y() & -alignment,
                -(-part.right() & -alignment),
                -(-part.bottom() & -alignment));
        return edges.choose(Edge.ENDLESS, outwards, scenario.world().bounds());
    }

    /** Returns the cells of a stored part in which matter may lie. It has none if it was stored for other edges or chunks. */
    Rect safeIn(Rect part) {
        return aligned(part).equals(part) ? edges.choose(Edge.ENDLESS, part.grown(-margin), part) : Rect.EMPTY;
    }

    /** Returns the area that some actions may put matter into. */
    Rect filledBy(Stream<? extends EditAction> actions) {
        return actions.map(this::areaOf).map(scenario.space()::intersection).reduce(Rect.EMPTY, Rect::union);
    }

    private Rect areaOf(EditAction action) {
        if (action instanceof EditAction.Flood) {
            return scenario.world().bounds(); // It may also fill the gaps between other matter, which has room already.
        }
        if (action instanceof EditAction.Detonation detonation) {
            return detonation.blast().area().bounds();
        }
        if (action instanceof Emitter emitter) {
            return emitter.shape().bounds();
        }
        boolean erases = action instanceof Paint.Patch patch
                && patch.material() == Material.EMPTY
                && patch.set().isEmpty();
        return action instanceof Paint paint && !erases ? paint.bounds() : Rect.EMPTY;
    }

    /** Returns the area of the stages that need no matter to act: they pick a cell at random, or a rule matches empty cells. */
    Rect stageAreas() {
        var topology = new Topology(scenario.space(), edges);
        return scenario.automaton().stages().stream()
                .filter(stage -> stage.picksCells() || EmptySpace.isChangedBy(stage, scenario.materials(), topology))
                .map(Stage::area)
                .reduce(Rect.EMPTY, Rect::union);
    }

    /** Says why a run cannot take its next step. */
    public static String tooLarge(int step) {
        String limit = CellLimit.maxCells() < (long) WorldSize.MAX_SIDE * WorldSize.MAX_SIDE
                ? NumberFormats.count(CellLimit.maxCells()) + " cells in a browser, and "
                : "";
        return "the run ends at step " + NumberFormats.count(step)
                + ", because the world cannot grow any further. It may have " + limit
                + NumberFormats.count(WorldSize.MAX_SIDE)
                + " cells on each side, or fewer if it has several values. All steps so far are right";
    }
}
