package mudra.studio.internal.frames;

import java.util.UUID;
import java.util.function.Function;
import mudra.api.Job;
import mudra.api.base.Notes;
import mudra.api.draw.Picture;
import mudra.api.video.Film;
import mudra.io.json.JsonObject;
import mudra.io.text.Text;
import mudra.studio.internal.Exchange;
import mudra.studio.internal.Recent;
import mudra.studio.internal.http.Call;
import mudra.studio.internal.http.Refusal;
import mudra.studio.internal.http.Reply;

/** Films that are kept for a while, and whose frames are drawn as the page asks for them. Their requests hold no job. */
record Previews(Exchange exchange, JobCache<String, Film> films, Recent<String, FilmRequest> recent) {
    Reply open(Call call) {
        RequestNotes notes = new RequestNotes();
        FilmRequest shown;
        try (Job job = exchange.job(notes)) {
            shown = FilmRequest.read(job, exchange, call.json());
        }
        String id = UUID.randomUUID().toString();
        return films.create(id, notes, job -> job.film(shown.clip(), shown.options()), film -> {
            // The first frame bakes the meshes, which would otherwise stall the start of playback.
            draw(film, 0);
            recent.put(id, shown);
            return describe(id, film, shown.clip().duration(), notes);
        });
    }

    /** A change of plugins drops every film. It is then made again here, so that playback goes on. */
    Reply frame(Call call) {
        String id = call.part("id");
        FilmRequest shown =
                recent.use(id).orElseThrow(() -> new Refusal(404, "This preview is no longer kept. Make it again."));
        Function<Film, Reply> picture = film -> frame(film, call.part("index"));
        return films.use(id, picture)
                .orElseGet(
                        () -> films.create(id, Notes.IGNORED, job -> job.film(shown.clip(), shown.options()), picture));
    }

    private static Reply frame(Film film, String index) {
        if (!index.matches("[0-9]{1,9}") || Integer.parseInt(index) >= film.frameCount()) {
            throw new Refusal(
                    400,
                    "There is no frame " + Text.quote(index) + ". Give one from 0 to " + (film.frameCount() - 1) + ".");
        }
        return Reply.of(Jpeg.TYPE, Jpeg.of(draw(film, Integer.parseInt(index))));
    }

    private static Picture draw(Film film, int index) {
        Picture picture = new Picture(film.width(), film.height());
        film.draw(film.rate().timeOf(index), picture);
        return picture;
    }

    private Reply describe(String id, Film film, double duration, RequestNotes notes) {
        return Reply.json(new JsonObject()
                .put("id", id)
                .put("fps", film.rate().perSecond())
                .put("frames", film.frameCount())
                .put("duration", duration)
                .put("marks", film.marks())
                .put("notes", exchange.notes(notes.all())));
    }
}
