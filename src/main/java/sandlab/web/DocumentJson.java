package sandlab.web;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import sandlab.document.Viewpoint;
import sandlab.engine.Mode;
import sandlab.grid.Rect;
import sandlab.json.Json;
import sandlab.material.Material;
import sandlab.material.Materials;
import sandlab.palette.ColorMap;
import sandlab.reader.Parameter;
import sandlab.reader.pattern.LifeStage;
import sandlab.scenario.Overlay;
import sandlab.scenario.Scenario;
import sandlab.session.rules.PictureCell;
import sandlab.session.rules.RuleDraft;
import sandlab.session.rules.StageDraft;
import sandlab.session.rules.Written;
import sandlab.session.tools.Tool;
import sandlab.session.tools.ToolSettings;
import sandlab.text.EnumNames;
import sandlab.workspace.Setup;

/** Describes what changes only with the document or the theme, as {@code Outline} of {@code messages.d.ts}. */
final class DocumentJson {
    private DocumentJson() {}

    /** {@code colored} are the scenario's materials, in the colours of the theme. */
    static Map<String, Object> of(Setup setup, Materials colored) {
        Scenario scenario = setup.scenario();
        Rect world = scenario.world().bounds();
        List<Json> stages = setup.document().member("stages").map(Json::items).orElse(List.of());
        return Json.members(
                "name",
                scenario.name(),
                "description",
                scenario.description(),
                "isPattern",
                LifeStage.of(scenario.automaton(), scenario.space()).isPresent(),
                "width",
                world.width(),
                "height",
                world.height(),
                "layout",
                EnumNames.of(setup.layout()),
                "parameters",
                setup.document().parameters().stream()
                        .map(DocumentJson::parameter)
                        .toList(),
                "bookmarks",
                setup.bookmarks().stream()
                        .map(mark -> Json.members("step", mark.step(), "name", mark.name()))
                        .toList(),
                "materials",
                colored.nonEmpty().stream()
                        .map(material -> Json.members("name", material.name(), "color", material.color()))
                        .toList(),
                "hasHeat",
                scenario.automaton().heat().isPresent(),
                "values",
                scenario.automaton().ownValues().stream()
                        .map(value -> Json.members(
                                "name",
                                value.name(),
                                "colors",
                                Stream.of(0f, 0.5f, 1f)
                                        .map(share -> ColorMap.of(value.look().colors())
                                                        .at(share)
                                                & 0xffffff)
                                        .toList()))
                        .toList(),
                "stages",
                stages.stream()
                        .map(stage -> stage(StageDraft.of(stage), colored))
                        .toList());
    }

    /** Returns what the user can choose from, as {@code Menus} of {@code messages.d.ts}. */
    static Map<String, Object> menus() {
        return Json.members(
                "tools",
                        Stream.of(Tool.values())
                                .map(tool -> Json.members(
                                        "name",
                                        EnumNames.of(tool),
                                        "title",
                                        tool.title,
                                        "help",
                                        tool.help,
                                        "key",
                                        tool.key))
                                .toList(),
                "overlays",
                        Stream.of(Overlay.values())
                                .filter(overlay ->
                                        overlay != Overlay.HEAT) // A browser's clock is too coarse to time a chunk.
                                .map(overlay -> Json.members("name", EnumNames.of(overlay), "title", overlay.title()))
                                .toList(),
                "modes", Stream.of(Mode.values()).map(EnumNames::of).toList(),
                "speeds", Viewpoint.SPEEDS.stream().map(DocumentJson::speed).toList(),
                "maxSize", ToolSettings.MAX_SIZE);
    }

    /** JSON has no infinity, so 0 stands for the highest speed. */
    static int speed(double stepsPerSecond) {
        return Double.isInfinite(stepsPerSecond) ? 0 : (int) stepsPerSecond;
    }

    static List<List<Map<String, Object>>> picture(List<List<PictureCell>> rows) {
        return rows.stream()
                .map(row -> row.stream().map(DocumentJson::cell).toList())
                .toList();
    }

    static Map<String, Object> cell(PictureCell cell) {
        return Json.members(
                "colors",
                cell.materials().stream().map(Material::color).toList(),
                "mark",
                cell.mark(),
                "title",
                cell.describe());
    }

    private static Map<String, Object> parameter(Parameter parameter) {
        return Json.members(
                "name",
                parameter.name(),
                "value",
                parameter.value(),
                "min",
                parameter.min(),
                "max",
                parameter.max(),
                "step",
                parameter.step());
    }

    private static Map<String, Object> stage(StageDraft stage, Materials colored) {
        Map<Character, PictureCell> palette = stage.palette(colored);
        String schedule = stage.hasFormulas()
                ? "Each cell gets these new numbers."
                : switch (stage.schedule()) {
                    case CELLS ->
                        stage.waitsForRest()
                                ? "One random cell tries these rules in order, when the world is at rest."
                                : "Each cell tries these rules in order.";
                    case BLOCKS -> "Each block of 2 × 2 cells tries these rules in order.";
                    case RANDOM -> "Cells are picked at random, and try these rules one after another.";
                    case CHECKERBOARD -> "The even cells try these rules together, and then the odd cells.";
                };
        return Json.members(
                "name",
                Written.text(stage.settings(), "name", ""),
                "schedule",
                schedule,
                "formulas",
                Written.assignmentsOf(stage.settings()),
                "rules",
                stage.rules().stream()
                        .map(rule -> rule(rule, !stage.isBlocks(), palette))
                        .toList());
    }

    private static Map<String, Object> rule(RuleDraft rule, boolean hasAnchor, Map<Character, PictureCell> palette) {
        Map<String, Object> json =
                Json.members("name", rule.name(), "enabled", rule.isEnabled(), "conditions", rule.conditions());
        for (String picture : List.of(RuleDraft.BEFORE, RuleDraft.AFTER)) {
            json.put(picture, picture(rule.cells(picture, palette)));
        }
        rule.anchor()
                .filter(anchor -> hasAnchor)
                .ifPresent(anchor -> json.put("anchor", List.of(anchor.x(), anchor.y())));
        return json;
    }
}
