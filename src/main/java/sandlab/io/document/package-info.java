/**
 * Scenario files. One is read in stages: bytes, text, a tree with locations, overrides, records. Start at
 * {@link sandlab.io.document.ScenarioDocument}.
 */
@NullMarked
package sandlab.io.document;

import org.jspecify.annotations.NullMarked;
