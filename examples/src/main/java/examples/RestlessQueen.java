package examples;

import nqueens.experiment.Experiment;
import nqueens.experiment.Tables;
import nqueens.search.Position;
import nqueens.search.Run;
import nqueens.search.Search;

/** A search of one's own: a random queen moves to a random square, unless that makes things worse. */
public record RestlessQueen(int tries) implements Search {
    @Override
    public void search(Run run) {
        Position board = run.start();
        for (int i = 0; i < tries && board.attackingPairs() > 0; i++) {
            int row = run.random().nextInt(run.size());
            int column = run.random().nextInt(run.size());
            run.evaluated(1);
            if (column != board.column(row) && board.attackingPairsAfter(row, column) <= board.attackingPairs()) {
                run.move(row, column);
            }
        }
    }

    public static void main(String[] args) {
        Experiment experiment = new Experiment()
                .add(new RestlessQueen(5000))
                .add("hill-climbing")
                .sizes(8, 16)
                .seed(1);
        System.out.print(Tables.text(experiment.run()));
    }
}
