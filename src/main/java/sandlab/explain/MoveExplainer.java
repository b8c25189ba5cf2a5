package sandlab.explain;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sandlab.engine.array.RuleInspector;
import sandlab.grid.Heading;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Region;
import sandlab.material.Chance;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Repose;
import sandlab.rule.Intent;
import sandlab.rule.Neighbourhood;
import sandlab.sim.Simulation;

/** Explains how one grain moves in a step. */
final class MoveExplainer {
    private static final String CLAIMS = "Who gets the cell";
    private static final String TURNS = "Taking turns";

    private final String ruleSection;
    private final ExplanationBuilder builder;
    private final Simulation run;
    private final RuleInspector inspector;
    private final RuleInspector.LocalCopy atStart;
    private boolean hadTurn;

    /** The simulation must be just before the decide phase. */
    MoveExplainer(ExplanationBuilder builder, Simulation run, RuleInspector inspector) {
        ruleSection = run.stages().isEmpty() ? "The rule" : "Built-in movement";
        this.builder = builder;
        this.run = run;
        this.inspector = inspector;
        atStart = copyNearbyCells(run::visits);
    }

    /** Explains a double-buffered move before it happens. That is possible because all cells decide from one grid. */
    void explainDoubleBuffered() {
        Point own = builder.place;
        Intent intent = decide(atStart, run.visits(own.x(), own.y()));
        if (intent.isMove() || !claimantsOf(own).isEmpty()) {
            builder.addSentence(
                    CLAIMS,
                    "Before a grain moves, it asks for the cell that it wants. This request is called a claim. Each cell accepts at most one.");
        }
        if (intent.isMove()) {
            explainClaim(own, intent);
        }
        for (Point rival : claimantsOf(own)) {
            boolean wins = atStart.wins(rival.x(), rival.y());
            builder.addArrow(rival, own, wins);
            builder.addSentence(
                    CLAIMS, "%s wants this cell, and %s.", grainAt(rival), wins ? "gets it" : whyLost(rival, own));
            if (wins) {
                explainDisplacement(rival, atStart.materialAt(rival.x(), rival.y()));
            }
        }
    }

    void beforeTurn(int x, int y) {
        if (isOwn(x, y) && !hadTurn) {
            hadTurn = true;
            decide(copyNearbyCells((anyX, anyY) -> true), true);
        }
    }

    void afterTurn(int x, int y, Intent intent, boolean moved) {
        var target = new Point(x + intent.dx(), y + intent.dy());
        if (isOwn(x, y) && moved) {
            builder.addSentence(
                    TURNS,
                    "In the in-place scheme, the cells take turns. So this grain moves at once, before the next cell has its turn.");
            builder.moveTo(
                    target, builder.phrases.does(intent, builder.material) + " to " + builder.phrases.wrap(target));
        } else if (isOwn(x, y) && intent.isMove()) {
            builder.addSentence(
                    TURNS, "The grain at %s has already moved in this step, and cannot move again.", target);
            builder.addArrow(builder.place, target, false);
        } else if (moved && isOwn(target.x(), target.y())) {
            int mover = run.cells().materialAt(builder.place.x(), builder.place.y());
            var from = new Point(builder.place.x() - intent.dx(), builder.place.y() - intent.dy());
            builder.addSentence(TURNS, "%s moves into this cell in its own turn.", builder.phrases.grain(mover, from));
            builder.addArrow(from, builder.place, true);
            hadTurn = true;
            explainDisplacement(from, mover);
        }
    }

    /** Explains a cell that slept, and so had no turn in the in-place scheme. */
    void endInPlace() {
        if (!hadTurn) {
            decide(atStart, false);
        }
    }

    private Intent decide(RuleInspector.LocalCopy nearby, boolean asked) {
        Point own = builder.place;
        Optional<Neighbourhood> facts = nearby.neighbourhoodAt(own.x(), own.y());
        if (facts.isEmpty()) {
            builder.addSentence(
                    ruleSection,
                    builder.hasGrain() ? "It is solid, so no built-in rule moves it." : "This cell is empty.");
            return Intent.REST;
        }
        Material material = facts.get().material();
        if (material.fall() == Chance.NEVER
                && material.slide() == Chance.NEVER
                && (!material.kind().isFluid() || material.flow() == Chance.NEVER)
                && !run.stages().isEmpty()) {
            builder.addSentence(
                    ruleSection,
                    "Every built-in move of %s has a chance of 0. So only the rules of the stages move it.",
                    material.name());
            return inspector.rule().decide(facts.get());
        }
        boolean hasMoved = !own.equals(builder.start);
        if (hasMoved) {
            builder.addSentence(ruleSection, "The grain is now at %s. These questions are asked from there.", own);
        }
        var questions = new QuestionRecorder(facts.get(), nearby, own, builder.phrases);
        Intent intent = inspector.rule().decide(questions);
        questions.sentences().forEach(sentence -> builder.addSentence(ruleSection, "%s", sentence));
        builder.addSentence(
                ruleSection,
                hasMoved && !intent.isMove() ? "So it goes no further in this step." : conclusion(intent, facts.get()));
        if (!asked && intent != Intent.REST) {
            builder.addSentence(
                    ruleSection,
                    "But the engine skips this cell, so the rule is never asked. The change nearby should have woken the cell, and did not.");
            builder.addArrow(own, new Point(own.x() + intent.dx(), own.y() + intent.dy()), false);
            builder.addToHeadline("should " + builder.phrases.toDo(intent, builder.material) + ", but is asleep");
            return Intent.REST;
        }
        if (!intent.isMove() && intent != Intent.REST && !hasMoved) {
            builder.addToHeadline(intent == Intent.WAIT ? "waits" : "stops, and forgets its direction");
        }
        return intent;
    }

    private static String whyItRests(Neighbourhood cell) {
        Material material = cell.material();
        if (cell.isOpenBelow()) {
            return "Its material has a chance of 0 for that move, so it rests.";
        }
        if (material.kind().isFluid()
                && material.flow() != Chance.NEVER
                && (cell.isOpenBeside(Heading.LEFT) || cell.isOpenBeside(Heading.RIGHT))) {
            return "There is room beside it. But it was not moving that way, and nothing pushes it there. So it rests.";
        }
        if (material.slide() != Chance.NEVER && restsOnSlope(cell)) {
            return "The slope here is below " + Phrases.angle(material.repose()) + ", so it rests.";
        }
        return material.slide() == Chance.NEVER
                ? "Its material never slides, so it rests."
                : "It has nowhere to go, so it rests until a neighbour changes.";
    }

    /** Whether a grain has room to move, so that only its angle of repose holds it. */
    private static boolean restsOnSlope(Neighbourhood cell) {
        Repose repose = cell.material().repose();
        return Stream.of(Heading.LEFT, Heading.RIGHT)
                .anyMatch(side -> repose.isSteep()
                        ? cell.isOpenDiagonally(side) && !cell.isSolidBeside(side)
                        : repose.isShallow() && cell.isOpenBeside(side));
    }

    private String conclusion(Intent intent, Neighbourhood cell) {
        return switch (intent) {
            case REST -> whyItRests(cell);
            case WAIT -> "So it waits, and tries again in the next step.";
            case HALT -> "Its way is blocked, so it stops and forgets its direction.";
            default -> "So it wants to " + builder.phrases.toDo(intent, builder.material) + ".";
        };
    }

    private void explainClaim(Point own, Intent intent) {
        var target = new Point(own.x() + intent.dx(), own.y() + intent.dy());
        List<Point> rivals =
                claimantsOf(target).stream().filter(other -> !other.equals(own)).toList();
        for (Point rival : rivals) {
            String move = builder.phrases.toDo(intentAt(rival), atStart.materialAt(rival.x(), rival.y()));
            builder.addSentence(CLAIMS, "%s also wants %s: it wants to %s.", grainAt(rival), target, move);
            builder.addArrow(rival, target, atStart.wins(rival.x(), rival.y()));
        }
        if (atStart.wins(own.x(), own.y())) {
            if (rivals.isEmpty()) {
                builder.addSentence(CLAIMS, "No other grain wants %s, so this grain gets it.", target);
            } else {
                builder.addSentence(CLAIMS, "This grain wins, %s.", reason(intent, rivals));
            }
            builder.moveTo(
                    target, builder.phrases.does(intent, builder.material) + " to " + builder.phrases.wrap(target));
        } else {
            builder.addSentence(CLAIMS, "This grain %s.", whyLost(own, target));
            builder.addArrow(own, target, false);
            builder.addToHeadline("wants to " + builder.phrases.toDo(intent, builder.material) + ", but does not get "
                    + builder.phrases.wrap(target));
        }
    }

    private String whyLost(Point loser, Point target) {
        return claimantsOf(target).stream()
                .filter(other -> atStart.wins(other.x(), other.y()))
                .findFirst()
                .map(winner -> "loses to " + grainAt(winner) + ", " + reason(intentAt(winner), List.of(loser)))
                .orElseGet(() -> "is refused: " + grainAt(target)
                        + " wants to move too, and a cell that wants to move accepts no claim");
    }

    private String reason(Intent winner, List<Point> losers) {
        boolean tie = losers.stream()
                .map(this::intentAt)
                .anyMatch(other -> other.dy() == winner.dy() && other.dx() != 0 && other.dx() == -winner.dx());
        return tie
                ? "because left or right is chosen at random"
                : "because claims win in this order: falling, rising, sliding down, sliding up, and moving sideways";
    }

    private void explainDisplacement(Point from, int mover) {
        if (builder.hasGrain()) {
            boolean rises = run.scenario().materials().get(mover).kind() == Kind.GAS;
            builder.moveTo(
                    from,
                    "is swapped to " + builder.phrases.wrap(from) + (rises ? " by the lighter " : " by the heavier ")
                            + builder.phrases.name(mover));
        } else {
            builder.addToHeadline("is filled by " + builder.phrases.grain(mover, from));
        }
    }

    private List<Point> claimantsOf(Point target) {
        return Stream.of(Intent.values())
                .filter(Intent::isMove)
                .flatMap(move -> Stream.of(new Point(target.x() - move.dx(), target.y() - move.dy()))
                        .filter(from -> intentAt(from) == move))
                .toList();
    }

    private Intent intentAt(Point place) {
        return atStart.intentAt(place.x(), place.y());
    }

    private String grainAt(Point place) {
        return builder.phrases.grain(atStart.materialAt(place.x(), place.y()), place);
    }

    private boolean isOwn(int x, int y) {
        return builder.place.equals(builder.phrases.wrap(new Point(x, y)));
    }

    /** Copies an area that includes every rival of the grain. */
    private RuleInspector.LocalCopy copyNearbyCells(Region.CellTest awake) {
        Rect area = new Rect(builder.place.x(), builder.place.y(), 1, 1).grown(RuleInspector.CLAIM_REACH);
        return inspector.copyOf(run.cells(), area, run.scenario().dice(run.step()), awake);
    }
}
