package mudra.cli.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import mudra.api.clip.Difference;
import mudra.io.json.Json;

/** How a measured difference is printed. Tables are in millimetres, and JSON is in metres. */
final class DifferenceReport {
    static final List<String> HEADINGS =
            List.of("from", "to", "mean wrist gap", "worst wrist gap", "worst gap of any point");

    private DifferenceReport() {}

    static List<String> row(String from, String to, Difference difference) {
        return List.of(
                from,
                to,
                millimetres(difference.meanWrist()),
                words(difference.worstWrist()),
                words(difference.worstPoint()));
    }

    static void writeFields(JsonGenerator json, String from, String to, Difference difference) throws IOException {
        json.writeStringField("from", from);
        json.writeStringField("to", to);
        Json.writeNumber(json, "meanWrist", difference.meanWrist());
        write(json, "worstWrist", difference.worstWrist());
        write(json, "worstPoint", difference.worstPoint());
    }

    private static void write(JsonGenerator json, String field, Difference.Gap gap) throws IOException {
        json.writeObjectFieldStart(field);
        json.writeStringField("point", gap.point());
        Json.writeNumber(json, "metres", gap.metres());
        Json.writeNumber(json, "t", gap.time());
        json.writeEndObject();
    }

    private static String words(Difference.Gap gap) {
        String size = millimetres(gap.metres());
        return size.equals(millimetres(0))
                ? size
                : String.format(Locale.ROOT, "%s (%s at %.2f s)", size, gap.point(), gap.time());
    }

    private static String millimetres(double metres) {
        return String.format(Locale.ROOT, "%.1f mm", metres * 1000);
    }
}
