package sandlab.ui.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javafx.scene.Node;
import sandlab.material.Chance;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.session.rules.Move;
import sandlab.session.rules.PictureCell;
import sandlab.text.EnumNames;
import sandlab.ui.look.Widgets;

/** One built-in move of a material, as a picture before and a picture after. */
public record MovementPicture(Move move, Material material, Material empty) {
    /** Returns the moves that a material can make, in order. */
    public static List<MovementPicture> allOf(Material material, Materials colored) {
        return Move.allOf(material).stream()
                .map(move -> new MovementPicture(move, colored.get(material.id()), colored.get(Material.EMPTY)))
                .toList();
    }

    /** Says how to read the pictures of a material. */
    public static String summaryFor(Material material) {
        String first = "A cell takes the first move that is possible. ";
        return switch (material.kind()) {
            case SOLID -> "A solid never moves by itself. Only reactions and stages change it.";
            case GAS -> first + "A heavier gas makes way, like an empty cell.";
            case LIQUID -> first + "A lighter powder, liquid or gas makes way, like an empty cell.";
            case POWDER -> first + "A lighter liquid or gas makes way, like an empty cell." + rollingOf(material);
        };
    }

    private static String rollingOf(Material powder) {
        return powder.repose().isShallow() && powder.slide() != Chance.NEVER
                ? " Its angle is under 45°, so a grain that cannot slide rolls towards a drop nearby, with the chance to slide."
                : "";
    }

    public Node view() {
        PictureCell grain = PictureCell.of(material);
        PictureCell open = PictureCell.of(empty);
        String title = (move.ordinal() + 1) + ". " + move.titleFor(material);
        Node row = new BeforeAndAfter(cells(grain, open), cells(open, grain), title, condition());
        row.setId("move-" + EnumNames.of(move));
        Widgets.setPseudoClass(row, "off", move.chanceFor(material) == Chance.NEVER);
        return row;
    }

    private String condition() {
        return switch (move) {
            case FALL -> material.kind() == Kind.GAS ? "Straight up" : "Straight down";
            case SLIDE ->
                material.repose().isSteep() ? "Only into a deep enough drop" : "To either side, not past a solid";
            case FLOW -> "To either side";
        };
    }

    private List<List<PictureCell>> cells(PictureCell start, PictureCell target) {
        PictureCell any = PictureCell.ANYTHING;
        List<List<PictureCell>> rows = new ArrayList<>(
                switch (move) {
                    case FALL -> List.of(List.of(start), List.of(target));
                    case SLIDE -> List.of(List.of(start, any), List.of(any, target));
                    case FLOW -> List.of(List.of(start, target));
                });
        if (material.kind() == Kind.GAS) {
            Collections.reverse(rows);
        }
        return rows;
    }
}
