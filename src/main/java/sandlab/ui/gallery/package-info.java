/** The list of scenarios that come with sandlab, each with a thumbnail. */
@NullMarked
package sandlab.ui.gallery;

import org.jspecify.annotations.NullMarked;
