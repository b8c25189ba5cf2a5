package sandlab.web;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import sandlab.json.Setting;
import sandlab.json.Spelling;
import sandlab.material.CellValue;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.scenario.Scenario;
import sandlab.session.Session;
import sandlab.session.rules.HeatItems;
import sandlab.session.rules.MaterialChanges;
import sandlab.session.rules.Move;
import sandlab.session.rules.PropertyItem;
import sandlab.session.rules.PropertyItems;
import sandlab.session.rules.ValueEdits;
import sandlab.session.rules.Written;
import sandlab.text.EnumNames;
import sandlab.text.InputException;
import sandlab.text.Location;
import sandlab.workspace.UserWork;

/** The page's Rules tab: stages, values, materials and the world. Like the window's, it makes its changes through {@code session.rules}. */
final class RulesTab {
    private enum Part {
        RULES,
        VALUES,
        MATERIALS,
        WORLD
    }

    private final Session session;
    private final UnaryOperator<Materials> coloring;
    private final StagesForm stages;
    private Part part = Part.RULES;
    private String material = "sand";
    private String newName = "";
    private boolean changed = true;

    RulesTab(Session session, UnaryOperator<Materials> coloring) {
        this.session = session;
        this.coloring = coloring;
        stages = new StagesForm(session, this::expectChange);
        session.onOpen(document -> part = Part.RULES);
        session.onOpen(document -> material = session.scenario().materials().nonEmpty().stream()
                .filter(Material::own)
                .map(Material::name)
                .findFirst()
                .orElse("sand"));
    }

    void use(String id, String value) {
        session.highlighting().rule.set(Optional.empty());
        build().use(id, value);
        expectChange();
    }

    void expectChange() {
        changed = true;
    }

    boolean hasChanged() {
        return changed;
    }

    /** Returns the parts of the form, if they may have changed since the last call. */
    Optional<List<Object>> takeChange() {
        boolean due = changed;
        changed = false;
        return due ? Optional.of(build().parts()) : Optional.empty();
    }

    private Form build() {
        var form = new Form();
        Materials colored = coloring.apply(session.scenario().materials());
        form.group(
                "row",
                () -> Stream.of(Part.values())
                        .forEach(one -> form.toggle(
                                "part-" + EnumNames.of(one),
                                StringUtils.capitalize(EnumNames.of(one)),
                                one == part,
                                () -> {
                                    part = one;
                                    newName = "";
                                })));
        switch (part) {
            case RULES -> stages.addTo(form, colored);
            case VALUES -> addValues(form);
            case MATERIALS -> addMaterials(form, colored);
            case WORLD -> addWorld(form);
        }
        return form;
    }

    private void addValues(Form form) {
        form.text(
                "note",
                "A value is a number that each cell has, such as an amount of dye. Paint it, and change it with formulas under Rules.");
        for (CellValue value : session.scenario().automaton().ownValues()) {
            String id = "value-" + value.name();
            BiConsumer<String, Object> change =
                    (key, written) -> session.editor().revise(List.of(ValueEdits.change(value, key, written)));
            form.group("card", () -> {
                form.text("title", value.name());
                form.field(
                        id + "-initial",
                        "Starts at",
                        ValueEdits.initialOf(session.document(), value),
                        "0",
                        typed -> change.accept("initial", Written.numberOrFormula(typed.isEmpty() ? "0" : typed)));
                form.check(
                        id + "-moves",
                        "Moves with its grain",
                        value.moves(),
                        ticked -> change.accept("moves", Boolean.valueOf(ticked)));
                form.button(id + "-remove", "Remove", () -> reviseWith(work -> ValueEdits.remove(work, value)));
            });
        }
        addNewName(form, "value", "dye", name -> {
            String mistake = ValueEdits.mistakeInName(session.document(), name);
            if (!mistake.isEmpty()) {
                throw new InputException(Location.of("New value"), mistake);
            }
            return List.of(ValueEdits.add(name));
        });
    }

    private void addMaterials(Form form, Materials colored) {
        Materials all = session.scenario().materials();
        Material chosen = all.named(material).orElse(all.get(1));
        form.choice(
                "edited-material",
                "Material",
                chosen.name(),
                all.nonEmpty().stream().map(Material::name).toList(),
                name -> material = name);
        form.group("card", () -> {
            addItems(form, PropertyItems.ofMaterial(chosen, all));
            addItems(
                    form,
                    Move.allOf(chosen).stream()
                            .map(move -> PropertyItems.chanceOf(move, chosen))
                            .toList());
            addItems(form, PropertyItems.angleOf(chosen));
            addItems(form, HeatItems.ofMaterial(chosen, session.scenario().automaton()));
            if (chosen.own()) {
                form.button(
                        "remove-material", "Remove", () -> reviseWith(work -> MaterialChanges.remove(work, chosen)));
            }
        });
        addNewName(form, "material", "paint", name -> {
            List<Setting> changes = MaterialChanges.add(
                    session.document(), name, "kind", EnumNames.of(Kind.SOLID), MaterialChanges.nextColor(colored));
            material = name;
            return changes;
        });
    }

    private void addWorld(Form form) {
        Scenario scenario = session.scenario();
        form.field(
                "world-name",
                "Name",
                scenario.name(),
                "",
                typed -> session.editor().revise(List.of(new Setting("Name", "name", Spelling.quoteWhole(typed)))));
        addItems(form, List.of(PropertyItems.seed(scenario)));
        addItems(form, HeatItems.ofWorld(scenario.automaton().heat()));
        addItems(form, PropertyItems.ofRules(scenario.rules()));
        form.text(
                "note",
                "A change runs the world again, up to this step. Reactions and edges are changed in the desktop program.");
    }

    /** Adds a field for a name, and a button that adds something of that name. Without a name, it is called {@code usual}. */
    private void addNewName(Form form, String what, String usual, Function<String, List<Setting>> changes) {
        form.group("row", () -> {
            form.field("new-" + what + "-name", "Name", newName, usual, typed -> newName = typed);
            form.button("add-" + what, "Add a " + what, () -> {
                session.editor().revise(changes.apply(newName.isEmpty() ? usual : newName));
                newName = "";
            });
        });
    }

    private void addItems(Form form, List<PropertyItem> items) {
        for (PropertyItem item : items) {
            String id = item.id();
            Consumer<String> change =
                    typed -> session.editor().revise(item.writer().apply(typed));
            if (!item.choices().isEmpty()) {
                form.choice(id, item.name(), item.text(), item.choices(), change);
            } else if (item.value() instanceof Boolean ticked) {
                form.check(id, item.name(), ticked, change);
            } else if (item.value() instanceof PropertyItem.Color) {
                form.color(id, item.name(), item.text(), change);
            } else {
                form.field(id, item.name(), item.text(), "", change);
            }
        }
    }

    private void reviseWith(Function<UserWork, List<Setting>> changes) {
        session.editor().ask(workspace -> changes.apply(workspace.work()), session.editor()::revise);
    }
}
