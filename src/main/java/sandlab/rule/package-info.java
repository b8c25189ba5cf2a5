/** What one cell wants to do: how it moves, and how it reacts. Start at {@link sandlab.rule.MovementRule}. */
@NullMarked
package sandlab.rule;

import org.jspecify.annotations.NullMarked;
