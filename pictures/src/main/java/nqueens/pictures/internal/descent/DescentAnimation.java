package nqueens.pictures.internal.descent;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import nqueens.pictures.internal.canvas.Coordinates;
import nqueens.pictures.internal.canvas.Gif;
import nqueens.pictures.internal.canvas.Page;
import nqueens.pictures.internal.canvas.Panel;

/** A descent as a GIF: each board beside the curve of h. */
public record DescentAnimation(Page page, Coordinates coordinates, RecordedRun descent) {
    private static final int MOST_FRAMES = 60;
    private static final int HUNDREDTHS_PER_FRAME = 70;

    public void write(OutputStream out) throws IOException {
        List<Frame> frames = descent.spaced(MOST_FRAMES);
        if (frames.size() < descent.visited()) {
            page.note(descent.thinning(frames.size()).strip());
        }
        DescentPanel panels = new DescentPanel(page, coordinates, descent);
        Gif.write(
                page,
                frames,
                frame -> Panel.row(32, List.of(panels.board(frame, 400), panels.curves(520, 450, frame))),
                HUNDREDTHS_PER_FRAME,
                out);
    }
}
