package sandlab.ui.rules;

import java.util.List;
import java.util.OptionalInt;
import javafx.scene.Node;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.material.Reaction;
import sandlab.session.rules.PictureCell;
import sandlab.text.NumberFormats;

/** Shows a reaction, or the decay of a material, as two pictures and in words. */
final class ReactionPicture {
    private ReactionPicture() {}

    static Node of(Reaction reaction, Materials colored, String note) {
        Material cell = colored.get(reaction.cell());
        Material other = colored.get(reaction.meets());
        Material product = colored.get(reaction.becomes());
        Material otherProduct = colored.get(reaction.otherBecomes().orElse(reaction.meets()));
        String title = switch (reaction.where()) {
            case NOWHERE -> cell.name() + " → " + product.name();
            case BELOW ->
                "%s on %s → %s on %s".formatted(cell.name(), other.name(), product.name(), otherProduct.name());
            case TOUCHING ->
                "%s + %s → %s + %s".formatted(cell.name(), other.name(), product.name(), otherProduct.name());
        };
        return new BeforeAndAfter(
                cells(reaction.where(), cell, other), cells(reaction.where(), product, otherProduct), title, note);
    }

    static Node ofDecay(Material material, Materials colored) {
        var decay = new Reaction(
                material.id(), material.id(), Reaction.Where.NOWHERE, 1, material.decaysTo(), OptionalInt.empty());
        return of(decay, colored, "Decay: its lifetime is " + NumberFormats.count(material.lifetime()));
    }

    private static List<List<PictureCell>> cells(Reaction.Where where, Material cell, Material neighbour) {
        PictureCell first = PictureCell.of(cell);
        PictureCell second = PictureCell.of(neighbour);
        return switch (where) {
            case NOWHERE -> List.of(List.of(first));
            case BELOW -> List.of(List.of(first), List.of(second));
            case TOUCHING -> List.of(List.of(first, second));
        };
    }
}
