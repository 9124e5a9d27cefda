/** The examples in the manual. Each is one file that needs only the library's jar. */
@NullMarked
package examples;

import org.jspecify.annotations.NullMarked;
