/** The shipped scenarios, each with a picture. */
@NullMarked
package sandlab.ui.gallery;

import org.jspecify.annotations.NullMarked;
