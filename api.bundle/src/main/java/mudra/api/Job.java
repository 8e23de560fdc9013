package mudra.api;

import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import mudra.api.base.Content;
import mudra.api.base.FrameRate;
import mudra.api.base.MudraException;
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
import org.osgi.annotation.versioning.ProviderType;

/**
 * Work on one unchanging set of paradigms, stages and formats. Safe to share between threads. What it returns may be used
 * until it is closed; clips and looks outlive it. Its methods throw {@link MudraException} for bad input.
 */
@ProviderType
public interface Job extends AutoCloseable {
    List<ParadigmStatus> paradigms();

    /** Returns a paradigm that is ready. */
    Paradigm paradigm(String id);

    /** Reads each sign in a file as a clip. The format is known by the content. */
    List<Clip> readAll(Source source);

    /** Lists a file's signs in order, bad ones too. Where the format allows, none is read yet. */
    List<Sign> signs(Source source);

    /** Tells whether a format of clips knows a file by its content, damaged or not. The file's ending plays no part. */
    boolean isClip(Source source);

    /** Reads a sign that this job or any other has listed. Its notes go to this job. */
    Clip read(Sign sign);

    /** Reads a file as one clip, with its signs one after another. */
    default Clip read(Source source) {
        return join(readAll(source));
    }

    /** Reads a file as one clip, with its signs one after another. */
    default Clip read(Path path) {
        return read(Source.of(path));
    }

    /** Plays clips one after another. Each starts 0.3 s after the last one ends, and inherits nothing from it. */
    Clip join(List<Clip> clips);

    /**
     * Returns a stretch of a clip, in seconds, as a clip that starts in the pose there. Each of its keys names one part, and
     * inherits nothing. An arm that is between two anchors or contacts at a cut takes the nearer one.
     */
    Clip cut(Clip clip, double from, double to);

    /** Returns the lexicons that bundles supply, a plugin's before the built-in one. */
    List<Lexicon> lexicons();

    /** Opens the folder, index or file of signs at a path, or else an installed lexicon. It outlives the job. */
    Lexicon lexicon(String name);

    /** Opens a lexicon, which may be empty, from files that the caller hands out. It reads no other sign. */
    Lexicon lexicon(String name, Content files);

    /** Signs glosses in the order given, and fingerspells the rest. This is no translation. */
    Saying say(String text, SayOptions options);

    /** Signs each cue of a subtitle file at its time. */
    Saying say(Source subtitles, SayOptions options);

    /** Returns a clip as a signer with the other dominant hand would sign it. */
    Clip mirror(Clip clip);

    /** Returns a clip whose face, mouth, visemes, gaze and head are those of another, wherever that one names them. */
    Clip withFace(Clip clip, Clip face);

    /** Returns the sounds of a text in a language or phonetic alphabet, such as {@code en} or {@code ipa}. */
    List<Sound> pronounce(String text, String language);

    /** Returns the id of the language or phonetic alphabet that a text seems to be in, if one that can be pronounced fits. */
    Optional<String> languageOf(String text);

    /** Writes a clip in the format that the file's ending picks. A 3D animation is on the rig {@code reference}. */
    void write(Clip clip, Path path);

    /** Writes a clip in the format that the file's ending picks. A 3D animation is on this body, at this rate. */
    void write(Clip clip, Anatomy anatomy, FrameRate rate, Path path);

    /** Writes what a file of this name would hold to a stream, and leaves it open. A failure may leave a part written. */
    void write(Clip clip, Anatomy anatomy, FrameRate rate, String name, OutputStream out);

    /** Returns the usual endings of the files that are read as clips, in lower case and with the dot. */
    List<String> clipEndings();

    /** Returns the endings of all clips, animations and films that can be written, in lower case and with the dot. */
    List<String> outputEndings();

    /** Tells whether a file's ending picks a film rather than a clip or an animation. It throws if it picks neither. */
    boolean isFilm(Path output);

    /** Returns where this job's notes go. A note that is given twice is passed on once. */
    Notes notes();

    /** Returns every problem in a file of any kind that Mudra reads. Lesser findings go to the job's notes. */
    List<Problem> validate(Source source);

    /** Returns the handshapes of all bundles, by their names in lower case. */
    Map<String, Handshape> handshapes();

    Look readLook(Source source);

    /** Returns a ready look, a built-in body as it comes, or the look or the body's folder at a path. */
    Look look(String name);

    /** Returns a look that names all that it wears, its body's own items too, and all the colours that these take. */
    Look outfit(Look look);

    /** Returns the files on disk that a look's body and items are read from, artwork included. */
    List<Path> files(Look look);

    /** Returns the bodies, items and ready looks that can be named by id. */
    List<WardrobeEntry> wardrobe();

    /** Writes a layered guide to draw a slot's item on, over a built-in body. The file's ending picks the format. */
    void writeTemplate(String slot, String body, Path path);

    /** Makes an item or a body from artwork, in a folder. */
    void importArt(ArtImport request, Path folder);

    /** Returns {@code reference}, a built-in body, or the 3D avatar at a path. */
    Anatomy anatomy(String rig);

    /** Reads a 3D avatar. */
    Anatomy anatomy(ModelFile model);

    /** Returns a body with the points of a {@code mudra-points/1} file in place of its own. */
    Anatomy withPoints(Anatomy anatomy, Source points);

    /** Returns the body of a look, as it is drawn. */
    Anatomy anatomy(Look look);

    Rig calibrate(Anatomy anatomy, String paradigm);

    /** Puts a clip on a body, under the clip's paradigm. */
    Decoder decoder(Clip clip, Anatomy anatomy);

    /** Puts a clip on a puppet in front of a fixed camera. */
    Film film(Clip clip, FilmOptions options);

    /**
     * Films clips from left to right at one scale, each labelled with its paradigm. The options' size is that of the whole
     * film, and its marks are the first clip's. {@link Clip#withParadigm} gives the same numbers under another paradigm.
     */
    Film sideBySide(List<Clip> clips, FilmOptions options);

    /** Measures how far two clips' poses lie apart on a body, each under its own paradigm. */
    Difference difference(Clip first, Clip second, Anatomy anatomy);

    /** Measures the same at the points of one side alone, so that the mean and the worst wrist are those of one wrist. */
    Difference difference(Clip first, Clip second, Anatomy anatomy, Side side);

    /** Rewrites a clip so that it gives the same pose on a body under another paradigm. What is not kept is noted too. */
    Migration migrate(Clip clip, String paradigm, Anatomy anatomy);

    /** Opens a live feed that decodes on a body, with no blinks or breathing. It starts from the defaults. */
    PoseFeed poseFeed(String paradigm, Anatomy anatomy);

    /** Opens a live feed whose camera holds the usual signing space. The options' rate, speed and captions play no part. */
    PictureFeed pictureFeed(String paradigm, FilmOptions options);

    /** Opens a live feed under a clip's paradigm, with the camera that a film of that clip would have. */
    PictureFeed pictureFeed(Clip framed, FilmOptions options);

    /**
     * Sets up a puppet for single frames. The camera depends on the look, framing and size alone, and leaves room for a
     * raised hand. The options' rate, speed, life and captions play no part.
     */
    Easel easel(FilmOptions options);

    /** Refuses what the format of an output cannot hold, as writing would, but draws nothing and touches no file. */
    void check(Film film, FilmOutput output);

    /** Writes a film in the format that the file's ending picks. */
    void write(Film film, FilmOutput output, Progress progress);

    /**
     * Draws a body or a ready look of the wardrobe, or an item as the options' look wears it, framed on the part that it
     * dresses. The options give the size and the background, and the framing of a body or a look.
     */
    Picture thumbnail(WardrobeEntry entry, FilmOptions options);

    /** Draws the right hand of the options' look alone, in each of these shapes, all at one scale. */
    List<Picture> thumbnails(List<Handshape> shapes, FilmOptions options);

    /** Writes a page of captioned pictures in the format that the file's ending picks. */
    void write(Poster poster, Path path, Progress progress);

    /** Returns a picture as a layer with this recolouring would show it. */
    Picture recolor(Picture picture, Recolor recolor);

    /**
     * Starts a part of this job, on the same bundles and with notes of its own. It can be cancelled or closed alone, and
     * ends with this job at the latest. The parts share the puppets that they dress, so they may not see a change to a
     * look's files.
     */
    Job fork(Notes notes);

    /** Stops the job from any thread: what it is doing, or does next, throws {@link CancellationException}. */
    void cancel();

    /**
     * Returns the error that has ended this job, if a plugin's stage or calibrator hangs in it. The thread that hangs
     * throws it too, unless it ignores its interrupt. Another thread can ask here, and give that one up.
     */
    Optional<MudraException> hang();

    @Override
    void close();
}
