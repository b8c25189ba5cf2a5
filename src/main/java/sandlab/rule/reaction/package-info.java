/** Reactions and decay. All are decided from the frozen grid, and only then carried out. */
@NullMarked
package sandlab.rule.reaction;

import org.jspecify.annotations.NullMarked;
