package nqueens.cli.option;

import nqueens.BadInputException;
import nqueens.notation.Notation;
import nqueens.notation.Orientation;
import nqueens.pictures.Pictures;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say which words a picture has. */
public final class PictureOptions {
    public enum Labels {
        NUMBERS,
        CHESS
    }

    @Option(names = "--title", paramLabel = "TEXT", description = "The picture's title.")
    @Nullable
    String title;

    @Option(names = "--bare", description = "Leave out the picture's own title, its caption and its legend.")
    boolean bare;

    @Option(
            names = "--labels",
            paramLabel = "numbers|chess",
            description = "How a picture labels a board. Default: chess if the input is written so.")
    public @Nullable Labels labels;

    /** {@code written} is the notation of the board or the puzzle, if there is one. */
    public Pictures pictures(Orientation held, int base, @Nullable Notation written) {
        boolean chess =
                labels == null ? written == Notation.SQUARES || written == Notation.FEN : labels == Labels.CHESS;
        Pictures pictures = new Pictures()
                .withOrientation(held)
                .withBase(base)
                .withChessLabels(chess)
                .withBare(bare);
        return title == null ? pictures : pictures.withTitle(title);
    }

    /** For a command that writes text too. */
    public void refuseUnlessPicture(String format) {
        refuseUnlessPicture(format, false);
    }

    /** The sentences of a trace can have a use for the labels. */
    public void refuseUnlessPicture(String format, boolean labelsAreUsed) {
        if (!PictureOutput.takes(format) && (title != null || bare || (labels != null && !labelsAreUsed))) {
            throw new BadInputException((title != null ? "--title" : bare ? "--bare" : "--labels")
                    + " is for a picture; add -o with a file that ends in .svg or .png");
        }
    }
}
