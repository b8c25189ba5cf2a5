package sandlab.engine.array;

import sandlab.engine.kernel.Chunk;
import sandlab.engine.kernel.PlacedNumber;
import sandlab.grid.BoundingBox;
import sandlab.grid.CellArrays;
import sandlab.grid.Dice;
import sandlab.grid.LongList;
import sandlab.grid.Strips;
import sandlab.rule.stage.AnchorFormulas;
import sandlab.rule.stage.StageCoins;
import sandlab.rule.stage.StagePlan;

/** Computes {@link StageEvaluator#propose} for the cells of one strip after another. Each thread has its own. */
final class StripProposer {
    private final CellArrays cells;
    private final StagePlan plan;
    private final ProposalTable[] tables;
    private final CellCounts counts;
    private final AnchorFormulas formulas;
    private final boolean hasFormulas;

    private final MatchSets matches = new MatchSets();

    private final long[] byVariant = new long[StageCoins.MAX_VARIANTS];

    /** The cells of the strip that have no proposal yet. */
    private long undecided;

    StripProposer(CellArrays cells, StagePlan plan) {
        this.cells = cells;
        this.plan = plan;
        counts = new CellCounts(cells, plan);
        formulas = new AnchorFormulas(plan, cells);
        hasFormulas = plan.stage.hasFormulas();
        tables = ProposalTable.allOf(plan, cells).toArray(ProposalTable[]::new);
    }

    /**
     * Finds the proposals of a chunk's awake cells, and marks the cells at which a rule matches as restless.
     *
     * @param found gets two longs for each proposal in each strip: a {@link PlacedNumber} with the strip's start, and the set of cells
     */
    void propose(Chunk chunk, Dice dice, LongList found) {
        for (ProposalTable table : tables) {
            table.forget();
        }
        BoundingBox area = chunk.currentRect;
        int bottom = Math.min(area.bottom, plan.stage.area().bottom());
        for (int start = Strips.start(area.left); start < area.right; start += Strips.LENGTH) {
            long awake = Strips.span(start, area.left, area.right);
            for (int y = Math.max(area.top, plan.stage.area().y()); y < bottom; y++) {
                undecided = awake;
                for (ProposalTable table : tables) {
                    long anchors = awake & plan.anchors(table.placement, start, y);
                    long matching = anchors == 0 ? 0 : choose(table, start, y, anchors, dice, found);
                    if (matching != 0) {
                        chunk.restless.includeStrip(start, y, matching);
                    }
                }
            }
        }
    }

    /**
     * Goes through the rules in order. Each takes the undecided cells at which it matches and its coin says yes. Returns the anchors at
     * which any rule matches.
     */
    private long choose(ProposalTable table, int start, int y, long anchors, Dice dice, LongList found) {
        int firstCell = Strips.first(anchors);
        int length = Strips.last(anchors) + 1 - firstCell;
        long proposals = table.match(cells.index(start + firstCell, y), length, matches.byCell);
        matches.start(length);
        boolean acts = plan.actsIn(dice.step(), table.placement, y);
        long anyMatches = 0;
        while (proposals != 0) {
            ProposalTable.RuleBits rule = table.ruleOf(Long.numberOfTrailingZeros(proposals));
            long ruleMatches = 0;
            for (int i = 0; i < rule.variants(); i++) {
                int bit = rule.firstBit() + i;
                byVariant[i] = Strips.bit(proposals, bit) == 0 ? 0 : matches.cellsOf(bit) << firstCell & anchors;
                if (rule.hasDrawnCounts()) {
                    byVariant[i] = counts.passing(
                            plan.proposals
                                    .get(rule.firstProposal() + i)
                                    .variant()
                                    .counts(),
                            byVariant[i],
                            start,
                            y);
                }
                ruleMatches |= byVariant[i];
                proposals &= ~(1L << bit);
            }
            if (!rule.chance().inputs().isEmpty()) {
                ruleMatches = counts.findEntries(rule.chance(), ruleMatches, start, y);
            }
            if (hasFormulas && plan.proposals.get(rule.firstProposal()).hasCondition()) {
                anyMatches |=
                        plan.proposals.get(rule.firstProposal()).formulas().conditionChangesByItself()
                                ? ruleMatches
                                : 0;
                ruleMatches = passConditions(rule, ruleMatches, start, y, dice);
            }
            anyMatches |= ruleMatches;
            long trying = acts ? ruleMatches & undecided : 0;
            long chosen = trying == 0 ? 0 : passChance(rule, trying, dice, start, y);
            undecided &= ~chosen;
            if (chosen != 0) {
                addVariants(rule, chosen, start, y, dice, found);
            }
        }
        return anyMatches;
    }

    /** Keeps each variant only at the anchors where its condition is true. Returns the anchors that have a variant left. */
    private long passConditions(ProposalTable.RuleBits rule, long anchors, int start, int y, Dice dice) {
        long any = 0;
        for (int i = 0; i < rule.variants(); i++) {
            byVariant[i] = formulas.passing(
                    plan.proposals.get(rule.firstProposal() + i), byVariant[i] & anchors, start, y, dice, 0);
            any |= byVariant[i];
        }
        return any;
    }

    private long passChance(ProposalTable.RuleBits rule, long anchors, Dice dice, int start, int y) {
        double[] chances = rule.chance().inStep(dice.step());
        return chances.length == 1
                ? plan.coins.passChance(rule.number(), chances[0], anchors, dice, start, y)
                : counts.passChance(rule.number(), chances, anchors, dice, start, y);
    }

    private void addVariants(ProposalTable.RuleBits rule, long chosen, int start, int y, Dice dice, LongList found) {
        for (int i = 0; i < rule.variants(); i++) {
            byVariant[i] &= chosen;
        }
        if (rule.variants() > 1) {
            plan.coins.keepOneVariant(byVariant, rule.variants(), dice, start, y);
        }
        for (int i = 0; i < rule.variants(); i++) {
            if (byVariant[i] != 0) {
                found.add(PlacedNumber.pack(start, y, rule.firstProposal() + i));
                found.add(byVariant[i]);
                if (hasFormulas) {
                    formulas.prepare(plan.proposals.get(rule.firstProposal() + i), byVariant[i], start, y, dice, 0);
                }
            }
        }
    }
}
