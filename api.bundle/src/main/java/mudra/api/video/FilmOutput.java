package mudra.api.video;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.osgi.annotation.versioning.ProviderType;

/** Where and how a film is written. Immutable: each {@code with} method returns a copy. */
@ProviderType
public final class FilmOutput {
    private final Path path;
    private final OptionalDouble still;
    private final Optional<Path> audio;
    private final Optional<Inset> inset;
    private final Map<String, String> encoding;
    private final int threads;

    private FilmOutput(
            Path path,
            OptionalDouble still,
            Optional<Path> audio,
            Optional<Inset> inset,
            Map<String, String> encoding,
            int threads) {
        this.path = path;
        this.still = still;
        this.audio = audio;
        this.inset = inset;
        this.encoding = Map.copyOf(encoding);
        this.threads = threads;
    }

    /** Names the file, whose ending picks the format. A name such as {@code f%04d.png} numbers the frames. */
    public static FilmOutput to(Path path) {
        return new FilmOutput(
                path, OptionalDouble.empty(), Optional.empty(), Optional.empty(), Map.of(), Integer.MAX_VALUE);
    }

    /** Returns the same settings for another file. */
    public FilmOutput withPath(Path file) {
        return new FilmOutput(file, still, audio, inset, encoding, threads);
    }

    /** Asks for the one frame at a time in seconds. */
    public FilmOutput withStill(double time) {
        return new FilmOutput(path, OptionalDouble.of(time), audio, inset, encoding, threads);
    }

    public FilmOutput withAudio(Path file) {
        return new FilmOutput(path, still, Optional.of(file), inset, encoding, threads);
    }

    /** Lays the film over a video. Only the shape of the film's own size counts then. */
    public FilmOutput withInset(Inset value) {
        return new FilmOutput(path, still, audio, Optional.of(value), encoding, threads);
    }

    /** Sets one of the encoder's settings, such as {@code crf} or {@code preset}. A writer refuses one that it lacks. */
    public FilmOutput withEncoding(String name, String value) {
        Map<String, String> more = new HashMap<>(encoding);
        more.put(name, value);
        return new FilmOutput(path, still, audio, inset, more, threads);
    }

    /** Draws on at most so many threads, for a caller that writes several films at once. The bytes stay the same. */
    public FilmOutput withThreads(int most) {
        if (most < 1) {
            throw new IllegalArgumentException("drawing needs at least one thread");
        }
        return new FilmOutput(path, still, audio, inset, encoding, most);
    }

    /** Returns the most threads that a writer may draw on; {@link Integer#MAX_VALUE} unless it was limited. */
    public int threads() {
        return threads;
    }

    public Path path() {
        return path;
    }

    public OptionalDouble still() {
        return still;
    }

    public Optional<Path> audio() {
        return audio;
    }

    public Optional<Inset> inset() {
        return inset;
    }

    public Map<String, String> encoding() {
        return encoding;
    }
}
