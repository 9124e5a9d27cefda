package nqueens.cli.output;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * Writes an interval, and a number in it, from their logarithms to base 10. All get one form, such as {@code 2.35e17}, with
 * the digits that the interval's width earns. The ends are rounded outwards.
 */
public record PowersOfTen(double low, double high) {
    private static final int MOST_DIGITS = 6;

    public String nearest(double log10) {
        return text(log10, RoundingMode.HALF_UP);
    }

    public String interval() {
        return text(low, RoundingMode.DOWN) + " to " + text(high, RoundingMode.UP);
    }

    private String text(double log10, RoundingMode rounding) {
        int digits = (int) Math.max(2, Math.min(MOST_DIGITS, Math.ceil(1 - Math.log10(high - low))));
        if (low >= -1 && high < 3) {
            // A decimal place is always left, so it cannot pass for a count.
            return BigDecimal.valueOf(Math.pow(10, log10))
                    .setScale(Math.max(1, digits - 1 - (int) Math.floor(high)), rounding)
                    .toPlainString();
        }
        int power = (int) Math.floor(log10);
        BigDecimal leading = new BigDecimal(Math.pow(10, log10 - power), new MathContext(digits, rounding));
        int carry = leading.compareTo(BigDecimal.TEN) >= 0 ? 1 : 0;
        return leading.movePointLeft(carry).setScale(digits - 1, rounding).toPlainString() + "e" + (power + carry);
    }
}
