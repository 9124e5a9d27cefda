/** What the command line and the lab share: reading what people type, and results as words or JSON. It is no API. */
@NullMarked
package nqueens.present;

import org.jspecify.annotations.NullMarked;
