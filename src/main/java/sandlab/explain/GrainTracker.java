package sandlab.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sandlab.engine.Phase;
import sandlab.grid.Cell;
import sandlab.grid.Heading;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.rule.Intent;
import sandlab.rule.RuleInspector;
import sandlab.rule.Rules;
import sandlab.scenario.EnumNames;
import sandlab.sim.Simulation;
import sandlab.sim.StepListener;

/** Watches one grain through one step of a simulation, in any mode, and tells what happens to it. */
public final class GrainTracker implements StepListener {
    private static final String LEVELLING = "Levelling";

    private final Simulation run;
    private final RuleInspector magnifier;
    private final int step;
    private final int firstMaterial;
    private final List<Integer> before;
    private final ExplanationBuilder story;
    private Optional<ReactionExplainer> reactions = Optional.empty();
    private Optional<MoveExplainer> turns = Optional.empty();
    /** What the grain's place held after the last phase that could move it. */
    private int lastSeen;

    private boolean levelled;

    /** Hand it to {@link Simulation#advance(Observer)}, and then ask for the {@link #explanation}. */
    public GrainTracker(Simulation run, RuleInspector magnifier, Point cell) {
        this.run = run;
        this.magnifier = magnifier;
        step = run.step();
        firstMaterial = run.cells().materialAt(cell.x(), cell.y());
        story = new ExplanationBuilder(new Phrases(run.scenario().materials()), cell, firstMaterial);
        before = surroundings();
    }

    public Explanation explanation() {
        return story.told(step, firstMaterial, before, surroundings());
    }

    @Override
    public void after(Phase phase) {
        if (story.lost) {
            return;
        }
        if (phase == Phase.EDIT) {
            noteEdit();
        } else if (phase == Phase.REACT) {
            reactions.ifPresent(ReactionExplainer::end);
            beginMoving();
        } else if (phase == Phase.LEVEL) {
            endLevelling();
        } else if (phase == Phase.BODIES) {
            noteBodies();
        } else if (run.nextPhase() == Phase.LEVEL) {
            turns.ifPresent(MoveExplainer::endInPlace);
            lastSeen = isInside() ? cellNow() : Material.EMPTY;
        }
    }

    @Override
    public void turnOf(int x, int y) {
        turns.ifPresent(moves -> moves.turnOf(x, y));
    }

    @Override
    public void acted(int x, int y, Intent intent, boolean moved) {
        turns.ifPresent(moves -> moves.acted(x, y, intent, moved));
    }

    @Override
    public void levelled(Transfer transfer) {
        if (story.lost
                || !(transfer.top().equals(story.place) || transfer.outlet().equals(story.place))) {
            return;
        }
        levelled = true;
        String rows = Phrases.count(transfer.head(), "row");
        if (transfer.top().equals(story.place) && story.hasGrain()) {
            story.say(
                    LEVELLING,
                    "It lies on top of a pool that has an outlet " + rows + " lower, and that outlet's roll came up.");
            story.moveTo(transfer.outlet(), "is carried to " + transfer.outlet() + " by levelling");
        } else if (transfer.outlet().equals(story.place)) {
            story.say(
                    LEVELLING,
                    "This cell is an outlet of a pool. Liquid comes here from " + transfer.top() + ", " + rows
                            + " higher.");
            story.point(transfer.top(), transfer.outlet(), true);
            if (story.hasGrain()) {
                story.moveTo(transfer.displacedTo(), "is pushed to " + transfer.displacedTo() + " by levelling");
            } else {
                story.did("is filled by levelling");
            }
        }
    }

    private void noteEdit() {
        int now = Cell.material(cellNow());
        if (now != story.material) {
            story.say(
                    "Edits",
                    "Before the rules run, an edit, emitter or sink makes this cell " + story.phrases.name(now) + ".");
            if (story.hasGrain()) {
                story.lose(now == Material.EMPTY ? "is removed" : "is replaced by " + story.phrases.name(now));
                return;
            }
            story.did("becomes " + story.phrases.name(now));
            story.material = now;
        }
        reactions = Optional.of(new ReactionExplainer(story, run));
    }

    private void beginMoving() {
        if (!story.lost) {
            var moves = new MoveExplainer(story, run, magnifier);
            if (run.scenario().rules().scheme() == Rules.Scheme.IN_PLACE) {
                turns = Optional.of(moves);
            } else {
                moves.tellDoubleBuffered();
            }
        }
    }

    private void endLevelling() {
        if (!isInside()) {
            story.lose("leaves the world");
        } else if (!levelled
                && run.scenario().rules().levelling()
                && run.scenario().materials().get(story.material).kind() == Kind.LIQUID) {
            Heading heading = Cell.heading(cellNow());
            story.say(
                    LEVELLING,
                    heading == Cell.heading(lastSeen)
                            ? "Levelling leaves it alone. That only carries cells from the top of a pool to gaps lower down, a few at a time."
                            : "It is the end of a film with a clear way to a drop, so it is given the heading "
                                    + EnumNames.of(heading) + ".");
        }
        lastSeen = isInside() ? cellNow() : Material.EMPTY;
    }

    private void noteBodies() {
        int now = Cell.material(cellNow());
        int cover = run.scenario().materials().cover().id();
        if (story.material == cover) {
            story.say("Bodies", "A body covers this cell. Physics moves it, after the automaton has had its turn.");
            if (now != cover) {
                story.lose("moves off this cell");
            }
        } else if (cellNow() != lastSeen) {
            story.say("Bodies", "A body or a particle then makes this cell " + story.phrases.name(now) + ".");
            if (story.hasGrain()) {
                story.lose("is moved by a body");
            } else {
                story.did("becomes " + story.phrases.name(now));
            }
        }
    }

    private boolean isInside() {
        return run.cells().bounds().contains(story.place);
    }

    private int cellNow() {
        return run.cells().get(story.place.x(), story.place.y());
    }

    private List<Integer> surroundings() {
        Rect square = new Rect(story.start.x(), story.start.y(), 1, 1).grown(Explanation.SIDE / 2);
        List<Integer> materials = new ArrayList<>();
        new Region(square, square)
                .forEach((x, y) -> materials.add(
                        run.cells().bounds().contains(x, y) ? run.cells().materialAt(x, y) : Material.WALL));
        return materials;
    }
}
