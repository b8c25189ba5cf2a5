/**
 * Files. A scenario is read in stages: bytes, text, a tree with locations, overrides, records. Start at
 * {@link sandlab.io.ScenarioDocument}.
 */
@NullMarked
package sandlab.io;

import org.jspecify.annotations.NullMarked;
