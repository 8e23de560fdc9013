package mudra.engine.internal.job;

import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import mudra.api.Job;
import mudra.api.base.Content;
import mudra.api.base.FrameRate;
import mudra.api.base.MudraException;
import mudra.api.base.Note;
import mudra.api.base.Notes;
import mudra.api.base.Problem;
import mudra.api.base.Progress;
import mudra.api.base.Side;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.clip.Difference;
import mudra.api.clip.Handshape;
import mudra.api.clip.Migration;
import mudra.api.clip.PoseFeed;
import mudra.api.clip.Sign;
import mudra.api.draw.Picture;
import mudra.api.draw.Recolor;
import mudra.api.lexicon.Lexicon;
import mudra.api.lexicon.SayOptions;
import mudra.api.lexicon.Saying;
import mudra.api.paradigm.Decoder;
import mudra.api.paradigm.Paradigm;
import mudra.api.paradigm.ParadigmStatus;
import mudra.api.puppet.ArtImport;
import mudra.api.puppet.Atelier;
import mudra.api.puppet.Look;
import mudra.api.puppet.WardrobeEntry;
import mudra.api.rig.Anatomy;
import mudra.api.rig.ModelFile;
import mudra.api.rig.Rig;
import mudra.api.speech.Sound;
import mudra.api.video.Easel;
import mudra.api.video.Film;
import mudra.api.video.FilmOptions;
import mudra.api.video.FilmOutput;
import mudra.api.video.PictureFeed;
import mudra.api.video.Poster;
import mudra.engine.internal.clip.Cutter;
import mudra.engine.internal.clip.Mirror;
import mudra.engine.internal.plan.Plan;
import mudra.engine.internal.plan.Plans;
import mudra.io.Memory;
import mudra.io.Text;

/** A job on one leased plan. It only hands each kind of work on to the class that does it. */
public final class PlanJob implements Job {

    private final Tenure tenure;
    private final Notes notes;
    private final Clips clips;
    private final ClipFiles clipFiles;

    public PlanJob(Plans.Lease lease, Notes listener) {
        this(new Tenure(lease), listener);
    }

    private PlanJob(Tenure tenure, Notes listener) {
        this.tenure = tenure;
        // A clip is checked again each time that it is joined, mirrored or decoded.
        Set<Note> given = ConcurrentHashMap.newKeySet();
        this.notes = note -> {
            if (given.add(note)) {
                listener.add(note);
            }
        };
        clips = new Clips(tenure::plan, notes);
        clipFiles = new ClipFiles(this, clips);
    }

    @Override
    public List<ParadigmStatus> paradigms() {
        return plan().statuses();
    }

    @Override
    public Paradigm paradigm(String id) {
        return plan().pipeline(id, "").paradigm();
    }

    @Override
    public List<Clip> readAll(Source source) {
        return clipFiles.readAll(source);
    }

    @Override
    public List<Sign> signs(Source source) {
        return clipFiles.signs(source);
    }

    @Override
    public boolean isClip(Source source) {
        return clipFiles.isClip(source);
    }

    @Override
    public Clip read(Sign sign) {
        return clipFiles.read(sign);
    }

    @Override
    public Clip join(List<Clip> clips) {
        return this.clips.join(clips);
    }

    @Override
    public Clip cut(Clip clip, double from, double to) {
        return Cutter.cut(clips.timeline(clip), from, to);
    }

    @Override
    public List<Lexicon> lexicons() {
        return new Lexicons(this, plan()).installed();
    }

    @Override
    public Lexicon lexicon(String name) {
        return new Lexicons(this, plan()).named(name);
    }

    @Override
    public Lexicon lexicon(String name, Content files) {
        return new Lexicons(this, plan()).sayer().open(name, files, this);
    }

    @Override
    public Saying say(String text, SayOptions options) {
        return Memory.reading(
                Text.quote(text), () -> new Lexicons(this, plan()).sayer().say(text, options, this));
    }

    @Override
    public Saying say(Source subtitles, SayOptions options) {
        return Memory.reading(
                subtitles.name(), () -> new Lexicons(this, plan()).sayer().say(subtitles, options, this));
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
    public Notes notes() {
        return notes;
    }

    @Override
    public Clip mirror(Clip clip) {
        return Mirror.of(clips.timeline(clip));
    }

    @Override
    public Clip withFace(Clip clip, Clip face) {
        return clips.withFace(clip, face);
    }

    @Override
    public List<Sound> pronounce(String text, String language) {
        return Languages.named(language, plan()).pronounce(text, notes);
    }

    @Override
    public Optional<String> languageOf(String text) {
        return Languages.of(text, plan());
    }

    @Override
    public void write(Clip clip, Path path) {
        write(clip, anatomy(Bodies.REFERENCE), FrameRate.DEFAULT, path);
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
    public List<Problem> validate(Source source) {
        return new Validator(this, clips).problems(source);
    }

    @Override
    public Map<String, Handshape> handshapes() {
        return new HandshapeFiles(notes).add(plan()).table();
    }

    @Override
    public Look readLook(Source source) {
        return bodies().dresser().readLook(source, notes);
    }

    @Override
    public Look look(String name) {
        return bodies().look(name);
    }

    @Override
    public Look outfit(Look look) {
        return bodies().outfit(look);
    }

    @Override
    public List<Path> files(Look look) {
        return bodies().dress(look).files();
    }

    @Override
    public List<WardrobeEntry> wardrobe() {
        return bodies().entries();
    }

    @Override
    public void writeTemplate(String slot, String body, Path path) {
        plan().one(Atelier.class, "writes templates").writeTemplate(slot, body, path, new Fitting(this, bodies()));
    }

    @Override
    public void importArt(ArtImport request, Path folder) {
        Memory.workingOn(
                request.art().name(),
                () -> Formats.<Atelier>reader(request.art(), plan().all(Atelier.class))
                        .importArt(request, folder, new Fitting(this, bodies())));
    }

    @Override
    public Anatomy anatomy(String rig) {
        return bodies().named(rig);
    }

    @Override
    public Anatomy anatomy(ModelFile model) {
        return bodies().read(model);
    }

    @Override
    public Anatomy withPoints(Anatomy anatomy, Source points) {
        return anatomy.withPoints(PointsFile.FORMAT.read(
                points, calibrate(anatomy, Paradigm.DEFAULT_ID).anatomy(), notes));
    }

    @Override
    public Anatomy anatomy(Look look) {
        return bodies().dress(look).anatomy();
    }

    @Override
    public Rig calibrate(Anatomy anatomy, String paradigm) {
        return plan().pipeline(paradigm, "").calibrate(anatomy);
    }

    @Override
    public Decoder decoder(Clip clip, Anatomy anatomy) {
        return clips.decoder(clip, anatomy);
    }

    @Override
    public Film film(Clip clip, FilmOptions options) {
        return films().film(clip, options);
    }

    @Override
    public Film sideBySide(List<Clip> clips, FilmOptions options) {
        return films().sideBySide(clips, options);
    }

    @Override
    public Difference difference(Clip first, Clip second, Anatomy anatomy) {
        return new Versions(clips).difference(first, second, anatomy, Side.BOTH);
    }

    @Override
    public Difference difference(Clip first, Clip second, Anatomy anatomy, Side side) {
        return new Versions(clips).difference(first, second, anatomy, List.of(side));
    }

    @Override
    public Migration migrate(Clip clip, String paradigm, Anatomy anatomy) {
        return new Versions(clips).migrate(clip, paradigm, anatomy);
    }

    @Override
    public PoseFeed poseFeed(String paradigm, Anatomy anatomy) {
        return new Feeds(films()).poses(paradigm, anatomy);
    }

    @Override
    public PictureFeed pictureFeed(String paradigm, FilmOptions options) {
        return new Feeds(films()).pictures(paradigm, null, options);
    }

    @Override
    public PictureFeed pictureFeed(Clip framed, FilmOptions options) {
        return new Feeds(films()).pictures(framed.paradigm(), framed, options);
    }

    @Override
    public Easel easel(FilmOptions options) {
        return new PuppetEasel(films(), options);
    }

    @Override
    public void check(Film film, FilmOutput output) {
        films().check(film, output);
    }

    @Override
    public void write(Film film, FilmOutput output, Progress progress) {
        films().write(film, output, progress);
    }

    @Override
    public Picture thumbnail(WardrobeEntry entry, FilmOptions options) {
        return new Thumbnails(films()).of(entry, options);
    }

    @Override
    public List<Picture> thumbnails(List<Handshape> shapes, FilmOptions options) {
        return new HandPictures(films()).of(shapes, options);
    }

    @Override
    public void write(Poster poster, Path path, Progress progress) {
        films().write(poster, path, progress);
    }

    @Override
    public Picture recolor(Picture picture, Recolor recolor) {
        return films().recolor(picture, recolor);
    }

    @Override
    public Job fork(Notes listener) {
        return new PlanJob(tenure.fork(), listener);
    }

    @Override
    public void cancel() {
        tenure.cancel();
    }

    @Override
    public Optional<MudraException> hang() {
        return tenure.hang();
    }

    @Override
    public void close() {
        tenure.close();
    }

    private Plan plan() {
        return tenure.plan();
    }

    private Films films() {
        return new Films(clips, bodies());
    }

    private Bodies bodies() {
        return new Bodies(plan(), notes, tenure.puppets());
    }
}
