package nqueens.internal.words;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WritingTest {
    @Test
    void aCellOfCsvStaysOneCellAndNoFormula() {
        assertThat(Text.csvCell("plain words")).isEqualTo("plain words");
        assertThat(Text.csvCell("-")).isEqualTo("-");
        assertThat(Text.csvCell("-1+2")).isEqualTo("'-1+2");
        assertThat(Text.csvCell(" =1")).isEqualTo("' =1");
        assertThat(Text.csvCell("a;b")).isEqualTo("\"a;b\"");
        assertThat(Text.csvCell("=\"a\",b")).isEqualTo("\"'=\"\"a\"\",b\"");
    }

    @Test
    void aTimeTakesItsUnitAfterRounding() {
        assertThat(Times.precise(0.0009999, 3, Times.PLAIN_UNITS)).isEqualTo("1.00 ms");
        assertThat(Times.precise(5e-7, 3, Times.PLAIN_UNITS)).isEqualTo("0.500 us");
        assertThat(Times.precise(1e-7, 1, Times.PICTURE_UNITS)).isEqualTo("100 ns");
        assertThat(Times.precise(1000, 1, Times.PICTURE_UNITS)).isEqualTo("1000 s");
    }
}
