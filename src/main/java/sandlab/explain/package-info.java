/**
 * Explains a step in words, or shows it in slow motion. Intents, coins and winners come from the engine's own rule. The
 * reasons for resting and for the rank of a claim are written by hand in {@code MoveExplainer}, so change them when the
 * rule changes.
 */
@NullMarked
package sandlab.explain;

import org.jspecify.annotations.NullMarked;
