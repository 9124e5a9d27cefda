package nqueens.present;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import nqueens.Board;
import nqueens.Square;
import org.jspecify.annotations.Nullable;

/** Streams one JSON object, on one line. */
public final class Json implements AutoCloseable {
    private static final JsonFactory FACTORY = new JsonFactory();

    private final JsonGenerator generator;

    /** A value that writes its own fields, when its turn comes. */
    public interface Fields {
        void writeTo(Json json) throws IOException;
    }

    public Json(Writer out) throws IOException {
        generator = FACTORY.createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
        generator.writeStartObject();
    }

    /** One object, and a line feed. */
    public static String line(Fields fields) {
        StringWriter text = new StringWriter();
        try (Json json = new Json(text)) {
            fields.writeTo(json);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    /** A time is written as seconds, an empty optional as null, and anything unknown as its text. */
    public Json put(String name, @Nullable Object value) throws IOException {
        generator.writeFieldName(name);
        write(value);
        return this;
    }

    private void write(@Nullable Object value) throws IOException {
        if (value instanceof Optional<?> optional) {
            write(optional.orElse(null));
        } else if (value instanceof OptionalLong optional) {
            write(optional.isPresent() ? optional.getAsLong() : null);
        } else if (value instanceof OptionalDouble optional) {
            write(optional.isPresent() ? optional.getAsDouble() : null);
        } else if (value instanceof Duration time) {
            generator.writeNumber(BigDecimal.valueOf(time.getSeconds())
                    .add(BigDecimal.valueOf(time.getNano(), 9))
                    .stripTrailingZeros()
                    .toPlainString());
        } else if (value instanceof Board board) {
            generator.writeStartArray();
            for (int row = 0; row < board.size(); row++) {
                generator.writeNumber(board.column(row));
            }
            generator.writeEndArray();
        } else if (value instanceof Square square) {
            write(List.of(square.row(), square.column()));
        } else if (value instanceof Iterable<?> items) {
            generator.writeStartArray();
            for (Object item : items) {
                write(item);
            }
            generator.writeEndArray();
        } else if (value instanceof Map<?, ?> map) {
            write((Fields) json -> {
                for (Map.Entry<?, ?> entry : map.entrySet()) {
                    json.put(String.valueOf(entry.getKey()), entry.getValue());
                }
            });
        } else if (value instanceof Fields fields) {
            generator.writeStartObject();
            fields.writeTo(this);
            generator.writeEndObject();
        } else {
            boolean plain = value == null || value instanceof Number || value instanceof Boolean;
            generator.writeObject(plain ? value : String.valueOf(value));
        }
    }

    @Override
    public void close() throws IOException {
        generator.writeEndObject();
        generator.writeRaw('\n');
        generator.close();
    }
}
