package mudra.cli.internal.batch;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mudra.api.Job;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Note;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.api.clip.Clip;
import mudra.api.clip.Sign;
import mudra.io.file.Endings;
import mudra.io.json.Json;
import mudra.io.text.Text;

/** Lists the items of each order, with the names that they would like. It keeps no clip of a file of one sign. */
final class ItemPlanner {
    /** Endings of clips that many other files have too. */
    private static final Pattern COMMON_ENDING = Pattern.compile(".*\\.(json|csv|tsv|xml|dat)");

    private static final Pattern ANY_ENDING = Pattern.compile(".*\\.[a-z][a-z0-9]{1,3}");

    private final Job job;
    private final BatchOptions recipe;
    private final Path folder;
    private final List<PlannedItem> items = new ArrayList<>();
    private final List<Path> ignored = new ArrayList<>();

    private final Map<Path, Set<String>> identitiesByFile = new HashMap<>();

    ItemPlanner(Job job, BatchOptions recipe, Path folder) {
        this.job = job;
        this.recipe = recipe;
        this.folder = folder;
    }

    List<PlannedItem> items() {
        return items;
    }

    /** Returns the files that were found in folders, and are no clips. */
    List<Path> ignored() {
        return ignored;
    }

    /** Returns the identities of all signs in each file that could be listed, whether or not they were chosen. */
    Map<Path, Set<String>> identities() {
        return identitiesByFile;
    }

    void add(BatchInput order) {
        try {
            if (order.fault() != null) {
                throw order.fault();
            }
            if (order.found() && Files.isDirectory(order.file())) {
                throw new MudraException(
                        order.file().toString(), "cannot read this folder", "Check who may use the folder.");
            }
            Source source = recipe.open().apply(order.file());
            if (order.found() && !isMeantAsClip(source.inspected())) {
                ignored.add(order.file());
                identitiesByFile.put(order.file(), Set.of());
            } else {
                items.addAll(list(order, source));
            }
        } catch (RuntimeException | StackOverflowError | LinkageError e) {
            String name = String.valueOf(order.file().getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
            items.add(
                    whole(order, name).refused(Failures.explain(e, order.file().toString())));
        }
    }

    /** A damaged clip must fail and not vanish, so a file that no format knows is judged by its name. */
    private boolean isMeantAsClip(Source source) {
        if (job.formats().isClip(source)) {
            return true;
        }
        String name = Text.fold(source.name());
        if (job.formats().clipEndings().stream().noneMatch(name::endsWith)) {
            return false;
        }
        if (source.size() == 0 || !COMMON_ENDING.matcher(name).matches()) {
            return true;
        }
        return name.endsWith(".json") && Json.formatOf(source).isEmpty() && !isJson(source);
    }

    private static boolean isJson(Source source) {
        try {
            Json.readAll(source, Limits.DEFAULT, Notes.IGNORED);
            return true;
        } catch (MudraException damaged) {
            return false;
        }
    }

    private List<PlannedItem> list(BatchInput order, Source source) {
        List<Note> notes = new CopyOnWriteArrayList<>();
        List<Sign> signs;
        try (Job listing = job.fork(notes::add)) {
            signs = listing.signs(source);
        }
        Map<String, Integer> twins = new HashMap<>();
        List<String> identities = new ArrayList<>();
        signs.forEach(sign -> identities.add(sign.gloss() + "#" + twins.merge(sign.gloss(), 1, Integer::sum)));
        Set<String> present = new HashSet<>(identities);
        // That of an item that plays the whole file.
        present.add("");
        identitiesByFile.put(order.file(), present);
        if (signs.size() == 1) {
            return List.of(place(whole(order, signs.get(0).gloss()), List.of(source.stem()), true));
        }
        notes.forEach(job.notes()::add);
        List<Integer> chosen = order.signs().isEmpty()
                ? IntStream.range(0, signs.size()).boxed().toList()
                : order.signs().stream()
                        .map(name -> recipe.finder().find(name, signs, source.name(), job))
                        .distinct()
                        .toList();
        boolean alone = !order.signs().isEmpty() && chosen.size() == 1;
        if (!alone && namesFile(order)) {
            Function<Job, List<Clip>> reading = order.signs().isEmpty()
                    ? reader -> reader.formats().readAll(source)
                    : reader ->
                            chosen.stream().map(signs::get).map(reader::read).toList();
            return List.of(
                    place(PlannedItem.of(order, PlannedItem.WHOLE_FILE, source.stem(), "", reading), List.of(), true));
        }
        return chosen.stream()
                .map(index -> {
                    Sign sign = signs.get(index);
                    PlannedItem item = PlannedItem.of(
                            order, index, sign.gloss(), identities.get(index), reader -> List.of(reader.read(sign)));
                    return place(
                            item, order.found() ? List.of(source.stem(), sign.gloss()) : List.of(sign.gloss()), alone);
                })
                .toList();
    }

    private PlannedItem whole(BatchInput order, String gloss) {
        return PlannedItem.of(
                order,
                PlannedItem.WHOLE_FILE,
                gloss,
                "",
                reader -> reader.formats().readAll(recipe.open().apply(order.file())));
    }

    /** A row's output names the file of an item that is alone in its row, and a folder otherwise. */
    private PlannedItem place(PlannedItem item, List<String> names, boolean alone) {
        BatchInput order = item.order();
        String madeUp = Stream.concat(order.folders().stream(), names.stream())
                .map(FileNames::safe)
                .collect(Collectors.joining("/", "", recipe.ending()));
        if (order.output().isEmpty()) {
            return item.wanting(madeUp, recipe.ending());
        }
        String given = FileNames.inside(folder, order.output(), order.place());
        if (!alone || order.found() || given.isEmpty() || order.output().endsWith("/")) {
            if (namesFile(order)) {
                throw new MudraException(
                        order.place(), "the input is a folder, but the output is one file", "Name a folder for it.");
            }
            return item.wanting(given.isEmpty() ? madeUp : given + "/" + madeUp, recipe.ending());
        }
        if (!namesFile(order)) {
            return item.wanting(given + recipe.ending(), "");
        }
        if (Endings.ofFilms(job).stream().noneMatch(Text.fold(given)::endsWith)) {
            throw new MudraException(
                    order.place(),
                    "the ending of " + Text.quote(given) + " picks no picture or video",
                    "End it in one of: " + String.join(", ", Endings.ofFilms(job)) + ".");
        }
        return item.wanting(given, "");
    }

    private boolean namesFile(BatchInput order) {
        String name = Text.fold(order.output());
        return ANY_ENDING.matcher(name).matches()
                || job.formats().outputEndings().stream().anyMatch(name::endsWith);
    }
}
