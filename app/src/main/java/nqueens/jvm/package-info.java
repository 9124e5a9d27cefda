/** What the programs must ask of the running JVM. No API. */
@NullMarked
package nqueens.jvm;

import org.jspecify.annotations.NullMarked;
