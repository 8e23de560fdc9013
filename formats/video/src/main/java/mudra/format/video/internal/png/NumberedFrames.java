package mudra.format.video.internal.png;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Progress;
import mudra.api.video.Film;
import mudra.format.video.internal.frames.FrameCoder;
import mudra.format.video.internal.frames.FramePipeline;
import mudra.io.file.AtomicOutput;

/** Writes each frame as a PNG file of its own: all of them, or none. */
final class NumberedFrames implements FrameCoder<PngSlot> {
    private final Film film;
    private final Path pattern;
    private final NumberedName name;
    private final AtomicOutput files;

    private NumberedFrames(Film film, Path pattern, NumberedName name, AtomicOutput files) {
        this.film = film;
        this.pattern = pattern;
        this.name = name;
        this.files = files;
    }

    static void writeAll(
            Film film, Path pattern, NumberedName name, FramePipeline pipeline, Notes notes, Progress progress)
            throws IOException {
        try (AtomicOutput files = new AtomicOutput(pattern)) {
            for (int frame = 0; frame < film.frameCount(); frame++) {
                files.check(name.of(frame));
            }
            pipeline.run(film, film.frameCount(), new NumberedFrames(film, pattern, name, files), progress);
            files.commit();
        }
        Path beyond = pattern.resolveSibling(name.of(film.frameCount()));
        if (Files.exists(beyond)) {
            notes.add(
                    beyond.toString(),
                    "this file was here before and is not part of the film, which ends at "
                            + name.of(film.frameCount() - 1));
        }
    }

    @Override
    public PngSlot newSlot() {
        return new PngSlot(film);
    }

    @Override
    public void prepare(int frame, PngSlot slot) {
        film.draw(film.rate().timeOf(frame), slot.picture());
        slot.compressor().compress(slot.picture());
    }

    @Override
    public void write(int frame, PngSlot slot) throws IOException {
        Path target = pattern.resolveSibling(name.of(frame));
        // Found only while moving the files into place, this would leave the earlier ones there.
        if (Files.isDirectory(target)) {
            throw new MudraException(target.toString(), "this is a folder", "Move it, or name the frames otherwise.");
        }
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(files.stage(name.of(frame))))) {
            PngChunks.writeFile(out, film.width(), film.height(), slot.compressor());
        }
    }
}
