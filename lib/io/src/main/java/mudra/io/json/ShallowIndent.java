package mudra.io.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.IOException;

/** Puts each entry of the outer levels on a line of its own, and all that is deeper on that same line. */
final class ShallowIndent extends MinimalPrettyPrinter {
    private static final long serialVersionUID = 1;

    private final int levels;

    ShallowIndent(int levels) {
        super("");
        this.levels = levels;
    }

    @Override
    public void beforeObjectEntries(JsonGenerator json) throws IOException {
        json.writeRaw(gap(json, ""));
    }

    @Override
    public void beforeArrayValues(JsonGenerator json) throws IOException {
        json.writeRaw(gap(json, ""));
    }

    @Override
    public void writeObjectFieldValueSeparator(JsonGenerator json) throws IOException {
        json.writeRaw(": ");
    }

    @Override
    public void writeObjectEntrySeparator(JsonGenerator json) throws IOException {
        json.writeRaw("," + gap(json, " "));
    }

    @Override
    public void writeArrayValueSeparator(JsonGenerator json) throws IOException {
        json.writeRaw("," + gap(json, " "));
    }

    @Override
    public void writeEndObject(JsonGenerator json, int entries) throws IOException {
        close(json, entries, '}');
    }

    @Override
    public void writeEndArray(JsonGenerator json, int entries) throws IOException {
        close(json, entries, ']');
    }

    private void close(JsonGenerator json, int entries, char bracket) throws IOException {
        int depth = json.getOutputContext().getNestingDepth();
        json.writeRaw((depth <= levels && entries > 0 ? "\n" + "  ".repeat(depth - 1) : "") + bracket);
    }

    private String gap(JsonGenerator json, String inLine) {
        int depth = json.getOutputContext().getNestingDepth();
        return depth <= levels ? "\n" + "  ".repeat(depth) : inLine;
    }
}
