package mudra.cli.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import mudra.api.Job;
import mudra.api.puppet.Framing;
import mudra.api.puppet.Look;
import mudra.api.puppet.WardrobeEntry;
import mudra.api.video.FilmOptions;
import mudra.api.video.Poster;
import mudra.io.text.Choices;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "sheet",
        description = "Draws a catalogue of the ready looks, the bodies and every item.",
        footer = {
            "  mudra wardrobe sheet -o catalogue.png",
            "  mudra wardrobe sheet --body chibi --slot front-hair,hat -o heads.png"
        })
final class WardrobeSheetCommand implements JobTask {
    private static final int COLUMNS = 8;

    /** Short hair leaves the ears, the collar and the shape of a front hair in view. */
    private static final Look USUAL_WEARER = Look.DEFAULT.wearing("back-hair-short");

    /** From head to foot. Other slots follow these. */
    private static final List<String> ORDER = List.of(
            "look",
            "body",
            "front-hair",
            "back-hair",
            "hat",
            "eyes",
            "brows",
            "nose",
            "mouth",
            "top",
            "bottom",
            "shoes");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            required = true,
            description = "A .png.")
    Path output;

    @Option(
            names = {"--body", "--look"},
            paramLabel = "LOOK",
            converter = NameOrFile.class,
            description =
                    "Who wears the items: a body, a ready look or a look's file (default: signer, with short hair).")
    @Nullable
    String wearer;

    @Option(
            names = "--slot",
            paramLabel = "SLOT",
            split = ",",
            description = "Only these slots, among which are look and body.")
    List<String> slots = new ArrayList<>();

    @Option(
            names = "--background",
            paramLabel = "COLOUR",
            description = "Behind each picture: '#RRGGBB', or a name such as black.")
    OptionValues.Color background = new OptionValues.Color(FilmOptions.DEFAULT.background());

    @Option(names = "--cell", paramLabel = "PIXELS", description = "The side of each picture (default: 240).")
    OptionValues.Cell cell = new OptionValues.Cell(240);

    @Override
    public void run(Job job, Console console) {
        FilmOptions options = FilmOptions.DEFAULT
                .withLook(wearer == null ? USUAL_WEARER : job.look(wearer))
                .withSize(cell.side(), cell.side())
                .withBackground(background.argb());
        List<WardrobeEntry> entries = job.wardrobe();
        List<String> known = entries.stream()
                .flatMap(entry -> entry.slots().stream())
                .distinct()
                .sorted()
                .toList();
        List<String> wanted = slots.isEmpty()
                ? known
                : slots.stream()
                        .map(slot -> Choices.oneOf(slot, known, "slot", ""))
                        .toList();
        // An item of several slots is shown once, under the first that is wanted.
        Map<String, List<Poster.Card>> cardsBySlot = new TreeMap<>(
                Comparator.comparingInt((String slot) -> ORDER.contains(slot) ? ORDER.indexOf(slot) : ORDER.size())
                        .thenComparing(Comparator.naturalOrder()));
        for (WardrobeEntry entry : entries) {
            FilmOptions framed = entry.isBody() ? options.withFraming(Framing.FULL) : options;
            entry.slots().stream()
                    .filter(wanted::contains)
                    .findFirst()
                    .ifPresent(slot -> cardsBySlot
                            .computeIfAbsent(slot, unused -> new ArrayList<>())
                            .add(new Poster.Card(entry.id(), "", () -> job.thumbnail(entry, framed))));
        }
        List<Poster.Section> sections = new ArrayList<>();
        cardsBySlot.forEach((slot, cards) -> sections.add(new Poster.Section(slot.toUpperCase(Locale.ROOT), cards)));
        try (TerminalProgress progress = console.progress("Drawing")) {
            job.formats().write(new Poster("The wardrobe", cell.side(), COLUMNS, packed(sections)), output, progress);
        }
    }

    /** Keeps the order, but fills the rest of a row with later sections that fit there. */
    private static List<Poster.Section> packed(List<Poster.Section> sections) {
        List<Poster.Section> waiting = new ArrayList<>(sections);
        List<Poster.Section> packed = new ArrayList<>();
        int used = COLUMNS;
        while (!waiting.isEmpty()) {
            int room = COLUMNS - used;
            int fitting = IntStream.range(0, waiting.size())
                    .filter(i -> waiting.get(i).cards().size() <= room)
                    .findFirst()
                    .orElse(-1);
            Poster.Section next = waiting.remove(Math.max(0, fitting));
            used = (fitting < 0 ? 0 : used) + next.cards().size();
            packed.add(next);
        }
        return packed;
    }
}
