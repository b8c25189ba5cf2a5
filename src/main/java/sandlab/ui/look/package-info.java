/** Colours and small pieces of interface that several features share. */
@NullMarked
package sandlab.ui.look;

import org.jspecify.annotations.NullMarked;
