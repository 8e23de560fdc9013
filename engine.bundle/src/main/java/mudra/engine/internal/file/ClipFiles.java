package mudra.engine.internal.file;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import mudra.api.Job;
import mudra.api.base.FrameRate;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.api.clip.AnimationWriter;
import mudra.api.clip.Clip;
import mudra.api.clip.ClipReader;
import mudra.api.clip.ClipWriter;
import mudra.api.clip.Handshape;
import mudra.api.clip.ReadContext;
import mudra.api.clip.Sign;
import mudra.api.clip.WriteContext;
import mudra.api.paradigm.Decoder;
import mudra.api.paradigm.Paradigm;
import mudra.api.rig.Anatomy;
import mudra.api.rig.Rig;
import mudra.api.speech.Sound;
import mudra.api.video.FilmOptions;
import mudra.api.video.FilmWriter;
import mudra.engine.internal.body.Bodies;
import mudra.engine.internal.decode.Clips;
import mudra.engine.internal.film.PuppetFilm;
import mudra.engine.internal.plan.FormatChoice;
import mudra.io.file.AtomicOutput;
import mudra.io.report.FrameNotes;
import org.jspecify.annotations.Nullable;

/** Reads and writes clips through the services that know their formats. */
public final class ClipFiles {
    /** The paradigm of the clips that readers of other tools' formats make. */
    private static final String IMPORT_PARADIGM = "2.1";

    private final Job job;
    private final Clips clips;
    private final HandshapeFinder shapeFinder = new HandshapeFinder();

    public ClipFiles(Job job, Clips clips) {
        this.job = job;
        this.clips = clips;
    }

    public List<Clip> readAll(Source source) {
        return reader(source).read(source, new Reading(source));
    }

    public List<Sign> signs(Source source) {
        return reader(source).signs(source, new Reading(source));
    }

    private ClipReader reader(Source source) {
        return FormatChoice.<ClipReader>reader(source, clips.plan().all(ClipReader.class));
    }

    public boolean isClip(Source source) {
        return source.size() > 0
                && clips.plan().all(ClipReader.class).stream().anyMatch(reader -> reader.recognises(source));
    }

    public Clip read(Sign sign) {
        return sign.read(new Reading(null));
    }

    public List<String> endings() {
        return clips.plan().all(ClipReader.class).stream()
                .flatMap(reader -> reader.endings().stream())
                .distinct()
                .toList();
    }

    public List<String> outputEndings() {
        return choices().stream()
                .flatMap(choice -> choice.endings().stream())
                .distinct()
                .toList();
    }

    public boolean isFilm(Path path) {
        return FormatChoice.writer(path, choices(), Choice::endings).film();
    }

    private record Choice(List<String> endings, boolean film) {}

    private List<Choice> choices() {
        List<Choice> choices = new ArrayList<>();
        clips.plan().all(ClipWriter.class).forEach(writer -> choices.add(new Choice(writer.endings(), false)));
        clips.plan().all(AnimationWriter.class).forEach(writer -> choices.add(new Choice(writer.endings(), false)));
        clips.plan().all(FilmWriter.class).forEach(writer -> choices.add(new Choice(writer.endings(), true)));
        return choices;
    }

    public void write(Clip clip, Anatomy anatomy, FrameRate rate, Path path) {
        AtomicOutput.write(path, contents(clip, anatomy, rate, path.toString()));
    }

    public void write(Clip clip, Anatomy anatomy, FrameRate rate, String name, OutputStream out) {
        try {
            contents(clip, anatomy, rate, name).writeTo(out);
        } catch (IOException e) {
            throw MudraException.ofIo(name, "write", e);
        }
    }

    private AtomicOutput.Contents contents(Clip clip, Anatomy anatomy, FrameRate rate, String name) {
        Clips.Bound bound = clips.bind(clip, anatomy);
        Clip checked = bound.timeline().clip();
        Writing context = new Writing(bound.pipeline().paradigm(), name, clips.notes());
        Stream<Output> files = clips.plan().all(ClipWriter.class).stream()
                .map(writer -> new Output(writer.endings(), out -> writer.write(checked, out, context)));
        Stream<Output> animations = clips.plan().all(AnimationWriter.class).stream()
                .map(writer -> new Output(writer.endings(), out -> {
                    FilmOptions timing = FilmOptions.DEFAULT.withRate(rate);
                    PuppetFilm.frameCount(checked, timing);
                    bound.sampler().catchClosures(PuppetFilm.frameStretch(timing));
                    Decoder decoder = clips.decoder(bound, false);
                    FrameNotes.of(decoder, rate).report(clip.name(), clips.notes());
                    writer.write(checked, decoder, rate, out, context);
                }));
        return FormatChoice.writer(name, Stream.concat(files, animations).toList(), Output::endings)
                .contents();
    }

    private record Output(List<String> endings, AtomicOutput.Contents contents) {}

    private record Writing(Paradigm paradigm, String target, Notes notes) implements WriteContext {}

    private final class Reading implements ReadContext {
        private final @Nullable Source source;
        private @Nullable Rig reference;
        private @Nullable Map<String, Handshape> handshapes;

        /** Without a source, no folder adds handshapes. */
        Reading(@Nullable Source source) {
            this.source = source;
        }

        @Override
        public synchronized Map<String, Handshape> handshapes() {
            if (handshapes == null) {
                HandshapeFiles files = new HandshapeFiles(notes()).add(clips.plan());
                Optional.ofNullable(source)
                        .flatMap(Source::path)
                        .flatMap(clip -> shapeFinder.beside(clip, files, notes()))
                        .ifPresent(files::add);
                handshapes = files.table();
            }
            return handshapes;
        }

        @Override
        public Paradigm paradigm() {
            return job.paradigm(IMPORT_PARADIGM);
        }

        @Override
        public synchronized Rig reference() {
            if (reference == null) {
                reference = job.rigs().calibrate(job.anatomy(Bodies.REFERENCE), IMPORT_PARADIGM);
            }
            return reference;
        }

        @Override
        public Decoder decoder(Clip clip) {
            return job.decoder(clip, reference().anatomy());
        }

        @Override
        public List<Sound> pronounce(String text, String language) {
            return job.speech().pronounce(text, language);
        }

        @Override
        public Optional<String> languageOf(String text) {
            return job.speech().languageOf(text);
        }

        @Override
        public Limits limits() {
            return Limits.DEFAULT;
        }

        @Override
        public Notes notes() {
            return clips.notes();
        }
    }
}
