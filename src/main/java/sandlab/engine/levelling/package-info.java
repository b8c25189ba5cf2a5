/** Makes liquids find their level. Start at {@link sandlab.engine.levelling.Levelling}. */
@NullMarked
package sandlab.engine.levelling;

import org.jspecify.annotations.NullMarked;
