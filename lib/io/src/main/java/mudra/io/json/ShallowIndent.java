package mudra.io.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.IOException;

/** Puts each entry of the outer levels on a line of its own, and all that is deeper on that same line. */
final class ShallowIndent extends MinimalPrettyPrinter {
    private static final long serialVersionUID = 1;

    private final int levels;
    private int depth;

    ShallowIndent(int levels) {
        super("");
        this.levels = levels;
    }

    @Override
    public void writeStartObject(JsonGenerator json) throws IOException {
        open(json, '{');
    }

    @Override
    public void writeStartArray(JsonGenerator json) throws IOException {
        open(json, '[');
    }

    @Override
    public void beforeObjectEntries(JsonGenerator json) throws IOException {
        json.writeRaw(gap(""));
    }

    @Override
    public void beforeArrayValues(JsonGenerator json) throws IOException {
        json.writeRaw(gap(""));
    }

    @Override
    public void writeObjectFieldValueSeparator(JsonGenerator json) throws IOException {
        json.writeRaw(": ");
    }

    @Override
    public void writeObjectEntrySeparator(JsonGenerator json) throws IOException {
        json.writeRaw("," + gap(" "));
    }

    @Override
    public void writeArrayValueSeparator(JsonGenerator json) throws IOException {
        json.writeRaw("," + gap(" "));
    }

    @Override
    public void writeEndObject(JsonGenerator json, int entries) throws IOException {
        close(json, entries, '}');
    }

    @Override
    public void writeEndArray(JsonGenerator json, int entries) throws IOException {
        close(json, entries, ']');
    }

    private void open(JsonGenerator json, char bracket) throws IOException {
        json.writeRaw(bracket);
        depth++;
    }

    private void close(JsonGenerator json, int entries, char bracket) throws IOException {
        boolean broken = depth-- <= levels && entries > 0;
        json.writeRaw((broken ? gap("") : "") + bracket);
    }

    private String gap(String inLine) {
        return depth <= levels ? "\n" + "  ".repeat(depth) : inLine;
    }
}
