package mudra.puppet.internal.format;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mudra.api.base.Content;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.api.puppet.Look;
import mudra.api.puppet.WardrobeEntry;
import mudra.io.file.FileFinder;
import mudra.io.json.Json;
import mudra.io.json.JsonValue;
import mudra.io.text.Spelling;
import mudra.io.text.Text;
import org.jspecify.annotations.Nullable;

/** Finds bodies and items, by id in the wardrobes or by path. It serves one job, on one thread. */
public final class Wardrobe {
    private enum Kind {
        BODY("bodies/", "body"),
        ITEM("items/", "item"),
        LOOK("looks/", "look");

        final String shelf;
        final String word;

        Kind(String shelf, String word) {
            this.shelf = shelf;
            this.word = word;
        }
    }

    private record Found(String name, Source source, WearableFolder folder) {}

    private final List<Content> wardrobes;
    private final Notes notes;
    private final FileFinder finder = new FileFinder();
    private final Map<String, Wearable> bodies = new HashMap<>();
    private final IdentityHashMap<Wearable, String> names = new IdentityHashMap<>();
    private final Set<Path> filesRead = new ConcurrentSkipListSet<>();

    public Wardrobe(List<Content> wardrobes, Notes notes) {
        this.wardrobes = wardrobes;
        this.notes = notes;
    }

    public List<String> bodyIds() {
        return List.copyOf(shelf(Kind.BODY).keySet());
    }

    /**
     * Reads a body by id or path.
     *
     * @param from what a path is relative to; null if none may be named
     * @param place where it is named, for messages
     */
    public Wearable body(String name, @Nullable Path from, String place) {
        Function<String, Wearable> read = id -> {
            Found found = find(Kind.BODY, id, from, place);
            return new WearableReader(found.source, found.folder, notes).body();
        };
        return Look.isPath(name) ? read.apply(name) : bodies.computeIfAbsent(name, read);
    }

    /** Returns the file of a ready look. */
    public Source look(String id) {
        return find(Kind.LOOK, id, null, "").source;
    }

    /** Lists everything in the wardrobes. A file's comment describes it. */
    public List<WardrobeEntry> entries() {
        List<WardrobeEntry> entries = new ArrayList<>();
        for (Kind kind : Kind.values()) {
            for (String id : shelf(kind).keySet()) {
                JsonValue file = Json.read(find(kind, id, null, "").source, Limits.DEFAULT, notes);
                entries.add(new WardrobeEntry(
                        id,
                        kind == Kind.ITEM ? file.get("slots").texts() : List.of(kind.word),
                        file.find("comment").map(JsonValue::text).orElse("")));
            }
        }
        return entries;
    }

    /** Reads an item as {@link #body} reads a body. */
    public Wearable item(String name, @Nullable Path from, String place) {
        Found found = find(Kind.ITEM, name, from, place);
        Wearable item = item(found.source, found.folder);
        names.put(item, found.name);
        return item;
    }

    /** Returns the id or the path by which an item was read. */
    public Optional<String> nameOf(Wearable item) {
        return Optional.ofNullable(names.get(item));
    }

    public Wearable item(Source source, WearableFolder folder) {
        return new WearableReader(source, folder, notes).item(body -> body(body, parent(source), source.name()));
    }

    /** Returns the files on disk that have been found so far, for bodies, items and their artwork. */
    public List<Path> filesRead() {
        return List.copyOf(filesRead);
    }

    /** Returns the folder that a file on disk lies in. */
    public static @Nullable Path parent(Source source) {
        return source.path().map(path -> path.resolveSibling("")).orElse(null);
    }

    private Found find(Kind kind, String name, @Nullable Path from, String place) {
        if (Look.isPath(name)) {
            return onDisk(kind, name, from, place);
        }
        Map<String, Content> shelf = shelf(kind);
        String id = Spelling.match(name, shelf.keySet())
                .orElseThrow(() -> new MudraException(
                        place,
                        "unknown " + kind.word + " " + Text.quote(name),
                        Spelling.suggest(name, shelf.keySet()) + " A path starts with ./ or has a slash."));
        Content wardrobe = Objects.requireNonNull(shelf.get(id));
        String prefix = kind.shelf + id + "/";
        return new Found(id, wardrobe.file(prefix + kind.word + ".json"), WearableFolder.in(wardrobe, prefix));
    }

    private Found onDisk(Kind kind, String name, @Nullable Path from, String place) {
        if (from == null) {
            throw new MudraException(
                    place,
                    Text.quote(name) + " is a path, but this file is not in a folder",
                    "Name a built-in " + kind.word + ", or read the file from disk.");
        }
        try {
            Path plain = from.resolve(name).normalize();
            Path path = Files.exists(plain) ? plain : finder.find(from, name).normalize();
            Path file = Files.isDirectory(path) ? finder.find(path, kind.word + ".json") : path;
            if (!Files.isRegularFile(file)) {
                throw new MudraException(
                        place,
                        "there is no " + kind.word + " at " + file,
                        "Check the path. It is relative to the file that names it.");
            }
            filesRead.add(file);
            return new Found(name, Source.of(file), WearableFolder.onDisk(file.resolveSibling(""), filesRead::add));
        } catch (InvalidPathException e) {
            throw new MudraException(place, Text.quote(name) + " is not a valid path", "Check its characters.", e);
        }
    }

    /** Of two wardrobes with one id, the first wins. */
    private Map<String, Content> shelf(Kind kind) {
        Pattern entry = Pattern.compile(kind.shelf + "([^/]+)/" + kind.word + "\\.json");
        Map<String, Content> shelf = new TreeMap<>();
        for (Content wardrobe : wardrobes) {
            wardrobe.files().stream()
                    .map(entry::matcher)
                    .filter(Matcher::matches)
                    .forEach(match -> shelf.putIfAbsent(match.group(1), wardrobe));
        }
        return shelf;
    }
}
