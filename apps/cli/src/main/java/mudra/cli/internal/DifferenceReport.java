package mudra.cli.internal;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import mudra.api.clip.Difference;
import mudra.api.rig.Anatomy;
import mudra.io.json.JsonObject;

/** How far one paradigm's poses lie from another's. Tables are in millimetres, and JSON is in metres. */
record DifferenceReport(String from, String to, Difference difference) {
    static void print(Anatomy body, Stream<DifferenceReport> reports, Console console) throws IOException {
        console.println("Measured on " + body.name());
        console.table(
                List.of("from", "to", "mean wrist gap", "worst wrist gap", "worst gap of any point"),
                reports.map(DifferenceReport::row));
    }

    JsonObject addTo(JsonObject json) {
        return json.put("from", from)
                .put("to", to)
                .put("meanWrist", difference.meanWrist())
                .put("worstWrist", json(difference.worstWrist()))
                .put("worstPoint", json(difference.worstPoint()));
    }

    private List<String> row() {
        String mean = millimetres(difference.meanWrist());
        return List.of(from, to, mean, words(difference.worstWrist()), words(difference.worstPoint()));
    }

    private static JsonObject json(Difference.Gap gap) {
        return new JsonObject()
                .put("point", gap.point())
                .put("metres", gap.metres())
                .put("t", gap.time());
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
