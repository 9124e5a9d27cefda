package nqueens.notation.internal.forms;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import nqueens.notation.internal.text.Comments;
import nqueens.notation.internal.text.Place;
import nqueens.notation.internal.text.Text;

/** A JSON object with a board or a puzzle among its fields. Any other object is left to be searched for boards. */
public final class JsonForm {
    private static final Pattern START = Pattern.compile("[ \\t]*+(?=\\{(?:\\s|//.*+)*+[" + Text.QUOTES + "])");

    private JsonForm() {}

    public static List<Found> read(Text text, Hints hints) {
        if (!text.skip(START)) {
            return List.of();
        }
        Place start = text.place();
        NamedValues values = new NamedValues(start.line());
        if (!Parser.readInto(values, text)) {
            // Python prints a dictionary much as JSON, and a word processor curls its quotes.
            text.returnTo(start);
            values = new NamedValues(start.line());
            text.next();
            Comments.skipAll(text, "");
            ParametersForm.readInto(values, text, true);
            Comments.skipAll(text, ",");
            if (!text.takeAny("}")) {
                throw text.unexpected("a name with a value, or '}'");
            }
        }
        return values.read(true, hints);
    }

    /** Apart, so that Jackson is loaded only for a text that is JSON. */
    private static final class Parser {
        private static final JsonFactory JSON = JsonFactory.builder()
                .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS, JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                .streamReadConstraints(
                        StreamReadConstraints.builder().maxNestingDepth(10_000).build())
                .build();

        /** Returns false if it is no valid JSON. It stops early at a field of many boards. */
        static boolean readInto(NamedValues values, Text text) {
            try (JsonParser json = JSON.createParser(text.asReader())) {
                long firstLine = text.line();
                json.nextToken();
                for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
                    String name = field.toLowerCase(Locale.ROOT);
                    ValueBuilder value = new ValueBuilder(
                            name, firstLine + json.currentLocation().getLineNr() - 1);
                    do {
                        add(json.nextToken(), json, value);
                    } while (value.isOpen() && !name.equals("solutions") && !name.equals("boards"));
                    values.put(name, value.build());
                    if (value.isOpen()) {
                        break;
                    }
                }
                return true;
            } catch (JsonProcessingException invalid) {
                return false;
            } catch (IOException impossible) {
                throw new UncheckedIOException(impossible);
            }
        }

        private static void add(JsonToken token, JsonParser json, ValueBuilder value) throws IOException {
            if (token.isStructStart()) {
                value.open(token == JsonToken.START_ARRAY);
            } else if (token.isStructEnd()) {
                value.close();
            } else if (token.isNumeric() && json.getDoubleValue() == (int) json.getDoubleValue()) {
                value.number((int) json.getDoubleValue());
            } else {
                value.word(json.getText());
            }
        }
    }
}
