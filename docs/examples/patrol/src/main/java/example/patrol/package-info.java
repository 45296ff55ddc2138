/** A crowd of sentries that raise alarms, die and are replaced. */
@NullMarked
package example.patrol;

import org.jspecify.annotations.NullMarked;
