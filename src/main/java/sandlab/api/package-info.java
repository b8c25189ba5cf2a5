/** The supported way to use sandlab from Java. Every other package is internal, and may change in any release. */
@NullMarked
package sandlab.api;

import org.jspecify.annotations.NullMarked;
