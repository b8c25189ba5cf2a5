/** Colours, dialogs and small controls that several parts of the window share. */
@NullMarked
package sandlab.ui.look;

import org.jspecify.annotations.NullMarked;
