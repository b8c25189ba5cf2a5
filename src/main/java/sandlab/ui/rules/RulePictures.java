package sandlab.ui.rules;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import sandlab.material.Material;
import sandlab.rule.stage.PictureRule;
import sandlab.session.RulePlace;
import sandlab.session.rules.PictureCell;
import sandlab.session.rules.RuleDraft;
import sandlab.session.rules.StageDraft;
import sandlab.ui.look.Widgets;

/** The two large pictures of the open rule, with the palette that paints them and the buttons that resize them. */
final class RulePictures extends VBox {
    private static final int MAX_CELL_SIDE = 32;

    /** Two pictures of this width fit side by side in the inspector. */
    private static final int MAX_PICTURE_WIDTH = 105;

    private static final int SWATCH_SIDE = 20;

    /** The symbols that are tried first for a new entry of the legend. */
    private static final char FIRST_NEW_SYMBOL = '1';

    private final StagesEditor editor;
    private final RulePlace place;
    private final FlowPane swatches = new FlowPane();
    private final Label brushName = Widgets.withId("brush-name", Widgets.label("", "brush-name"));
    private final Controls.MaterialsMenu meaning = new Controls.MaterialsMenu("symbol-materials", this::defineBrush);
    private final Button removeSymbol = Widgets.iconButton(
            "remove-symbol", Feather.TRASH_2, "Remove this symbol from the stage", () -> defineBrush(List.of()));
    private final PictureView before = Widgets.withId("paint-before", new PictureView(List.of()));
    private final PictureView after = Widgets.withId("paint-after", new PictureView(List.of()));
    private final Button narrower = sizeButton("narrower", Feather.MINUS, "Remove the right column", -1, 0);
    private final Button wider = sizeButton("wider", Feather.PLUS, "Add a column on the right", 1, 0);
    private final Button lower = sizeButton("lower", Feather.MINUS, "Remove the bottom row", 0, -1);
    private final Button taller = sizeButton("taller", Feather.PLUS, "Add a row at the bottom", 0, 1);
    private final Label width = new Label();
    private final Label height = new Label();
    private final HBox size = Widgets.row(
            "picture-size",
            Widgets.label("Width", "note"),
            narrower,
            width,
            wider,
            Widgets.spacer(),
            Widgets.label("Height", "note"),
            lower,
            height,
            taller);
    private final Label key = Widgets.wrappingLabel("", "note");
    private Map<Character, PictureCell> palette = Map.of();
    private char brush = RuleDraft.EMPTY;

    /** The rule with the cells that the mouse has painted since its button went down. A stroke is one undo step. */
    private Optional<RuleDraft> stroke = Optional.empty();

    RulePictures(StagesEditor editor, RulePlace place) {
        this.editor = editor;
        this.place = place;
        getStyleClass().add("rule-canvas");
        swatches.getStyleClass().add("rule-palette");
        Button addSymbol = Controls.textButton("add-symbol", Feather.PLUS, "Several", this::addSymbol);
        addSymbol.setTooltip(new Tooltip("Make a symbol that stands for any of several materials"));
        getChildren()
                .addAll(
                        Controls.line("Paint with", brushName, meaning, removeSymbol, addSymbol),
                        swatches,
                        size,
                        Widgets.row(
                                "picture-pair",
                                paintable("Before", before, RuleDraft.BEFORE),
                                new FontIcon(Feather.ARROW_RIGHT),
                                paintable("After", after, RuleDraft.AFTER)),
                        key);
        brushName.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(brushName, Priority.ALWAYS);
    }

    /** Draws a rule's pictures in two views. Blocks have no anchor. */
    static void draw(
            PictureView before,
            PictureView after,
            RuleDraft rule,
            StageDraft stage,
            Map<Character, PictureCell> palette) {
        before.show(rule.cells(RuleDraft.BEFORE, palette), rule.anchor().filter(anchor -> !stage.isBlocks()));
        after.show(rule.cells(RuleDraft.AFTER, palette), Optional.empty());
    }

    private StageDraft stage() {
        return editor.drafts().stages().get(place.stage());
    }

    private RuleDraft rule() {
        return stage().rules().get(place.rule());
    }

    void show(Map<Character, PictureCell> next) {
        if (!next.equals(palette)) {
            palette = next;
            swatches.getChildren()
                    .setAll(palette.entrySet().stream()
                            .map(entry -> swatch(entry.getKey(), entry.getValue()))
                            .toList());
        }
        RuleDraft rule = rule();
        Stream.of(before, after)
                .forEach(view -> view.setSide(Math.min(MAX_CELL_SIDE, MAX_PICTURE_WIDTH / rule.width())));
        draw(before, after, stroke.orElse(rule), stage(), palette);
        Widgets.setShown(size, !stage().isBlocks());
        width.setText(String.valueOf(rule.width()));
        height.setText(String.valueOf(rule.height()));
        narrower.setDisable(rule.width() == 1);
        wider.setDisable(rule.width() == PictureRule.MAX_SIDE);
        lower.setDisable(rule.height() == 1);
        taller.setDisable(rule.height() == PictureRule.MAX_SIDE);
        key.setText("? matches anything, and in After it leaves the cell as it is."
                + (stage().isBlocks() ? "" : " The ring marks the anchor: the cell that tries the rule."));
        choose(palette.containsKey(brush) ? brush : RuleDraft.EMPTY);
    }

    private Node swatch(char symbol, PictureCell cell) {
        var picture = new PictureView(List.of(List.of(cell)), SWATCH_SIDE);
        picture.setMouseTransparent(true);
        Button button = Widgets.withId("brush-" + cell.describe().replace(' ', '-'), new Button("", picture));
        button.getStyleClass().setAll("rule-swatch");
        button.setUserData(symbol);
        button.setAccessibleText(cell.describe());
        button.setTooltip(new Tooltip(cell.describe()));
        button.setOnAction(event -> choose(symbol));
        return button;
    }

    private void choose(char symbol) {
        brush = symbol;
        PictureCell cell = palette.getOrDefault(symbol, PictureCell.ANYTHING);
        swatches.getChildren()
                .forEach(swatch -> Widgets.setPseudoClass(
                        swatch, "chosen", Character.valueOf(symbol).equals(swatch.getUserData())));
        boolean own = stage().isInLegend(symbol);
        Controls.say(brushName, own ? "" : cell.describe());
        Widgets.setShown(meaning, own);
        Widgets.setShown(
                removeSymbol,
                own && stage().rules().stream().allMatch(rule -> rule.symbols().indexOf(symbol) < 0));
        if (own) {
            meaning.show(
                    editor.materials(),
                    cell.materials().stream().map(Material::name).toList());
        }
    }

    /** Adds a symbol that starts with the materials of the brush, and opens the menu in which more are ticked. */
    private void addSymbol() {
        List<Material> chosen =
                palette.getOrDefault(brush, PictureCell.ANYTHING).materials();
        brush = (char) IntStream.iterate(FIRST_NEW_SYMBOL, symbol -> symbol + 1)
                .filter(symbol -> Character.isLetterOrDigit(symbol)
                        && symbol != Material.BODY_SYMBOL
                        && !palette.containsKey((char) symbol))
                .findFirst()
                .orElseThrow();
        defineBrush((chosen.isEmpty() ? List.of(editor.materials().get(Material.EMPTY)) : chosen)
                .stream().map(Material::name).toList());
        applyCss();
        layout();
        meaning.show();
    }

    private void defineBrush(List<String> materials) {
        editor.drafts().changeStage(place.stage(), stage -> stage.withSymbol(brush, materials));
    }

    private Node paintable(String caption, PictureView view, String picture) {
        EventHandler<MouseEvent> paint =
                event -> view.placeAt(event.getX(), event.getY()).ifPresent(cell -> {
                    requestFocus();
                    char symbol = event.isSecondaryButtonDown() ? RuleDraft.ANYTHING : brush;
                    stroke = Optional.of(stroke.orElseGet(this::rule).painted(picture, cell, symbol));
                    draw(before, after, stroke.get(), stage(), palette);
                });
        view.setOnMousePressed(paint);
        view.setOnMouseDragged(paint);
        view.setOnMouseReleased(event -> stroke.ifPresent(painted -> {
            stroke = Optional.empty();
            editor.drafts().changeRule(place.stage(), place.rule(), rule -> rule.changed(old -> painted.shown()));
        }));
        return Widgets.column("captioned-picture", Widgets.label(caption, "note"), view);
    }

    private Button sizeButton(String id, Ikon icon, String help, int columns, int rows) {
        return Widgets.iconButton(
                id,
                icon,
                help,
                () -> editor.drafts()
                        .changeRule(
                                place.stage(),
                                place.rule(),
                                rule -> rule.resized(rule.width() + columns, rule.height() + rows)));
    }
}
