/** What one cell wants, and who wins when several want the same place. Start at {@link sandlab.rule.MovementRule}. */
@NullMarked
package sandlab.rule;

import org.jspecify.annotations.NullMarked;
