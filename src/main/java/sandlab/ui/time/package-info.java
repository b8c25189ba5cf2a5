/** Finding one's way in time: the timeline, its bookmarks, and the pages of a lesson. */
@NullMarked
package sandlab.ui.time;

import org.jspecify.annotations.NullMarked;
