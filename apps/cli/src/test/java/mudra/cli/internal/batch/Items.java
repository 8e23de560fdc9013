package mudra.cli.internal.batch;

import java.nio.file.Path;
import java.util.List;

/** Items as the planner makes them, with nothing to read. */
final class Items {
    private Items() {}

    static PlannedItem sign(String file, String gloss) {
        BatchInput order = new BatchInput("", Path.of(file), List.of(), false, List.of(), "signer", "", "", null);
        return PlannedItem.of(order, 0, gloss, gloss, job -> List.of()).wanting(FileNames.safe(gloss) + ".gif", ".gif");
    }
}
