package sandlab.explain;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import sandlab.engine.array.RuleInspector;
import sandlab.grid.Heading;
import sandlab.grid.Point;
import sandlab.grid.Purpose;
import sandlab.material.Chance;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Repose;
import sandlab.rule.Neighbourhood;
import sandlab.text.EnumNames;

/** Wraps a neighbourhood, and records each question that the rule asks, with its answer, as a sentence. */
final class QuestionRecorder implements Neighbourhood {
    private final Neighbourhood facts;
    private final RuleInspector.LocalCopy nearby;
    private final Point place;
    private final Phrases phrases;
    private final boolean rises;
    private final Set<String> sentences = new LinkedHashSet<>();
    private boolean askedToRoll;

    QuestionRecorder(Neighbourhood facts, RuleInspector.LocalCopy nearby, Point place, Phrases phrases) {
        this.facts = facts;
        this.nearby = nearby;
        this.place = place;
        this.phrases = phrases;
        rises = facts.material().kind() == Kind.GAS;
    }

    List<String> sentences() {
        return List.copyOf(sentences);
    }

    @Override
    public Material material() {
        return facts.material();
    }

    @Override
    public Heading heading() {
        Heading heading = facts.heading();
        sentences.add(
                heading == Heading.NONE
                        ? "It has no heading: it does not remember a direction."
                        : "Its heading, the direction that it remembers, is " + EnumNames.of(heading) + ".");
        return heading;
    }

    @Override
    public boolean isOpenBelow() {
        return ask(rises ? "Can it rise?" : "Can it fall?", facts.isOpenBelow(), rises ? "above" : "below", 0, 1);
    }

    @Override
    public boolean isOpenDiagonally(Heading side) {
        String where = (rises ? "above" : "below") + " on the " + EnumNames.of(side);
        return ask("Can it slide " + EnumNames.of(side) + "?", facts.isOpenDiagonally(side), where, side.dx(), 1);
    }

    @Override
    public boolean isOpenBeside(Heading side) {
        return ask("Can it flow " + EnumNames.of(side) + "?", facts.isOpenBeside(side), "beside it", side.dx(), 0);
    }

    @Override
    public boolean isEmptyBeside(Heading side) {
        return ask(
                "Can it be pushed " + EnumNames.of(side) + "?", facts.isEmptyBeside(side), "beside it", side.dx(), 0);
    }

    @Override
    public boolean isSolidBeside(Heading side) {
        if (facts.isSolidBeside(side)) {
            sentences.add("But on its " + EnumNames.of(side) + " is " + nameAt(side.dx(), 0)
                    + ", and a grain cannot slide past a solid.");
        }
        return facts.isSolidBeside(side);
    }

    @Override
    public boolean isTooSteep(Heading side) {
        boolean yes = facts.isTooSteep(side);
        Repose repose = material().repose();
        String question = "Is the slope on its %s steeper than %s? %s "
                .formatted(EnumNames.of(side), Phrases.angle(repose), yes ? "Yes." : "No.");
        if (repose.isSteep()) {
            String depth = Phrases.count(repose.dropNeeded(place.x(), side.dx()), "cell");
            sentences.add(question + "In this column it needs a drop of " + depth
                    + (yes ? ", and there is one." : ", and the drop is smaller."));
        } else {
            askedToRoll = true;
            String distance = Phrases.count(repose.lookAhead(place.y()), "cell");
            sentences.add("In this row it looks " + distance + " to each side, and rolls towards the nearest drop.");
            sentences.add(question.strip());
        }
        return yes;
    }

    @Override
    public boolean isPressed() {
        String question = "Does other " + EnumNames.of(material().kind()) + " press on it?";
        return ask(question, facts.isPressed(), rises ? "below" : "above", 0, -1);
    }

    @Override
    public boolean toss(Purpose purpose) {
        boolean yes = facts.toss(purpose);
        double chance = purpose == Purpose.FALL
                ? material().fall()
                : purpose == Purpose.SLIDE ? material().slide() : material().flow();
        if (purpose == Purpose.SIDE) {
            sentences.add("Both sides are open, so one is chosen at random. This time it is the "
                    + (yes ? "left." : "right."));
        } else if (chance != Chance.ALWAYS) {
            String verb =
                    purpose == Purpose.FALL && rises ? "rises" : askedToRoll ? "rolls" : EnumNames.of(purpose) + "s";
            String subject = Phrases.capitalised(material().name());
            sentences.add(subject + " " + verb + " in " + Phrases.shareOfSteps(chance)
                    + ", chosen at random. This time it " + (yes ? verb + "." : "does not."));
        }
        return yes;
    }

    private boolean ask(String question, boolean yes, String where, int dx, int down) {
        sentences.add(question + (yes ? " Yes. " : " No. ") + describe(where, nameAt(dx, down)));
        return yes;
    }

    private static String describe(String where, String name) {
        return "The place " + where + " is " + name + ".";
    }

    private String nameAt(int dx, int down) {
        return phrases.name(nearby.materialAt(place.x() + dx, place.y() + (rises ? -down : down)));
    }
}
