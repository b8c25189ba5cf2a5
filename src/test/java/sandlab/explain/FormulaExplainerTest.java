package sandlab.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import sandlab.Worlds;
import sandlab.grid.Point;
import sandlab.sim.Timeline;

class FormulaExplainerTest {
    private static Explanation explain(String members, int x, int y) {
        return Explainer.explain(
                new Timeline(Worlds.scenario("'world': {'width': 5, 'height': 5}, " + members), List.of(), 0),
                0,
                new Point(x, y));
    }

    private static String textOf(Explanation explanation) {
        return explanation.sections().stream()
                .flatMap(section -> section.sentences().stream())
                .collect(Collectors.joining(" "));
    }

    @Test
    void aFormulaIsShownWithTheCellsNumbers() {
        Explanation why = explain(
                "'parameters': {'D': 0.1}, 'values': {'u': {}}, 'paint': [{'rect': [2, 2, 1, 1], 'set': {'u': 100}}], 'stages': [{'set': {'u': 'u + D * laplace(u)'}}]",
                2,
                2);
        assertThat(why.headline()).endsWith("stays empty. The cell's u goes from 100 to 60.");
        assertThat(textOf(why)).contains("The new u is u + D * laplace(u). Here that is 100 + 0.1 * (-400) = 60.");
    }

    @Test
    void aRuleShowsItsConditionAndWhatItSets() {
        String members =
                "'values': {'age': {'moves': true}}, 'paint': [{'material': 'sand', 'rect': [0, 0, 5, 1], 'set': {'age': 'x'}}], 'stages': [{'rules': [{'before': ['s'], 'if': 'age > 2', 'set': {'age': 'age * 2'}}]}]";
        assertThat(textOf(explain(members, 1, 0)))
                .contains("It needs age > 2. Here that is 1 > 2 = 0. So the condition is false.");
        assertThat(textOf(explain(members, 3, 0)))
                .contains("So the condition is true.", "The new age is age * 2. Here that is 3 * 2 = 6.");
        assertThat(explain(members, 3, 0).headline())
                .isEqualTo("The sand at (3, 0) falls to (3, 1). Its age goes from 3 to 6.");
    }

    @Test
    void aStepThatBlowsUpIsExplainedToo() {
        assertThat(textOf(explain("'values': {'u': {}}, 'stages': [{'set': {'u': '1 / (x - 3)'}}]", 3, 0)))
                .contains("1 / (3 - 3), which gives no finite number", "so the run stops");
    }
}
