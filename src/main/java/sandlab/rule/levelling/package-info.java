/**
 * Lets liquids find their level, which no rule that sees only a cell's neighbours can do. Start at
 * {@link sandlab.rule.levelling.Levelling}.
 */
@NullMarked
package sandlab.rule.levelling;

import org.jspecify.annotations.NullMarked;
