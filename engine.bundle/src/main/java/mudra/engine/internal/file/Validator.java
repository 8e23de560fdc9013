package mudra.engine.internal.file;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import mudra.api.Job;
import mudra.api.base.Format;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Problem;
import mudra.api.base.Source;
import mudra.api.clip.ClipReader;
import mudra.api.lexicon.LexiconReader;
import mudra.api.paradigm.Paradigm;
import mudra.api.puppet.Atelier;
import mudra.api.puppet.Dresser;
import mudra.api.rig.Anatomy;
import mudra.api.rig.ModelFile;
import mudra.api.rig.Rig;
import mudra.api.rig.RigReader;
import mudra.engine.internal.body.Bodies;
import mudra.engine.internal.decode.Clips;
import mudra.engine.internal.plan.FormatChoice;
import mudra.io.json.BoneMapping;
import mudra.io.json.Json;
import mudra.io.json.JsonValue;
import mudra.io.subtitles.Subtitles;
import mudra.io.text.Numbers;
import mudra.io.text.Problems;

/** Finds every problem in a file of any kind. */
public record Validator(Job job, Clips clips) {
    /** The kinds of file that the engine reads itself. */
    private record Kind(String name, List<String> endings, Predicate<Source> test) implements Format {
        static Kind json(String name, String ending, String format) {
            return new Kind(name, List.of(ending), file -> Json.formatOf(file).equals(Optional.of(format)));
        }

        @Override
        public boolean recognises(Source source) {
            return test.test(source);
        }
    }

    static final Format HANDSHAPES = Kind.json("handshape table", HandshapeFiles.BESIDE_CLIPS, HandshapeFiles.KIND);
    private static final Format PARADIGM = Kind.json("paradigm definition", ParadigmFile.ENDING, "mudra-paradigm");
    private static final Format SUBTITLES = new Kind("subtitles", Subtitles.ENDINGS, Subtitles::recognises);
    private static final Format POINTS = Kind.json("points file", ".points.json", "mudra-points");
    private static final Format BONES = Kind.json("bone names", ".bones.json", BoneMapping.KIND);

    public List<Problem> problems(Source source) {
        Problems problems = new Problems();
        Notes notes = clips.notes();
        try {
            Format format = FormatChoice.reader(source, formats());
            if (format instanceof Dresser dresser) {
                dresser.check(source, clips.plan().content("wardrobe"), notes);
            } else if (format instanceof Atelier atelier) {
                atelier.check(source, notes);
            } else if (format instanceof LexiconReader lexicons) {
                Path index = source.path()
                        .orElseThrow(() -> new MudraException(
                                source.name(), "an index names files beside it", "Check it as a file in its folder."));
                lexicons.open(index, job).entries().forEach(entry -> problems.attempt(() -> entry.read(job)));
            } else if (format instanceof RigReader) {
                Anatomy model = job.rigs().anatomy(new ModelFile(source, Optional.empty()));
                Rig rig = job.rigs().calibrate(model, Paradigm.DEFAULT_ID);
                rig.calibration().notes().forEach(note -> notes.add(source.name(), note));
            } else if (HANDSHAPES.equals(format)) {
                new HandshapeFiles(notes).add(clips.plan()).add(source).table();
            } else if (PARADIGM.equals(format)) {
                new ParadigmFile(source).check(clips.plan(), notes);
            } else if (SUBTITLES.equals(format)) {
                Subtitles.read(source, Limits.DEFAULT, notes);
            } else if (BONES.equals(format)) {
                BoneMapping.read(Json.read(source, Limits.DEFAULT, notes), Validator::node);
                notes.add(source.name(), "the nodes are looked up only when the file is used with its model");
            } else if (POINTS.equals(format)) {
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
        List<Format> formats = new ArrayList<>(List.of(PARADIGM, HANDSHAPES, SUBTITLES, POINTS, BONES));
        List.of(ClipReader.class, Dresser.class, RigReader.class, Atelier.class, LexiconReader.class)
                .forEach(type -> formats.addAll(clips.plan().all(type)));
        return formats;
    }

    /** Checks what can be known of a model's node without the model. */
    private static String node(JsonValue value) {
        if (!value.isNumber()) {
            return value.isNull() ? "" : value.text();
        }
        String index = Numbers.format(value.number());
        if (value.number() < 0 || value.number() != Math.rint(value.number())) {
            throw value.error("no model has a node " + index, "Give a node's name, or its index from 0 up.");
        }
        return index;
    }
}
