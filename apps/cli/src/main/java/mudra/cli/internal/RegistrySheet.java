package mudra.cli.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import mudra.api.Job;
import mudra.api.base.Progress;
import mudra.api.clip.Clip;
import mudra.api.clip.Ease;
import mudra.api.clip.Key;
import mudra.api.draw.Picture;
import mudra.api.paradigm.Paradigm;
import mudra.api.puppet.Look;
import mudra.api.video.Film;
import mudra.api.video.FilmOptions;
import mudra.api.video.Poster;
import mudra.io.text.Choices;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of a sheet that teaches a paradigm, and its drawing. */
final class RegistrySheet {
    /** Seconds that each pose is held. A group's poses are one film, so that they share a camera. */
    private static final double HOLD = 0.2;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "Draw both poles of each dimension, and each viseme, gaze and emotion, in a .png.")
    @Nullable
    Path output;

    @Option(
            names = "--group",
            paramLabel = "GROUP",
            split = ",",
            description = "Draw only these: arm, palm, fingers, head, body, face, mouth, viseme, gaze or affect.")
    List<String> groups = new ArrayList<>();

    @Option(
            names = "--look",
            paramLabel = "LOOK",
            converter = NameOrFile.class,
            description = "Who is drawn (default: signer).")
    String look = Look.DEFAULT.body();

    @Option(names = "--cell", paramLabel = "PIXELS", description = "The side of each picture (default: 360).")
    OptionValues.Cell cell = new OptionValues.Cell(360);

    void write(Job job, Paradigm paradigm, Path path, Progress progress) {
        List<ExamplePoses.Group> all = ExamplePoses.of(paradigm);
        List<String> known = all.stream().map(ExamplePoses.Group::name).toList();
        List<String> wanted = groups.stream()
                .map(group -> Choices.oneOf(group, known, "group", ""))
                .toList();
        List<Poster.Section> sections = all.stream()
                .filter(poses -> wanted.isEmpty() || wanted.contains(poses.name()))
                .map(poses -> section(job, paradigm, poses))
                .toList();
        int cards =
                sections.stream().mapToInt(section -> section.cards().size()).sum();
        // An even count keeps the two poles of a dimension side by side.
        int columns = cards > 48 ? 8 : cards > 16 || cards % 6 == 0 ? 6 : 4;
        job.formats().write(new Poster("Paradigm " + paradigm.id(), cell.side(), columns, sections), path, progress);
    }

    private Poster.Section section(Job job, Paradigm paradigm, ExamplePoses.Group poses) {
        List<Key> keys = new ArrayList<>();
        for (ExamplePoses.Example example : poses.examples()) {
            Key.Builder key = Key.at(keys.size() * HOLD).ease(Ease.STEP);
            paradigm.dimensions().forEach(dimension -> key.value(dimension.id(), dimension.defaultValue()));
            example.pose().accept(key);
            keys.add(key.build());
        }
        keys.add(Key.at(keys.size() * HOLD).build());
        Film film = job.film(
                new Clip(poses.name(), paradigm.id(), keys, List.of()),
                FilmOptions.DEFAULT
                        .withLook(job.look(look))
                        .withSize(cell.side(), cell.side())
                        .withFraming(poses.framing())
                        .withLife(false));
        List<Poster.Card> cards = new ArrayList<>();
        for (ExamplePoses.Example example : poses.examples()) {
            double time = (cards.size() + 0.5) * HOLD;
            cards.add(new Poster.Card(example.label(), example.detail(), () -> {
                Picture picture = new Picture(film.width(), film.height());
                film.draw(time, picture);
                return picture;
            }));
        }
        return new Poster.Section(poses.name().toUpperCase(Locale.ROOT), cards);
    }
}
