package mudra.studio.internal.frames;

import java.util.List;
import mudra.api.Job;
import mudra.api.base.Notes;
import mudra.api.base.Side;
import mudra.api.clip.Clip;
import mudra.api.clip.Difference;
import mudra.api.rig.Anatomy;
import mudra.io.json.JsonObject;
import mudra.io.json.JsonValue;
import mudra.studio.internal.Exchange;
import mudra.studio.internal.http.Call;
import mudra.studio.internal.http.Reply;

/** Measures each wrist of one clip under two paradigms. */
record WristGaps(Exchange exchange) {

    Reply measure(Call call) {
        JsonValue request = call.json();
        // The previews of the two sides carry the notes.
        try (Job job = exchange.job(Notes.IGNORED)) {
            FilmRequest shown = FilmRequest.read(job, exchange, request, "paradigms");
            List<String> ids = request.get("paradigms").texts();
            if (ids.size() != 2) {
                throw request.get("paradigms").error("paradigms must name two", "Write it as [\"1.0\", \"2.0\"].");
            }
            Anatomy body = job.rigs().anatomy(shown.options().look());
            Clip first = shown.clip().withParadigm(ids.get(0));
            Clip second = shown.clip().withParadigm(ids.get(1));
            JsonObject gaps = new JsonObject();
            for (Side side : Side.BOTH) {
                Difference difference = job.edits().difference(first, second, body, side);
                gaps.putObject(side.letter())
                        .put("mean", difference.meanWrist())
                        .put("worst", difference.worstWrist().metres())
                        .put("worstAt", difference.worstWrist().time());
            }
            return Reply.json(gaps);
        }
    }
}
