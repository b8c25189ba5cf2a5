/** Pictures, animations and plots as files, drawn without a display. */
@NullMarked
package sandlab.io.picture;

import org.jspecify.annotations.NullMarked;
