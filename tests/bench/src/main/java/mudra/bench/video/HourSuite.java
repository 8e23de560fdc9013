package mudra.bench.video;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import mudra.api.Job;
import mudra.api.Mudra;
import mudra.api.base.Notes;
import mudra.bench.Row;
import mudra.bench.Suite;

/** An hour of signing to MP4 in a small heap. The film is small and slow unless the environment says otherwise. */
public final class HourSuite implements Suite {
    private static final int MINUTES = 60;
    private static final int HEAP_MB = 256;

    /** What is in use after a full collection, as in "Pause Full (Allocation Failure) 61M->24M(84M)". */
    private static final Pattern KEPT = Pattern.compile("Pause Full.*->(\\d+)M\\(");

    @Override
    public List<Row> run(Path root, Path folder) throws Exception {
        boolean full = "full".equals(System.getenv("MUDRA_BENCH_HOUR"));
        String size = full ? "720x720" : "96x96";
        int rate = full ? 30 : 5;
        Path clip;
        try (Mudra mudra = Mudra.open();
                Job job = mudra.job(Notes.IGNORED)) {
            clip = Signing.write(job, MINUTES, folder);
        }
        Programs programs = new Programs(root, folder);
        programs.mudra(
                "render " + clip.getFileName() + " --size " + size + " --fps " + rate + " -o hour.mp4",
                "-Xmx" + HEAP_MB + "m -Xlog:gc:file=gc.log::filecount=0");
        // A film shows both ends of its clip, and takes a second more to return to rest.
        programs.requireFrames("hour.mp4", (MINUTES * 60 + 1) * rate + 1);
        int kept = KEPT.matcher(Files.readString(folder.resolve("gc.log")))
                .results()
                .mapToInt(found -> Integer.parseInt(found.group(1)))
                .max()
                .orElseThrow(() -> new IllegalStateException("gc.log holds no full collection to measure by"));
        return List.of(new Row(
                "An hour to MP4 at " + size.replace('x', '×') + " and " + rate + " fps: most live heap",
                kept + " MB",
                "",
                "",
                "within " + HEAP_MB + " MB",
                kept <= HEAP_MB));
    }
}
