/** Rules that users write as two pictures, before and after, and what they mean. Start at {@link StageEvaluator}. */
@NullMarked
package sandlab.rule.stage;

import org.jspecify.annotations.NullMarked;
