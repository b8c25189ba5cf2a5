package sandlab.explain;

import java.math.BigDecimal;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import sandlab.grid.Point;
import sandlab.grid.Topology;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.material.Repose;
import sandlab.rule.Intent;
import sandlab.rule.stage.Neighbours;
import sandlab.text.NumberFormats;

/** The words that explanations use for materials, moves and chances. */
final class Phrases {
    private final Materials materials;
    private final Topology topology;

    Phrases(Materials materials, Topology topology) {
        this.materials = materials;
        this.topology = topology;
    }

    /** A place as the user knows it. One that lies across a wrapped edge is moved into the world. */
    Point wrap(Point place) {
        return topology.wrap(place);
    }

    String name(int material) {
        if (material == Material.WALL) {
            return "the world's edge";
        }
        return material == materials.bodyMaterial().id()
                ? "a body"
                : materials.get(material).name();
    }

    /** Names what is in a cell, as in "the sand at (3, 4)". A solid is "the live cell at (3, 4)". */
    String grain(int material, Point place) {
        Material found = materials.get(material);
        return "the " + found.name() + (found.canMove() ? "" : " cell") + " at " + wrap(place);
    }

    /** What a grain wants to do, as in "slide down to the left". A powder does not flow, but rolls. */
    String toDo(Intent intent, int material) {
        String words = toDo(intent);
        return materials.get(material).kind() == Kind.POWDER ? words.replace("flow", "roll") : words;
    }

    private static String toDo(Intent intent) {
        return switch (intent) {
            case REST -> "rest";
            case WAIT -> "wait";
            case HALT -> "stop";
            case FALL -> "fall";
            case RISE -> "rise";
            case SLIDE_LEFT -> "slide down to the left";
            case SLIDE_RIGHT -> "slide down to the right";
            case CLIMB_LEFT -> "slide up to the left";
            case CLIMB_RIGHT -> "slide up to the right";
            case FLOW_LEFT -> "flow to the left";
            case FLOW_RIGHT -> "flow to the right";
        };
    }

    String does(Intent intent, int material) {
        return toDo(intent, material).replaceFirst("^\\w+", "$0s");
    }

    static String angle(Repose repose) {
        return NumberFormats.rounded(repose.degrees()) + "°";
    }

    static String percent(double share) {
        return NumberFormats.rounded(share * 100) + "%";
    }

    /** Writes a chance below 1 as "7 of 8 steps", or as a percentage if the fraction would be hard to read. */
    static String shareOfSteps(double chance) {
        for (int steps = 2; steps <= 16; steps *= 2) {
            if (chance * steps == (int) (chance * steps)) {
                return (int) (chance * steps) + " of " + steps + " steps";
            }
        }
        return chance(chance) + " of steps";
    }

    /** Sentences that give a chance, and say what it led to. There are none if the chance is 1. */
    static String toss(double chance, boolean passed) {
        return chance >= 1
                ? ""
                : " The chance is " + chance(chance)
                        + (passed ? ". This time it happens." : ". This time it does not happen.");
    }

    /** Writes a chance below 1, so that it is never rounded to 100% and never has a long row of zeros. */
    private static String chance(double chance) {
        if (chance > 0 && chance < 1e-6) {
            return "1 in " + String.format(Locale.ROOT, "%,.0f", 1 / chance);
        }
        return chance > 0.999 ? BigDecimal.valueOf(chance).movePointRight(2).toPlainString() + "%" : percent(chance);
    }

    /** Lists alternatives, as in "1, 2 or 3". */
    static String oneOf(List<String> words) {
        int last = words.size() - 1;
        return last == 0 ? words.get(0) : String.join(", ", words.subList(0, last)) + " or " + words.get(last);
    }

    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    static String capitalised(String words) {
        return Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    /** Writes a number from 0 to 1. */
    static String fraction(double number) {
        return NumberFormats.rounded(number, 4);
    }

    /** Lists whole numbers as alternatives. A long unbroken row of them is written as "10 to 20". */
    static String numbers(BitSet numbers) {
        int first = numbers.nextSetBit(0);
        boolean isLongRow =
                numbers.cardinality() > Neighbours.EIGHT.size() && numbers.length() - first == numbers.cardinality();
        return isLongRow
                ? first + " to " + (numbers.length() - 1)
                : oneOf(numbers.stream().mapToObj(String::valueOf).toList());
    }
}
