package mudra.cli.internal.batch;

import java.util.List;
import java.util.function.Function;
import mudra.api.Job;
import mudra.api.base.MudraException;
import mudra.api.clip.Clip;

/**
 * One output of a batch.
 *
 * @param sign its number in a file of many, from 0; {@link #WHOLE_FILE} otherwise
 * @param identity tells it from the file's other signs, wherever in the file it moves
 * @param reading gives its clips, or throws what is wrong with it
 * @param output its path below the output folder, with forward slashes; empty if it can have none
 * @param ending the output's, if the name is made up and may be changed; empty if the name is fixed
 * @param owner what a later run knows it by, to give it the same name
 */
record PlannedItem(
        BatchInput order,
        int sign,
        String gloss,
        String identity,
        Function<Job, List<Clip>> reading,
        String output,
        String ending,
        Ledger.Owner owner) {
    static final int WHOLE_FILE = -1;

    static PlannedItem of(
            BatchInput order, int sign, String gloss, String identity, Function<Job, List<Clip>> reading) {
        return new PlannedItem(order, sign, gloss, identity, reading, "", "", new Ledger.Owner("", ""));
    }

    PlannedItem wanting(String path, String freeEnding) {
        return new PlannedItem(order, sign, gloss, identity, reading, path, freeEnding, owner);
    }

    PlannedItem named(String path, Ledger.Owner by) {
        return new PlannedItem(order, sign, gloss, identity, reading, path, ending, by);
    }

    /** Returns an item that fails in its turn, so that it stands in the report like any other. */
    PlannedItem refused(MudraException reason) {
        return of(order, sign, gloss, identity, job -> {
            throw reason;
        });
    }
}
