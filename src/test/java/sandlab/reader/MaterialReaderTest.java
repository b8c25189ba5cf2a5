package sandlab.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sandlab.Worlds;
import sandlab.material.Kind;
import sandlab.material.Material;
import sandlab.material.Materials;

class MaterialReaderTest {
    @Test
    void likeTakesAllThatIsLeftOutFromAMaterialThatMayComeLaterOrHaveBeenChanged() {
        Materials materials = materials(
                "'c': {'like': 'b', 'color': '#f80'}, 'b': {'like': 'mud', 'density': 5}, 'mud': {'lifetime': 9}");
        Material mud = materials.named("mud").orElseThrow();
        Material c = materials.named("c").orElseThrow();
        assertThat(c)
                .isEqualTo(new Material(
                        c.id(),
                        "c",
                        true,
                        Kind.POWDER,
                        5,
                        0xff8800,
                        false,
                        'c',
                        mud.fall(),
                        mud.slide(),
                        mud.flow(),
                        mud.repose(),
                        9,
                        mud.decaysTo(),
                        OptionalInt.empty(),
                        mud.thermal()));
        assertThat(materials.get(mud.decaysTo()).name()).isEqualTo("sand");
    }

    @Test
    void twoHundredMaterialsFitAndEachHasASymbolOfItsOwn() {
        Materials materials = materials(many(200));
        assertThat(materials.paintable())
                .hasSizeGreaterThan(200)
                .extracting(Material::symbol)
                .doesNotHaveDuplicates()
                .doesNotContain('B', ' ');
        assertThatThrownBy(() -> materials(many(250))).hasMessageContaining("materials at most");
    }

    @Test
    void aLaterBuiltInMaterialGivesUpItsSymbol() {
        Materials materials = materials("'lead': {'kind': 'solid', 'symbol': 'L'}");
        assertThat(materials.named("lead").orElseThrow().symbol()).isEqualTo('L');
        assertThat(materials.named("lava").orElseThrow().symbol()).isEqualTo('l');
    }

    @Test
    void anUnusedMaterialOrReactionChangesNoHash() {
        String[] more = {
            "materials.x={\"like\": \"oil\"}", "reactions=[{\"cell\": \"x\", \"meets\": \"x\", \"becomes\": \"x\"}]"
        };
        assertThat(Worlds.advance(Worlds.of("fWWWWWWW\n..ww..oo", more), 50).hash())
                .isEqualTo(Worlds.advance(Worlds.of("fWWWWWWW\n..ww..oo"), 50).hash());
    }

    private static String many(int count) {
        return IntStream.range(0, count)
                .mapToObj("'m%d': {'like': 'oil'}"::formatted)
                .collect(Collectors.joining(", "));
    }

    private static Materials materials(String members) {
        return Worlds.scenario("'world': {'width': 1, 'height': 1}, 'materials': {" + members + "}")
                .materials();
    }
}
