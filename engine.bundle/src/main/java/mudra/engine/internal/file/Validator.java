package mudra.engine.internal.file;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mudra.api.Job;
import mudra.api.base.Format;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Problem;
import mudra.api.base.Source;
import mudra.api.clip.ClipReader;
import mudra.api.lexicon.LexiconReader;
import mudra.api.paradigm.Paradigm;
import mudra.api.puppet.Atelier;
import mudra.api.puppet.Dresser;
import mudra.api.rig.Anatomy;
import mudra.api.rig.ModelFile;
import mudra.api.rig.RigReader;
import mudra.engine.internal.body.Bodies;
import mudra.engine.internal.body.BonesFile;
import mudra.engine.internal.body.PointsFile;
import mudra.engine.internal.decode.Clips;
import mudra.engine.internal.plan.FormatChoice;
import mudra.io.subtitles.Subtitles;
import mudra.io.text.Problems;

/** Finds every problem in a file of any kind. */
public record Validator(Job job, Clips clips) {
    public List<Problem> problems(Source source) {
        Problems problems = new Problems();
        try {
            Format format = FormatChoice.reader(source, formats());
            if (format instanceof Dresser dresser) {
                dresser.check(source, new Bodies(clips.plan(), clips.notes(), null).wardrobes(), clips.notes());
            } else if (format instanceof Atelier atelier) {
                atelier.check(source, clips.notes());
            } else if (format instanceof LexiconReader lexicons) {
                Path index = source.path()
                        .orElseThrow(() -> new MudraException(
                                source.name(), "an index names files beside it", "Check it as a file in its folder."));
                lexicons.open(index, job).entries().forEach(entry -> problems.attempt(() -> entry.read(job)));
            } else if (format instanceof RigReader) {
                job.rigs()
                        .calibrate(job.rigs().anatomy(new ModelFile(source, Optional.empty())), Paradigm.DEFAULT_ID)
                        .calibration()
                        .notes()
                        .forEach(note -> clips.notes().add(source.name(), note));
            } else if (format instanceof HandshapeFiles shapes) {
                shapes.add(clips.plan()).add(source).table();
            } else if (format instanceof ParadigmFile definition) {
                definition.check(source, clips.plan(), clips.notes());
            } else if (format instanceof SubtitleFile) {
                Subtitles.read(source, Limits.DEFAULT, clips.notes());
            } else if (format instanceof BonesFile bones) {
                bones.check(source, clips.notes());
            } else if (format instanceof PointsFile) {
                job.rigs().withPoints(job.anatomy(Bodies.REFERENCE), source);
            } else {
                Anatomy reference = job.anatomy(Bodies.REFERENCE);
                job.formats().readAll(source).forEach(clip -> problems.attempt(() -> clips.bind(clip, reference)));
            }
            problems.throwIfAny();
            return List.of();
        } catch (MudraException e) {
            return e.problems();
        }
    }

    /** The engine's own kinds are asked first. */
    private List<Format> formats() {
        List<Format> formats = new ArrayList<>(List.of(
                new ParadigmFile(),
                new HandshapeFiles(clips.notes()),
                new SubtitleFile(),
                PointsFile.FORMAT,
                new BonesFile()));
        List.of(ClipReader.class, Dresser.class, RigReader.class, Atelier.class, LexiconReader.class)
                .forEach(type -> formats.addAll(clips.plan().all(type)));
        return formats;
    }
}
