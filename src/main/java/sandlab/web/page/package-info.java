/** Writes the web player into one HTML file. */
@NullMarked
package sandlab.web.page;

import org.jspecify.annotations.NullMarked;
