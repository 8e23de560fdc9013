package mudra.studio.internal.frames;

import mudra.api.Job;
import mudra.api.Mudra;
import mudra.api.base.Progress;
import mudra.studio.internal.Exchange;
import mudra.studio.internal.http.Call;
import mudra.studio.internal.http.Reply;

/** Answers one short call with its file. The notes go in headers. */
record Renders(Mudra mudra, Exchange exchange) {
    private static final double MOST_SECONDS = 15;
    private static final int MOST_MEBIBYTES = 32;

    Reply render(Call call) {
        RequestNotes notes = new RequestNotes();
        try (OutputFolder scratch = new OutputFolder(MOST_MEBIBYTES);
                Job job = mudra.job(note -> notes.add(scratch.hide(note)))) {
            FileRequest request = FileRequest.read(job, exchange, call.json(), MOST_SECONDS, "Start a job instead.");
            Reply file = scratch.fill(request, job, Progress.NONE).loaded();
            return file.withNotes(notes.all().stream()
                    .map(note -> exchange.workspace().withoutPaths(note.toString()))
                    .toList());
        }
    }
}
