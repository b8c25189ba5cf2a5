/** Shows rules as coloured pictures, and lets the user draw them. Start at {@link StagesEditor}. */
@NullMarked
package sandlab.ui.rules;

import org.jspecify.annotations.NullMarked;
