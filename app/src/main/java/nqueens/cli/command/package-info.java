/** One class for each command, and the parts that some of them share. No API. */
@NullMarked
package nqueens.cli.command;

import org.jspecify.annotations.NullMarked;
