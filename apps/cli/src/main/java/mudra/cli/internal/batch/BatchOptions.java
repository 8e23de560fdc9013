package mudra.cli.internal.batch;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import mudra.api.Job;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.clip.Sign;
import mudra.api.video.FilmOptions;
import mudra.api.video.FilmOutput;
import org.jspecify.annotations.Nullable;

/**
 * How every item of a batch is drawn, unless its row of a manifest says otherwise.
 *
 * @param ending that of the outputs, with the dot
 * @param signs which to take from a file of many; all if empty
 * @param paradigm empty for each clip's own
 * @param open names an input, with what the options say about it
 * @param arrange makes the clip to film from an item's signs
 * @param options those for an output, but for the look
 * @param fingerprint changes with whatever else shapes an output: the options and the software
 */
public record BatchOptions(
        String ending,
        List<String> signs,
        String look,
        String paradigm,
        Function<Path, Source> open,
        Finder finder,
        Arranger arrange,
        Function<Path, FilmOptions> options,
        Function<Path, FilmOutput> target,
        String fingerprint) {
    /** Gives the number of the sign that a name stands for. {@code place} is for messages. */
    @FunctionalInterface
    public interface Finder {
        int find(String name, List<Sign> signs, String place, Job job);
    }

    /** Makes one clip of some, under a paradigm or, if that is null, their own. */
    @FunctionalInterface
    public interface Arranger {
        Clip apply(Job job, List<Clip> clips, @Nullable String paradigm);
    }
}
