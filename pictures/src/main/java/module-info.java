/** Boards, trees, descents and charts. Start at {@link nqueens.pictures.Pictures}. */
@SuppressWarnings("requires-automatic") // three of the drawing libraries have no module-info
module nqueens.pictures {
    requires transitive nqueens;
    requires com.github.weisj.jsvg;
    requires java.desktop;
    requires org.abego.treelayout.core;
    requires org.apache.xmlgraphics.batik.svggen;
    requires org.jfree.jfreechart;
    requires static org.jspecify;

    exports nqueens.pictures;
}
