/** The programs of the tutorial, one for each step. */
@NullMarked
package tutorial;

import org.jspecify.annotations.NullMarked;
