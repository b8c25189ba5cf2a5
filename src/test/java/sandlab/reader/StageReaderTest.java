package sandlab.reader;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sandlab.Worlds;
import sandlab.document.ScenarioDocument;

class StageReaderTest {
    private static final String WORLD =
            "'world': {'width': 3, 'height': 8, 'edges': {'left': 'wrap', 'right': 'wrap'}}, ";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'before': ['s.'], 'after': ['.']                                     | .after            | is 1 by 1, but "before" is 2 by 1
            'before': ['s.', 's'], 'after': ['..', '..']                         | .before[1]        | the first row is 2 wide
            'before': ['sq'], 'after': ['..']                                    | .before[0]        | "q" is not a known symbol
            'before': ['s '], 'after': ['..']                                    | .before[0]        | " " is not a known symbol
            'before': ['s.'], 'after': ['s?']                                    | .after            | writes nothing
            'before': ['ssssssss'], 'after': ['.']                               | .before[0]        | a row of 1 to 7 symbols
            'before': 's', 'after': ['.']                                        | .before           | a list of 1 to 7 rows
            'before': ['s']                                                      | ``                | "after" is missing
            'before': ['.'], 'after': ['a']                                      | .after            | "a" stands for several materials
            'before': ['aa.'], 'after': ['..a']                                  | .after            | "a" stands for several materials
            'before': ['s...'], 'after': ['...s']                                | .before           | it would meet itself
            'before': ['s','.','.','.'], 'after': ['.','.','.','s'], 'symmetry': 'rotate' | .before  | it would meet itself
            'before': ['s'], 'after': ['.'], 'count': {'of': 'oil', 'is': [9]}   | .count.is[0]      | from 0 to 8
            'before': ['s'], 'after': ['.'], 'count': {'of': 'oil', 'is': []}    | .count.is         | a list that is not empty
            'before': ['s'], 'after': ['.'], 'count': {'of': 'oyl', 'is': 1}     | .count.of         | "oil"
            'before': ['s'], 'after': ['.'], 'count': {'of': 'oil', 'is': 1, 'neighbours': 6} | .count.neighbours | 8, or 4
            'before': ['s'], 'after': ['.'], 'chance': 2                         | .chance           | from 0 to 1
            'before': ['s'], 'after': ['.'], 'count': {'of': 'oil', 'is': '4-1'} | .count.is         | a list of all the numbers
            'before': ['s'], 'after': ['.'], 'count': {'of': 'wall', 'is': 1}    | .count.of         | a wall edge is not a material
            'before': ['s'], 'after': ['.'], 'count': {'of': 'w', 'is': 1}       | .count.of         | the symbol of "water"
            """)
    void aBadRuleGetsOneLocatedError(String rule, String path, String message) {
        assertThat(Worlds.problems(withRules("{" + rule + "}")::scenario))
                .singleElement()
                .asString()
                .matches("test.json:1:\\d+: .*")
                .contains("stages[0].rules[0]" + path + ": ", message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'stages': [{'schedule': 'blocks', 'rules': [{'before': ['s'], 'after': ['.']}]}]                          | must be 2 by 2
            'stages': [{'schedule': 'blocks', 'rules': [{'before': ['s.', '..'], 'after': ['..', '..'], 'count': {}}]}] | a block has no anchor
            'stages': [{'schedule': 'blocks', 'when': 'rest', 'rules': []}]                                           | cannot be "blocks"
            'stages': [{'rect': [9, 9, 1, 1], 'rules': []}]                                                           | no cell of the world
            'stages': [{'legend': {'ab': 'sand'}, 'rules': []}]                                                       | one character
            'stages': [{'legend': {'a': 'snad'}, 'rules': [{'before': ['a'], 'after': ['s']}]}]                       | "sand"
            'stages': [{}]                                                                                            | "rules" is missing
            'reactions': [{'cell': 'sand', 'where': 'below', 'becomes': 'oil'}]                                       | "meets" is missing
            'stages': [{'legend': {'.': 'sand'}, 'rules': []}]                                                        | nor a full stop
            'rules': [{'before': ['s'], 'after': ['.']}]                                                              | go into "stages"
            """)
    void aBadStageGetsOneError(String members, String message) {
        assertThat(Worlds.problems(() -> Worlds.scenario("'world': {'width': 8, 'height': 8}, " + members)))
                .singleElement()
                .asString()
                .contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            world.edges.right=wall                            | world.edges.left: an edge wraps to the opposite one, so "right" must be "wrap" too
            bodies=[{"circle": 1, "at": [1, 4]}]              | bodies cannot cross a wrapped edge
            stages=[{"schedule": "blocks", "rules": []}]      | a wrapped side of odd length
            """)
    void whatAWrappedWorldCannotHaveIsRefused(String setting, String message) {
        assertThat(Worlds.problems(() -> Worlds.scenario(WORLD + "'steps': 1", setting)))
                .singleElement()
                .asString()
                .contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'before': ['s'], 'after': ['.']                                       | 'before': ['s.'], 'after': ['.s']                                | true
            'before': ['a'], 'after': ['.']                                       | 'before': ['w'], 'after': ['s']                                  | true
            'before': ['s.'], 'after': ['.s'], 'symmetry': 'mirror'               | 'before': ['.s'], 'after': ['s.']                                | true
            'before': ['s'], 'after': ['.'], 'count': {'of': 'oil', 'is': [1, 2]} | 'before': ['s'], 'after': ['w'], 'count': {'of': 'oil', 'is': 2} | true
            'before': ['s'], 'after': ['.'], 'count': {'of': 'oil', 'is': [0, 1, 2, 3, 4], 'neighbours': 4} | 'before': ['s'], 'after': ['w'] | true
            'before': ['s.'], 'after': ['.s']                                     | 'before': ['s.'], 'after': ['.s'], 'symmetry': 'mirror'          | false
            'before': ['s.'], 'after': ['.s']                                     | 'before': ['s'], 'after': ['.']                                  | false
            'before': ['w'], 'after': ['.']                                       | 'before': ['a'], 'after': ['.']                                  | false
            'before': ['s'], 'after': ['.'], 'chance': 0.9                        | 'before': ['s'], 'after': ['w']                                  | false
            'before': ['s'], 'after': ['.'], 'enabled': false                     | 'before': ['s'], 'after': ['w']                                  | false
            'before': ['s'], 'after': ['.'], 'count': {'of': 'oil', 'is': 2}      | 'before': ['s'], 'after': ['w']                                  | false
            """)
    void aRuleThatAnEarlierOneAlwaysHidesGetsAWarning(String first, String second, boolean hidden) {
        assertThat(withRules("{'name': 'A', " + first + "}, {" + second + "}").warnings())
                .hasSize(hidden ? 1 : 0)
                .allMatch(warning -> warning.message()
                        .startsWith("stages[0].rules[1]: this rule never applies, because rule 1 (A)"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'stages': [{'rules': [{'before': ['s?'], 'after': ['?s']}]}]                          | copies a cell and does not swap it
            'stages': [{'legend': {'g': 'sand'}, 'rules': [{'before': ['g'], 'after': ['s']}]}]   | changes no material
            'reactions': [{'cell': 'sand', 'becomes': 'sand'}]                                    | changes nothing
            'materials': {'q': {'like': 'sand', 'symbol': '?'}}, 'stages': [{'rules': [{'before': ['?'], 'after': ['.']}]}]         | ? means anything
            'stages': [{'rules': [{'before': ['s'], 'after': ['.'], 'count': [{'of': 'oil', 'is': 2}, {'of': 'oil', 'is': 3}]}]}] | exclude each other
            'paint': [{'pattern': ['o!'], 'legend': {'1': 'stone', '5': 'wood'}}]                 | the legend has state 5
            """)
    void whatDoesNotDoWhatItSeemsToGetsAWarning(String members, String message) {
        assertThat(Worlds.document(WORLD + members).warnings())
                .singleElement()
                .asString()
                .contains(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "['s?'], 'after': ['ss']",
                "['s.'], 'after': ['?s']",
                "['s?'], 'after': ['.s']",
                "['a.'], 'after': ['.a']"
            })
    void aPlainCopyOrMoveGetsNoWarning(String pictures) {
        assertThat(withRules("{'before': " + pictures + "}").warnings()).isEmpty();
    }

    private static ScenarioDocument withRules(String rules) {
        return Worlds.document(WORLD + "'stages': [{'legend': {'a': ['sand', 'water']}, 'rules': [" + rules + "]}]");
    }
}
