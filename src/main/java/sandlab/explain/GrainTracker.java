package sandlab.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import sandlab.engine.array.RuleInspector;
import sandlab.grid.Cell;
import sandlab.grid.ChunkLayout;
import sandlab.grid.Point;
import sandlab.grid.Rect;
import sandlab.grid.Topology;
import sandlab.material.CellValue;
import sandlab.material.Material;
import sandlab.rule.Intent;
import sandlab.rule.Rules;
import sandlab.sim.Phase;
import sandlab.sim.Pipeline;
import sandlab.sim.Simulation;
import sandlab.sim.StepListener;
import sandlab.text.NumberFormats;

/** Follows one grain through the phases of one step, in any mode, and explains what happens to it. */
public final class GrainTracker implements StepListener {

    private final Simulation run;
    private final Topology topology;
    private final RuleInspector inspector;
    private final int step;
    private final int firstMaterial;
    private final List<Integer> before;
    private final List<Float> numbersBefore;
    private final ExplanationBuilder builder;
    private final LevellingExplainer levelling;
    private Optional<ReactionExplainer> reactions = Optional.empty();
    private Optional<HeatExplainer> heat = Optional.empty();
    private Optional<MoveExplainer> turns = Optional.empty();
    private Optional<AttemptExplainer> attempts = Optional.empty();
    private int cellBeforePhase;

    /** Pass the tracker to {@link Simulation#advance(StepListener)}, and then call {@link #explanation}. */
    public GrainTracker(Simulation run, RuleInspector inspector, Point cell) {
        this.run = run;
        this.inspector = inspector;
        step = run.step();
        firstMaterial = run.cells().materialAt(cell.x(), cell.y());
        topology = run.cells().topology(run.scenario().automaton().edges());
        builder = new ExplanationBuilder(new Phrases(run.scenario().materials(), topology), cell, firstMaterial);
        levelling = new LevellingExplainer(builder, run);
        before = surroundings();
        numbersBefore = run.cells().values().all().stream()
                .map(value -> run.cells().numberAt(value, cell.x(), cell.y()))
                .toList();
    }

    public Explanation explanation() {
        return builder.build(step, firstMaterial, changesOfValues(), before, surroundings());
    }

    /** Returns a sentence about each value that has changed. A value that moves is that of the grain, wherever it is now. */
    private String changesOfValues() {
        var sentences = new StringBuilder();
        for (CellValue value : run.cells().values().all()) {
            Point at = value.moves() ? builder.place : builder.start;
            String old = value.describe(numbersBefore.get(value.id()));
            float now = run.cells().numberAt(value, at.x(), at.y());
            if (now != numbersBefore.get(value.id()) && !(value.moves() && builder.lost)) {
                sentences
                        .append(value.moves() ? " Its " : " The cell's ")
                        .append(value.name())
                        .append(
                                old.equals(value.describe(now))
                                        ? " changes by " + NumberFormats.brief(now - numbersBefore.get(value.id()))
                                        : " goes from " + old + " to " + value.describe(now))
                        .append('.');
            }
        }
        return sentences.toString();
    }

    @Override
    public void before(Phase phase) {
        stageOf(phase)
                .ifPresent(stage -> FormulaExplainer.explain(
                        builder, run, run.stages().get(stage).plan(), phase.title()));
        if (builder.lost) {
            return;
        }

        if (phase.equals(Pipeline.REACT)) {
            reactions = Optional.of(new ReactionExplainer(builder, run));
        } else if (phase.equals(Pipeline.HEAT)) {
            heat = Optional.of(new HeatExplainer(builder, run));
        } else if (phase.equals(Pipeline.DECIDE)) {
            beginMoving();
        }
        stageOf(phase).stream()
                .filter(stage -> run.stages().get(stage).plan().stage.set().isEmpty())
                .forEach(stage -> beginStage(stage, phase));
        cellBeforePhase = isInside() ? cellNow() : Material.EMPTY;
    }

    @Override
    public void after(Phase phase) {
        attempts.ifPresent(AttemptExplainer::end);
        attempts = Optional.empty();
        if (builder.lost) {
            return;
        }
        if (phase.equals(Pipeline.EDIT)) {
            EditExplainer.explain(builder, run);
        }
        if (phase.equals(Pipeline.REACT)) {
            reactions.ifPresent(ReactionExplainer::end);
        } else if (phase.equals(Pipeline.PASSES.get(ChunkLayout.PASSES - 1))) {
            turns.ifPresent(MoveExplainer::endInPlace);
        } else if (phase.equals(Pipeline.HEAT)) {
            heat.ifPresent(HeatExplainer::end);
        } else if (phase.equals(Pipeline.BLASTS) && builder.hasGrain() && Cell.material(cellNow()) == Material.EMPTY) {
            builder.addSentence(
                    phase.title(), "A blast reaches this cell. It flies on as a particle, and lands in a later step.");
            builder.stopFollowing("is thrown by a blast");
        } else if (phase.equals(Pipeline.LEVEL)) {
            endLevelling();
        } else if (phase.equals(Pipeline.BODIES)) {
            noteBodies();
        } else if (isInside()
                && Cell.material(cellNow()) != Cell.material(cellBeforePhase)
                && !Pipeline.PASSES.contains(phase)
                && stageOf(phase).isEmpty()) {
            noteNewMaterial(phase);
        }
    }

    @Override
    public void beforeTurn(int x, int y) {
        turns.ifPresent(moves -> moves.beforeTurn(x, y));
    }

    @Override
    public void beforeAttempt(int attempt, int x, int y, boolean isMade) {
        if (attempts.isPresent()) {
            attempts.get().beforeAttempt(attempt, x, y, isMade);
        }
    }

    @Override
    public void afterTurn(int x, int y, Intent intent, boolean moved) {
        turns.ifPresent(moves -> moves.afterTurn(x, y, intent, moved));
    }

    @Override
    public void afterTransfer(Transfer transfer) {
        levelling.afterTransfer(transfer);
    }

    @Override
    public void afterSqueeze(Point from, Point to) {
        levelling.afterSqueeze(from, to);
    }

    /** Explains a phase that has no explainer of its own, such as the edits, by what it did to the cell. */
    private void noteNewMaterial(Phase phase) {
        int now = Cell.material(cellNow());
        String name = builder.phrases.name(now);
        builder.addSentence(phase.title(), "This phase changes the cell to %s.", name);
        if (builder.hasGrain()) {
            builder.stopFollowing(now == Material.EMPTY ? "is removed" : "is replaced by " + name);
        } else {
            builder.addToHeadline("becomes " + name);
            builder.material = now;
        }
    }

    private OptionalInt stageOf(Phase phase) {
        return IntStream.range(0, run.stages().size())
                .filter(number -> List.of(Pipeline.stageName(number), Pipeline.oddCellsName(number))
                        .contains(phase.name()))
                .findFirst();
    }

    private void beginStage(int stage, Phase phase) {
        switch (run.stages().get(stage).plan().stage.schedule()) {
            case CELLS, BLOCKS -> new StageExplainer(builder, run, stage, phase.title()).explain();
            case RANDOM -> attempts = Optional.of(new AttemptExplainer(builder, run, stage, phase.title()));
            case CHECKERBOARD ->
                new AttemptExplainer(builder, run, stage, phase.title())
                        .explainColour(phase.name().equals(Pipeline.oddCellsName(stage)) ? 1 : 0);
        }
    }

    private void beginMoving() {
        var moves = new MoveExplainer(builder, run, inspector);
        if (run.scenario().rules().scheme() == Rules.Scheme.IN_PLACE) {
            turns = Optional.of(moves);
        } else {
            moves.explainDoubleBuffered();
        }
    }

    private void endLevelling() {
        if (!isInside()) {
            builder.stopFollowing("leaves the world");
        } else {
            levelling.end(cellBeforePhase, cellNow());
        }
    }

    private void noteBodies() {
        int now = Cell.material(cellNow());
        int cover = run.scenario().materials().bodyMaterial().id();
        if (builder.material == cover) {
            builder.addSentence("Bodies", "A body covers this cell. Bodies move after the grains.");
            if (now != cover) {
                builder.stopFollowing("moves off this cell");
            }
        } else if (cellNow() != cellBeforePhase) {
            builder.addSentence("Bodies", "Then a body changes this cell to %s.", builder.phrases.name(now));
            if (builder.hasGrain()) {
                builder.stopFollowing("is moved by a body");
            } else {
                builder.addToHeadline("becomes " + builder.phrases.name(now));
            }
        }
    }

    private boolean isInside() {
        return run.cells().space().contains(builder.place);
    }

    private int cellNow() {
        return run.cells().get(builder.place.x(), builder.place.y());
    }

    private List<Integer> surroundings() {
        Rect square = new Rect(builder.start.x(), builder.start.y(), 1, 1).grown(Explanation.SIDE / 2);
        List<Integer> materials = new ArrayList<>();
        square.forEachCell((x, y) ->
                materials.add(topology.isCell(x, y) ? topology.materialAt(run.cells(), x, y) : Material.WALL));
        return materials;
    }
}
