package mudra.fuzz.use;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import mudra.api.Job;
import mudra.api.base.Progress;
import mudra.api.base.Source;
import mudra.api.puppet.ArtImport;
import mudra.api.puppet.Look;
import mudra.api.video.Film;
import mudra.api.video.FilmOptions;
import mudra.api.video.FilmOutput;
import mudra.fuzz.Input;
import mudra.fuzz.use.Target.Trial;
import mudra.io.file.Folders;

/** Looks, their parts, and the drawings that those are made from. A part's stem names the built-in one whose art it has. */
final class ArtUses {
    private static final Path WARDROBE = Targets.ROOT.resolve("content/wardrobe/target/classes/wardrobe");

    private ArtUses() {}

    static void look(Trial trial) {
        draw(trial, trial.job().looks().readLook(Source.of(trial.file())));
    }

    static void item(Trial trial) {
        wear(trial, piece(trial, "items", "item.json"));
    }

    static void body(Trial trial) {
        draw(trial, lookOf(piece(trial, "bodies", "body.json"), "./", List.of()));
    }

    static void artIndex(Trial trial) {
        wear(trial, piece(trial, "items", "art/layers.json"));
    }

    static void mapping(Trial trial) throws IOException {
        Source art = Source.of(Targets.ROOT.resolve("examples/mascot/fox.svg"));
        trial.job()
                .looks()
                .importArt(ArtImport.of(art, "body").withMapping(Source.of(trial.file())), emptyFolder(trial));
    }

    /** Checks a drawing, and imports it too if its stem is {@code hat} or {@code body}. */
    static void drawing(Trial trial) throws IOException {
        String slot = trial.input().stem();
        if (List.of("hat", "body").contains(slot)) {
            trial.job().looks().importArt(ArtImport.of(Source.of(trial.file()), slot), emptyFolder(trial));
        } else {
            DefinitionUses.validate(trial.job(), Source.of(trial.file()));
        }
    }

    private static Path emptyFolder(Trial trial) throws IOException {
        Path folder = trial.beside("imported");
        Folders.delete(folder);
        return folder;
    }

    /** Copies a built-in piece, with the input in place of one file. */
    private static Path piece(Trial trial, String kind, String file) {
        Path original = WARDROBE.resolve(kind).resolve(trial.input().stem());
        Path copy = trial.beside(trial.input().stem());
        if (!Files.exists(copy)) {
            Input.allIn(original).forEach(each -> each.saveIn(copy));
            Input.allIn(original.resolve("art")).forEach(each -> each.saveIn(copy.resolve("art")));
        }
        new Input(file, trial.input().bytes()).saveIn(copy);
        return copy;
    }

    private static void wear(Trial trial, Path item) {
        draw(trial, lookOf(item, "chibi", List.of("./")));
    }

    private static Look lookOf(Path folder, String body, List<String> wear) {
        return new Look("look", body, Map.of(), Map.of(), 1, wear, folder);
    }

    private static void draw(Trial trial, Look look) {
        Job job = trial.job();
        Film film =
                job.film(Promises.sign(job), FilmOptions.DEFAULT.withLook(look).withSize(64, 64));
        job.write(film, FilmOutput.to(trial.beside("frame.png")).withStill(0.5), Progress.NONE);
        Promises.canSign(job, job.rigs().anatomy(look));
    }
}
