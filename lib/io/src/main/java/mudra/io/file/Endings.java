package mudra.io.file;

import java.nio.file.Path;
import java.util.List;
import mudra.api.Job;
import mudra.api.video.FilmOptions;
import mudra.io.text.Text;

/** The endings by which a user picks the format of an output. */
public final class Endings {
    private Endings() {}

    /** Returns an ending as the formats spell it: {@code GIF} gives {@code .gif}. */
    public static String dotted(String typed) {
        String ending = Text.fold(typed);
        return ending.startsWith(".") ? ending : "." + ending;
    }

    /** Tells whether an ending picks a film. It throws if it picks nothing. */
    public static boolean isFilm(Job job, String ending) {
        return job.formats().isFilm(Path.of("file" + ending));
    }

    /** Returns those of the pictures and videos that can be written, sorted. */
    public static List<String> ofFilms(Job job) {
        return job.formats().outputEndings().stream()
                .filter(ending -> isFilm(job, ending))
                .sorted()
                .toList();
    }

    /** Returns the background of an output for which none is chosen. A sprite sheet has none. */
    public static int usualBackground(String name) {
        return Text.fold(name).endsWith(".atlas.json") ? 0 : FilmOptions.DEFAULT.background();
    }
}
