package mudra.cli.internal.batch;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import mudra.api.Job;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.clip.Clip;
import mudra.api.paradigm.Paradigm;
import mudra.api.video.Film;

/** Tries a batch's options before the folder is touched. */
final class OptionsCheck implements AutoCloseable {
    private final Job job;
    private final BatchOptions recipe;
    private final Path output;

    OptionsCheck(Job parent, BatchOptions recipe, Path output) {
        job = parent.fork(Notes.IGNORED);
        this.recipe = recipe;
        this.output = output;
    }

    /** Films an empty clip, which refuses a size, look or renderer that no item could have. */
    Film film() {
        return job.film(
                new Clip("", Paradigm.DEFAULT_ID, List.of(), List.of()),
                recipe.options().apply(output).withLook(job.look(recipe.look())).withCaptions(false));
    }

    /** Options that suit no item's format fail once, here. A manifest may mix formats, and then only some items fail. */
    void refuseUnfitOptions(Film film, List<PlannedItem> items) {
        MudraException first = null;
        for (PlannedItem item : items) {
            if (!item.output().isEmpty()) {
                try {
                    job.formats().check(film, recipe.target().apply(output.resolve(item.output())));
                    return;
                } catch (MudraException unfit) {
                    first = first == null ? unfit : first;
                } catch (InvalidPathException unnamable) {
                    // That item fails in its turn, and says nothing of the options.
                    return;
                }
            }
        }
        if (first != null) {
            throw first;
        }
    }

    @Override
    public void close() {
        job.close();
    }
}
