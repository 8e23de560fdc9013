package mudra.studio.internal.catalog;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mudra.api.Job;
import mudra.api.base.Content;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Progress;
import mudra.api.lexicon.Entry;
import mudra.api.site.SiteOptions;
import mudra.api.site.Sites;
import mudra.io.file.Folders;
import mudra.studio.internal.ConfinedFolder;
import mudra.studio.internal.frames.FileName;
import mudra.studio.internal.frames.Order;

/** A learner's dictionary of all the signs in a folder. */
record SiteOrder(Sites sites, Path signs, SiteOptions options) implements Order {
    @Override
    public FileName name() {
        return FileName.of(options.title(), ending());
    }

    @Override
    public String ending() {
        return ".zip";
    }

    @Override
    public void write(Job job, Path folder, Progress progress) {
        try {
            refuseLinksOut();
            refuseRowsOut(job);
            int threads = Runtime.getRuntime().availableProcessors();
            sites.write(List.of(signs), folder, options, threads, job.notes(), progress)
                    .failures()
                    .forEach(problem -> job.notes().add("", problem + " The sign is left out."));
            // They are for the next run in the same folder, and name the server's paths.
            for (Path record : found(folder, path -> path.endsWith(".mudra-batch"))) {
                Folders.delete(record);
            }
        } catch (IOException e) {
            throw MudraException.ofIo(signs.toString(), "read", e);
        }
    }

    /** A batch follows links, which no request may do. */
    private void refuseLinksOut() throws IOException {
        ConfinedFolder confined = new ConfinedFolder(signs);
        List<Path> links = found(signs, path -> Files.isSymbolicLink(path) && !confined.holds(path));
        if (!links.isEmpty()) {
            throw new MudraException(
                    links.get(0).toString(), "this link leads out of the folder", "Put a copy in its place.");
        }
    }

    /** An index may name any file. What is missing and what is outside get the same answer. */
    private void refuseRowsOut(Job job) {
        try (Job quiet = job.fork(Notes.IGNORED)) {
            Content confined = ConfinedContent.of(signs, Notes.IGNORED);
            quiet.lexicon(signs.toString(), confined).entries().stream()
                    .map(Entry::file)
                    .filter(file -> !file.isEmpty())
                    .forEach(confined::file);
        }
    }

    private static List<Path> found(Path folder, Predicate<Path> wanted) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(wanted).toList();
        }
    }
}
