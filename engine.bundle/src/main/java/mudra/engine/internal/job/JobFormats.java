package mudra.engine.internal.job;

import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import mudra.api.Formats;
import mudra.api.Job;
import mudra.api.base.FrameRate;
import mudra.api.base.Problem;
import mudra.api.base.Progress;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.rig.Anatomy;
import mudra.api.video.Film;
import mudra.api.video.FilmOutput;
import mudra.api.video.Poster;
import mudra.engine.internal.file.ClipFiles;
import mudra.engine.internal.file.Validator;
import mudra.engine.internal.film.Films;

/** Hands each kind of file to the class that reads, checks or writes it. */
record JobFormats(Job job, ClipFiles clipFiles, Films films) implements Formats {
    @Override
    public boolean isClip(Source source) {
        return clipFiles.isClip(source);
    }

    @Override
    public List<String> clipEndings() {
        return clipFiles.endings();
    }

    @Override
    public List<String> outputEndings() {
        return clipFiles.outputEndings();
    }

    @Override
    public boolean isFilm(Path output) {
        return clipFiles.isFilm(output);
    }

    @Override
    public List<Problem> validate(Source source) {
        return new Validator(job, films.clips()).problems(source);
    }

    @Override
    public void write(Clip clip, Anatomy anatomy, FrameRate rate, Path path) {
        clipFiles.write(clip, anatomy, rate, path);
    }

    @Override
    public void write(Clip clip, Anatomy anatomy, FrameRate rate, String name, OutputStream out) {
        clipFiles.write(clip, anatomy, rate, name, out);
    }

    @Override
    public void check(Film film, FilmOutput output) {
        films.check(film, output);
    }

    @Override
    public void write(Poster poster, Path path, Progress progress) {
        films.write(poster, path, progress);
    }

    @Override
    public List<Clip> readAll(Source source) {
        return clipFiles.readAll(source);
    }
}
