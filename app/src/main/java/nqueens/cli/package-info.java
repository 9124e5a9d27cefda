/** The command line: it parses, calls the library and presents. It is no API; the commands are. */
@NullMarked
package nqueens.cli;

import org.jspecify.annotations.NullMarked;
