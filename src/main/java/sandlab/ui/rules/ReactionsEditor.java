package sandlab.ui.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import sandlab.document.ScenarioDocument;
import sandlab.json.Json;
import sandlab.json.Setting;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.material.Reaction;
import sandlab.session.Session;
import sandlab.session.rules.ReactionList;
import sandlab.text.InputException;
import sandlab.text.Location;
import sandlab.text.NumberFormats;
import sandlab.ui.look.Rows;
import sandlab.ui.look.Widgets;

/** Shows reactions as pictures, and lets the user add, change, remove and switch off reactions. */
public final class ReactionsEditor extends VBox {
    /** A scenario may have thousands of reactions, so a long list is shown in parts of this size. */
    private static final int PAGE = 50;

    private final Session session;
    private final CheckBox showAll = Widgets.withId("all-reactions", new CheckBox());
    private final VBox rows = Widgets.withId("reactions", Widgets.column("reactions"));

    /** A file switches a reaction off with a chance of 0. These are the chances that such reactions had before. */
    private final Map<String, Json> formerChances = new HashMap<>();

    private Material chosen;
    private Materials colored;
    private int limit = PAGE;

    /** What the rows show. They are built again only if this changes. */
    private List<Object> shown = List.of();

    public ReactionsEditor(Session session) {
        this.session = session;
        colored = session.scenario().materials();
        chosen = colored.get(1);
        var add = Widgets.withId("new-reaction", new Button("New reaction", new FontIcon(Feather.PLUS)));
        add.setOnAction(event -> askForNew());
        showAll.setMnemonicParsing(false);
        showAll.setOnAction(event -> refresh());
        getStyleClass().add("reactions");
        getChildren()
                .addAll(Widgets.row("reaction-buttons", showAll, Widgets.spacer(), Widgets.unshrinkable(add)), rows);
        session.onOpen(document -> formerChances.clear());
    }

    /** Shows the document's reactions that involve a material, unless the user has asked for all of them. */
    public void show(Material material, Materials palette) {
        chosen = material;
        colored = palette;
        refresh();
    }

    private ReactionList reactions() {
        return new ReactionList(session.document());
    }

    private void refresh() {
        ReactionList reactions = reactions();
        List<ReactionList.Entry> all = reactions.entries();
        List<ReactionList.Entry> entries = all.stream()
                .filter(entry -> showAll.isSelected() || entry.involves(chosen.id()))
                .toList();
        List<Material> decaying = colored.nonEmpty().stream()
                .filter(Material::decays)
                .filter(material ->
                        showAll.isSelected() || material.id() == chosen.id() || material.decaysTo() == chosen.id())
                .toList();
        showAll.setText("Show all " + NumberFormats.count(all.size()) + ", not only those with " + chosen.name());
        List<Object> contents = List.of(all, entries, decaying, colored, chosen, limit);
        if (contents.equals(shown)) {
            return;
        }
        shown = contents;
        List<Node> nodes = new ArrayList<>();
        entries.stream().limit(limit).forEach(entry -> nodes.add(row(reactions, entry, nodes.size())));
        if (entries.size() > limit) {
            var more = Widgets.withId("more-reactions", new Button("Show more"));
            more.setOnAction(event -> {
                limit += PAGE;
                refresh();
            });
            nodes.add(more);
        }
        decaying.forEach(material -> nodes.add(decayRow(material)));
        if (nodes.isEmpty()) {
            nodes.add(Widgets.wrappingLabel("No reaction involves " + chosen.name() + ".", "note"));
        }
        Rows.replace(rows, nodes);
    }

    private Node row(ReactionList reactions, ReactionList.Entry entry, int number) {
        var on = Widgets.withId("reaction-on-" + number, new CheckBox());
        on.setSelected(entry.on());
        on.setTooltip(new Tooltip("Switch this reaction on or off"));
        on.setAccessibleText(on.getTooltip().getText());
        on.setOnAction(event -> {
            // The box changes only when the document does, because the change may be refused.
            on.setSelected(entry.on());
            toggle(entry);
        });
        boolean replaces =
                !entry.isBuiltIn() && reactions.replacedBy(entry.reaction()).isPresent();
        String note =
                (entry.on() ? "Chance " + NumberFormats.plain(entry.reaction().chance()) : "Off")
                        + (entry.reaction().heat() == 0
                                ? ""
                                : " · heat "
                                        + NumberFormats.plain(entry.reaction().heat()))
                        + (entry.reaction().blast() == 0
                                ? ""
                                : " · blast " + entry.reaction().blast())
                        + (entry.isBuiltIn() ? " · built in" : replaces ? " · replaces a built-in one" : "");
        Node picture = ReactionPicture.of(entry.reaction(), colored, note);
        Widgets.setPseudoClass(picture, "off", !entry.on());
        Button remove = Widgets.iconButton(
                "reaction-remove-" + number,
                replaces ? Feather.ROTATE_CCW : Feather.TRASH_2,
                replaces ? "Go back to the built-in reaction" : "Remove this reaction",
                () -> session.editor().revise(reactions().remove(entry)));
        Widgets.setShown(remove, !entry.isBuiltIn());
        Button edit = Widgets.iconButton(
                "reaction-edit-" + number, Feather.EDIT_2, "Change this reaction", () -> askForChange(entry));
        return Widgets.row("reaction", on, picture, remove, edit);
    }

    private Node decayRow(Material material) {
        // The hidden box keeps the pictures in line with those of the reactions.
        var gap = new CheckBox();
        gap.setVisible(false);
        return Widgets.row("reaction", gap, ReactionPicture.ofDecay(material, colored));
    }

    private void toggle(ReactionList.Entry entry) {
        ReactionList reactions = reactions();
        Optional<Json> former = Optional.ofNullable(formerChances.get(reactions.identify(entry)));
        if (entry.on()) {
            formerChances.put(reactions.identify(entry), reactions.chanceOf(entry));
            session.editor().revise(reactions.switchOff(entry));
        } else if (entry.isBuiltIn() || former.isPresent()) {
            session.editor().revise(reactions.switchOn(entry, former.orElse(reactions.chanceOf(entry))));
        } else {
            Reaction off = entry.reaction();
            var certain = new Reaction(
                    off.cell(),
                    off.meets(),
                    off.where(),
                    1,
                    off.becomes(),
                    off.otherBecomes(),
                    off.heat(),
                    off.blast());
            ask("Switch the reaction on", certain, false, (list, reaction) -> list.change(entry, reaction));
        }
    }

    private void askForNew() {
        int partner = colored.named(chosen.name().equals("water") ? "stone" : "water")
                .orElse(chosen)
                .id();
        var start = new Reaction(chosen.id(), partner, Reaction.Where.TOUCHING, 1, chosen.id(), OptionalInt.empty());
        ask("New reaction", start, false, (list, reaction) -> {
            // Otherwise the new reaction would seem to be lost.
            if (!new ReactionList.Entry(reaction, OptionalInt.empty(), true).involves(chosen.id())) {
                showAll.setSelected(true);
            }
            return list.add(reaction);
        });
    }

    private void askForChange(ReactionList.Entry entry) {
        ask(
                "Change the reaction",
                entry.reaction(),
                entry.isBuiltIn(),
                (list, reaction) -> list.change(entry, reaction));
    }

    private void ask(
            String title, Reaction start, boolean builtIn, BiFunction<ReactionList, Reaction, List<Setting>> change) {
        ReactionList reactions = reactions();
        ScenarioDocument document = session.document();
        new ReactionDialog(reactions, colored, start, builtIn).show(getScene().getWindow(), title, reaction -> {
            // The window opens its file again if another program changes it, even while a dialog is open.
            if (document.equals(session.document())) {
                session.editor().revise(change.apply(reactions, reaction));
            } else {
                session.report(new InputException(Location.of(title), "the scenario has changed meanwhile; try again"));
            }
        });
    }
}
