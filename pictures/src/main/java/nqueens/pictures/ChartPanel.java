package nqueens.pictures;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.StringWriter;
import java.text.FieldPosition;
import java.text.NumberFormat;
import java.text.ParsePosition;
import java.util.List;
import java.util.Locale;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import nqueens.pictures.Chart.Dot;
import nqueens.pictures.Chart.Measure;
import org.apache.batik.svggen.SVGGraphics2D;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.axis.SymbolAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.util.ShapeUtils;
import org.jfree.data.xy.YIntervalSeries;
import org.jfree.data.xy.YIntervalSeriesCollection;

/** Draws charts two abreast, through JFreeChart, which needs fonts to measure its text. */
final class ChartPanel {
    private static final int WIDTH = 700;
    private static final int HEIGHT = 520;
    /** Up to this many sideways limits are spaced evenly, as people choose them like 0, 1, 10, 100. */
    private static final int MOST_SPACED_EVENLY = 12;

    private static final List<String> COLOURS =
            List.of(Ink.BLUE, Ink.RED, Ink.GREEN, Ink.BLACK, Ink.ORANGE, Ink.PURPLE, Ink.SKY);

    private ChartPanel() {}

    static Panel draw(List<Chart> charts) {
        try {
            SVGGraphics2D graphics = new SVGGraphics2D(DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .getDOMImplementation()
                    .createDocument("http://www.w3.org/2000/svg", "svg", null));
            int lines = charts.stream()
                    .mapToInt(chart -> chart.lines().size())
                    .max()
                    .orElse(0);
            int height = HEIGHT + 22 * lines;
            for (int i = 0; i < charts.size(); i++) {
                int row = i / 2;
                chart(charts.get(i)).draw(graphics, new Rectangle2D.Double(i % 2 * WIDTH, row * height, WIDTH, height));
            }
            StringWriter markup = new StringWriter();
            graphics.stream(graphics.getTopLevelGroup(true), markup, false, false);
            String document = markup.toString();
            int rows = (charts.size() + 1) / 2;
            return new Panel(2 * WIDTH, rows * height, document.substring(document.indexOf("<g")) + "\n");
        } catch (ParserConfigurationException | IOException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static JFreeChart chart(Chart chart) {
        List<Double> xs = chart.dots().stream().map(Dot::x).distinct().sorted().toList();
        boolean even = xs.size() == 1 || (chart.across().equals(Chart.SIDEWAYS) && xs.size() <= MOST_SPACED_EVENLY);
        YIntervalSeriesCollection data = new YIntervalSeriesCollection();
        chart.lines().forEach((name, dots) -> {
            YIntervalSeries series = new YIntervalSeries(name.replaceAll("\\p{Cntrl}", " "));
            dots.forEach(dot -> series.add(even ? xs.indexOf(dot.x()) : dot.x(), dot.y(), dot.low(), dot.high()));
            data.addSeries(series);
        });
        XYPlot plot = new XYPlot(data, styled(xAxis(chart, xs, even)), styled(yAxis(chart)), renderer(chart));
        plot.setOutlineVisible(false);
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinePaint(Color.decode(Ink.RULE));
        plot.setRangeGridlineStroke(new BasicStroke(1));
        plot.setNoDataMessage("No trial gave a value");
        plot.setNoDataMessageFont(font(Font.PLAIN, 18));
        JFreeChart drawn = new JFreeChart(chart.measure().heading, font(Font.BOLD, 21), plot, true);
        drawn.setBackgroundPaint(Color.WHITE);
        drawn.setPadding(new RectangleInsets(4, 0, 12, 24));
        drawn.getTitle().setHorizontalAlignment(HorizontalAlignment.LEFT);
        drawn.getTitle().setPaint(Color.decode(Ink.BLACK));
        drawn.getTitle().setPadding(0, 0, 14, 0);
        drawn.getLegend().setItemFont(font(Font.PLAIN, 18));
        drawn.getLegend().setItemLabelPadding(new RectangleInsets(2, 4, 2, 18));
        return drawn;
    }

    private static XYErrorRenderer renderer(Chart chart) {
        XYErrorRenderer renderer = new XYErrorRenderer();
        renderer.setDrawXError(false);
        renderer.setDrawYError(chart.measure() == Measure.SUCCESS);
        renderer.setCapLength(16);
        renderer.setErrorStroke(new BasicStroke(2));
        renderer.setDefaultLinesVisible(true);
        List<Shape> shapes = List.of(
                new Ellipse2D.Double(-5, -5, 10, 10),
                new Rectangle2D.Double(-4.5, -4.5, 9, 9),
                ShapeUtils.createUpTriangle(6),
                ShapeUtils.createDiamond(6.5f),
                ShapeUtils.createDownTriangle(6));
        for (int line = 0; line < chart.lines().size(); line++) {
            renderer.setSeriesPaint(line, Color.decode(COLOURS.get(line % COLOURS.size())));
            renderer.setSeriesShape(line, shapes.get(line % shapes.size()));
            renderer.setSeriesStroke(line, new BasicStroke(3, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        }
        return renderer;
    }

    private static ValueAxis xAxis(Chart chart, List<Double> xs, boolean even) {
        if (even && !xs.isEmpty()) {
            SymbolAxis axis = new SymbolAxis(
                    chart.across(),
                    xs.stream().map(x -> Captions.number(x.longValue())).toArray(String[]::new));
            axis.setGridBandsVisible(false);
            return axis;
        }
        if (!xs.isEmpty() && xs.get(0) > 0 && xs.get(xs.size() - 1) >= 100 * xs.get(0)) {
            return decades(chart.across(), xs.get(0) / 1.2, xs.get(xs.size() - 1) * 1.2, new Round(false));
        }
        NumberAxis axis = new NumberAxis(chart.across());
        axis.setAutoRangeIncludesZero(false);
        axis.setStandardTickUnits(NumberAxis.createIntegerTickUnits(Locale.ROOT));
        return axis;
    }

    private static ValueAxis yAxis(Chart chart) {
        if (chart.measure() == Measure.SUCCESS) {
            NumberAxis axis = new NumberAxis();
            axis.setRange(0, 1.03);
            axis.setTickUnit(new NumberTickUnit(0.2, NumberFormat.getPercentInstance(Locale.UK)));
            return axis;
        }
        double low = chart.dots().stream()
                .mapToDouble(Dot::y)
                .filter(Double::isFinite)
                .min()
                .orElse(1);
        double high = chart.dots().stream()
                .mapToDouble(Dot::y)
                .filter(Double::isFinite)
                .max()
                .orElse(1);
        return decades(
                "logarithmic scale",
                Math.pow(10, Math.floor(Math.log10(low))) / 1.1,
                Math.pow(10, Math.floor(Math.log10(high)) + 1) * 1.1,
                new Round(chart.measure() == Measure.TIME));
    }

    private static ValueAxis decades(String label, double low, double high, NumberFormat format) {
        LogAxis axis = new LogAxis(label);
        axis.setSmallestValue(Double.MIN_NORMAL);
        axis.setRange(low, high);
        axis.setTickUnit(new NumberTickUnit(1));
        axis.setNumberFormatOverride(format);
        return axis;
    }

    private static ValueAxis styled(ValueAxis axis) {
        axis.setLabelFont(font(Font.PLAIN, 18));
        axis.setTickLabelFont(font(Font.PLAIN, 17));
        axis.setTickLabelInsets(new RectangleInsets(4, 6, 4, 6));
        axis.setLabelPaint(Color.decode(Ink.GREY));
        axis.setTickLabelPaint(Color.decode(Ink.GREY));
        return axis;
    }

    private static Font font(int style, int size) {
        return new Font(Font.SANS_SERIF, style, size);
    }

    /** Powers of ten, as plain numbers or as times. */
    private static final class Round extends NumberFormat {
        private static final long serialVersionUID = 1;
        private final boolean isTime;

        Round(boolean isTime) {
            this.isTime = isTime;
        }

        @Override
        public StringBuffer format(double number, StringBuffer text, FieldPosition position) {
            int power = (int) Math.round(Math.log10(number));
            int thousandths = isTime ? Math.max(0, Math.min(3, (2 - power) / 3)) : 0;
            int shown = power + 3 * thousandths;
            return text.append(
                            shown < 0
                                    ? Double.toString(Math.pow(10, shown))
                                    : Captions.number((long) Math.pow(10, shown)))
                    .append(isTime ? List.of(" s", " ms", " µs", " ns").get(thousandths) : "");
        }

        @Override
        public StringBuffer format(long number, StringBuffer text, FieldPosition position) {
            return format((double) number, text, position);
        }

        @Override
        public Number parse(String text, ParsePosition position) {
            throw new UnsupportedOperationException("labels are never read back");
        }
    }
}
