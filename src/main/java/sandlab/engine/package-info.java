/** The ways to compute a step, behind {@link sandlab.engine.Engine}. They differ in speed and in nothing else. */
@NullMarked
package sandlab.engine;

import org.jspecify.annotations.NullMarked;
