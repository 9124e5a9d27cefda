package nqueens.pictures.internal.canvas;

/** Colours the numbers from {@code low} to {@code high}, light to dark. */
public record Shades(long low, long high) {
    private static final int BANDS = 48;

    public String of(long value) {
        return of((double) value, 1);
    }

    /** Under so much light, where 1 is full. */
    public String of(double value, double light) {
        return Ink.ramp(share(value), light);
    }

    /** The colour of text that stands out on this value's shade. */
    public String textOn(long value) {
        return share((double) value) > 0.65 ? Ink.PAPER : Ink.BLACK;
    }

    public Panel key(String meaning, double height) {
        Svg svg = new Svg();
        for (int band = 0; band < BANDS; band++) {
            String colour = Ink.ramp(1 - (band + 0.5) / BANDS, 1);
            svg.rect(0, band * height / BANDS, 18, height / BANDS, Ink.fill(colour) + Ink.stroke(colour, 0.5));
        }
        Axis axis = new Axis(low, high, height);
        for (long tick : axis.ticks(height / 8)) {
            svg.text(
                    24,
                    height - axis.at((double) tick),
                    16,
                    Svg.Anchor.START,
                    Ink.fill(Ink.GREY),
                    Captions.number(tick));
        }
        double width = 30 + Ink.textWidth(Captions.number(axis.high()), 16);
        svg.uprightText(width + 10, height / 2, 18, meaning);
        return svg.panel(width + 22, height);
    }

    private double share(double value) {
        return new Axis(low, high, 1).at(value);
    }
}
