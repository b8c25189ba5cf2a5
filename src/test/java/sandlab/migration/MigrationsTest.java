package sandlab.migration;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.Worlds;
import sandlab.document.ScenarioDocument;
import sandlab.json.Json;
import sandlab.json.JsonTreeParser;
import sandlab.json.Setting;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Repose;
import sandlab.rule.Automaton;
import sandlab.rule.Rules;
import sandlab.workspace.Advice;
import sandlab.workspace.Work;

class MigrationsTest {
    private static ScenarioDocument file(int version, String members) {
        return Worlds.document("'version': " + version + ", 'world': {'width': 9, 'height': 9}, " + members);
    }

    private static Material material(ScenarioDocument document, String name) {
        return document.scenario().materials().named(name).orElseThrow();
    }

    private static long reactionsOf(ScenarioDocument document, String name) {
        return document.scenario().automaton().reactions().stream()
                .filter(reaction -> reaction.involves(material(document, name).id()))
                .count();
    }

    @ParameterizedTest
    @CsvSource({
        "1, seed=1, NATURAL",
        "2, seed=1, PHYSICAL",
        "1, version=2, PHYSICAL",
        "3, version=1, NATURAL",
        "1, rules.preset=null, NATURAL",
        "1, rules.preset=sandfall, SANDFALL"
    })
    void anOverrideMeansWhatItMeantInTheFilesOwnVersion(int version, String override, Rules.Preset preset) {
        ScenarioDocument document = file(version, "'seed': 1").with(Worlds.settings(override));
        assertThat(List.of(document, document.reparsed()))
                .allMatch(read -> read.scenario().rules().preset() == preset);
    }

    @ParameterizedTest
    @CsvSource({"1, snow, powder", "2, fire, solid", "3, fire, solid", "3, sand, powder", "3, fire, gas"})
    void aMaterialOfTheFilesOwnTakesNoValueAndNoReaction(int version, String name, String kind) {
        ScenarioDocument document = file(version, "'materials': {'%s': {'kind': '%s'}}".formatted(name, kind));
        assertThat(material(document, name))
                .matches(own -> own.own()
                        && !own.decays()
                        && !own.glows()
                        && own.repose().equals(Repose.DIAGONAL)
                        && own.fall() == 0.875);
        assertThat(reactionsOf(document, name)).isZero();
    }

    @Test
    void anOldMaterialOfTheSameKindStillChangesTheBuiltInOne() {
        assertThat(file(2, "'materials': {'Sand': {'kind': 'Powder', 'density': 9}}")
                        .scenario()
                        .automaton())
                .isEqualTo(file(3, "'materials': {'sand': {'density': 9}}")
                        .scenario()
                        .automaton());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'materials': {'oil': {'like': 'water'}}",
                "'sweep': {'vary': {'materials.oil.kind': ['liquid', 'gas']}}"
            })
    void anOldMaterialThatMustBecomeTheFilesOwnKeepsItsReactionsAndItsSymbol(String members) {
        ScenarioDocument document = file(2, members + ", 'reactions': [{'cell': 'oil', 'meets': 'lava', 'chance': 0}]");
        assertThat(reactionsOf(document, "oil"))
                .isEqualTo(reactionsOf(file(3, "'seed': 1"), "oil"))
                .isEqualTo(3);
        assertThat(material(document, "oil").symbol()).isEqualTo('o');
    }

    @Test
    void aMaterialMayBeLikeTheBuiltInOneOfItsName() {
        ScenarioDocument document = file(3, "'materials': {'lava': {'like': 'lava', 'kind': 'powder'}}");
        assertThat(material(document, "lava")).matches(own -> own.density() == 2500 && own.kind() == Kind.POWDER);
        assertThat(reactionsOf(document, "lava")).isZero();
    }

    @Test
    void retiredKeysAreDroppedEverywhereWithOneNote() {
        ScenarioDocument document = file(2, """
    'rules': {'squeezing': false}, 'probes': [{'name': 'n', 'measure': 'count'}],
    'view': {'panes': [{'set': {'rules.gasSorting': false}}, {'set': {'rules': {'layerWeight': true, 'memory': false}}}]},
    'sweep': {'vary': {'rules.sealedPockets': [true, false]}, 'plots': [{'x': 'rules.sealedPockets', 'y': 'n'}]}""");
        assertThat(document.warnings())
                .singleElement()
                .asString()
                .contains("rules.squeezing", "rules.gasSorting", "rules.layerWeight", "rules.sealedPockets");
        assertThat(document.reparsed()
                        .panes()
                        .get(1)
                        .appliedTo(document.reparsed())
                        .scenario()
                        .rules()
                        .memory())
                .isFalse();
        assertThat(Worlds.problems(file(3, "'rules': {'squeezing': false}")::scenario))
                .singleElement()
                .asString()
                .contains("unknown key");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
   1 | 'version': 2
   2 | 'version': 1
   1 | 'rules': {'memory': false}
   2 | 'materials.sand': {'kind': 'powder', 'fall': 0.5}
   2 | 'materials.water.kind': 'liquid'
   2 | 'materials.oil.like': 'water'
   2 | 'materials.fire.kind': 'solid'
   1 | 'materials': {'ash': {'kind': 'powder'}, 'mud': {'kind': 'powder'}}
   """)
    void aPaneRunsWhatItsOverridesMeantInTheOldFile(int version, String overrides) {
        ScenarioDocument old = file(version, "'view': {'panes': [{}, {'set': {" + overrides + "}}]}");
        Json written = JsonTreeParser.parse("set", "{" + overrides.replace('\'', '"') + "}");
        Automaton meant = old.with(written.keys().stream()
                        .map(path -> new Setting(
                                "set", path, written.member(path).orElseThrow().source()))
                        .toList())
                .scenario()
                .automaton();
        for (ScenarioDocument document : List.of(old, old.reparsed())) {
            assertThat(document.panes().get(1).appliedTo(document).scenario().automaton())
                    .isEqualTo(meant);
        }
    }

    @Test
    void errorsPointAtTheUsersOwnLines() {
        assertThat(Worlds.problems(file(1, "\n'materials': {'sand': {'kind': 'powder',\n  'fall': 7}}")::scenario))
                .singleElement()
                .asString()
                .startsWith("test.json:3:11: materials.sand.fall");
        assertThat(Worlds.problems(file(4, "'seed': 1")::scenario))
                .singleElement()
                .asString()
                .contains("up to version 3, not 4");
    }

    @Test
    void eventsThatMayBePlannedAreOnlyOffered() {
        String events = "'events': [{'step': 30, 'paint': [{'material': 'sand', 'rect': [0, 0, 2, 2]}]}]";
        Work work = Work.open(file(1, events));
        assertThat(work.frame().step()).isZero();
        assertThat(work.frame().timeline().advice().flatMap(Advice::step)).contains(31);
        assertThat(work.saved().member("saved").orElseThrow().keys()).containsExactly("step");
        assertThat(Work.open(work.goTo(40).saved()).frame().step()).isEqualTo(40);
        assertThat(Work.open(file(3, events)).frame().timeline().advice()).isEmpty();
    }
}
