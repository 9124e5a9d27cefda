package nqueens.notation;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import nqueens.notation.internal.forms.AlignedForm;
import nqueens.notation.internal.forms.DigitsForm;
import nqueens.notation.internal.forms.FactsForm;
import nqueens.notation.internal.forms.FenForm;
import nqueens.notation.internal.forms.Form;
import nqueens.notation.internal.forms.GridForm;
import nqueens.notation.internal.forms.HolesForm;
import nqueens.notation.internal.forms.JsonForm;
import nqueens.notation.internal.forms.ListForm;
import nqueens.notation.internal.forms.ModelForm;
import nqueens.notation.internal.forms.PairsForm;
import nqueens.notation.internal.forms.ParametersForm;
import nqueens.notation.internal.forms.SquaresForm;
import nqueens.notation.internal.forms.ZerosForm;

/** The ways to write a board or a puzzle. {@code docs/notations.md} describes each. */
@SuppressWarnings("ImmutableEnumChecker") // a form has no state
public enum Notation {
    LIST(ListForm::read),
    GRID(GridForm::read),
    DIGITS(DigitsForm::read),
    SQUARES(SquaresForm::read),
    FEN(FenForm::read),
    LEETCODE(GRID.form),
    CSV(GRID.form),
    JSON(JsonForm::read),
    /** Essence Prime parameters, and the excluded-diagonals files that look like them. */
    ESSENCE(ParametersForm::read),
    /** MiniZinc data; read only. */
    MINIZINC(ESSENCE.form),
    /** Answer set programming facts; read only. */
    ASP(FactsForm::read),
    /** Each queen's row and column; read only. */
    PAIRS(PairsForm::read),
    /** Each blocked square's row and column; read only, and only when named. */
    HOLES(HolesForm::read),
    /** A list that counts from 1, with 0 for an empty row; read only, and only when named. */
    ZEROS(ZerosForm::read),
    /** A SAT solver's model of a formula from {@link Dimacs}; read only. */
    SAT(ModelForm::read),
    /** A grid whose empty squares are spaces; read only. */
    ALIGNED(AlignedForm::read);

    private final Form form;

    Notation(Form form) {
        this.form = form;
    }

    /** By name, the last first: a list takes almost any numbers, so on a very long text it must not try first. */
    static Map<String, Form> forms() {
        Notation[] all = values();
        Map<String, Form> forms = new LinkedHashMap<>();
        for (int i = all.length - 1; i >= 0; i--) {
            forms.put(all[i].toString(), all[i].form);
        }
        return forms;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
