/** Parses JSON into a tree that knows the line of each value, and reads typed values from that tree. */
@NullMarked
package sandlab.json;

import org.jspecify.annotations.NullMarked;
