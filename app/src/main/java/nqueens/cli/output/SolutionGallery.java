package nqueens.cli.output;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import nqueens.BadInputException;
import nqueens.Board;
import nqueens.Puzzle;
import nqueens.pictures.Picture;
import nqueens.pictures.Pictures;

/** Gathers the solutions that {@code list} finds, for one picture of them all. */
public final class SolutionGallery implements Consumer<Board> {
    private final List<Board> solutions = new ArrayList<>();

    @Override
    public void accept(Board solution) {
        if (solutions.size() == Pictures.MOST_SOLUTIONS) {
            throw new BadInputException("there are more solutions than the " + Pictures.MOST_SOLUTIONS
                    + " that a picture holds; give a --limit");
        }
        solutions.add(solution);
    }

    /** {@code all} says whether the search ran to its end. */
    public Picture picture(Pictures pictures, Puzzle puzzle, boolean all, boolean unique) {
        String caption = !all
                ? "The first " + solutions.size()
                : solutions.isEmpty() ? "There are none" : "All " + solutions.size();
        return pictures.solutions(
                puzzle,
                solutions,
                caption + (unique && !solutions.isEmpty() ? ", apart from turns and mirror images" : ""));
    }
}
