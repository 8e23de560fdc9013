package mudra.atelier.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import mudra.api.base.InputFiles;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.io.drawing.ArtLayer;
import mudra.io.drawing.DrawingFiles;
import mudra.io.file.AtomicOutput;
import mudra.io.json.Json;
import mudra.io.json.JsonValue;

/**
 * The folder that an import fills. New artwork goes beside the old and the JSON file is replaced last, so the folder is
 * whole at every moment. Only what an earlier import wrote is ever replaced or removed.
 */
final class ImportFolder {
    /** Starts the comment of every imported file. */
    static final String STAMP = "Imported from";

    private final Path folder;
    private final Path file;
    private final List<Path> replaced = new ArrayList<>();

    ImportFolder(Path folder, boolean body) {
        this.folder = folder;
        file = folder.resolve(body ? "body.json" : "item.json");
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new MudraException(folder.toString(), "this is a file", "Name a folder.");
        }
        if (Files.exists(file)) {
            JsonValue old = Json.read(Source.of(file).inspected(), Limits.DEFAULT, Notes.IGNORED);
            String art = old.find("artwork").map(JsonValue::text).orElse("");
            if (!old.find("comment").map(JsonValue::text).orElse("").startsWith(STAMP) || !art.matches("art(-\\d+)?")) {
                throw new MudraException(
                        file.toString(),
                        "this file was not made by an import, so it is not replaced",
                        "Name another folder, or remove it.");
            }
            Path index = folder.resolve(art).resolve(ArtLayer.INDEX);
            if (Files.isRegularFile(index) && !Files.isSymbolicLink(folder.resolve(art))) {
                Json.read(Source.of(index).inspected(), Limits.DEFAULT, Notes.IGNORED)
                        .fields("layers")
                        .values()
                        .stream()
                        .map(layer -> layer.get("image").text())
                        .filter(image -> image.matches("[\\w-]+\\.png"))
                        .forEach(image -> replaced.add(index.resolveSibling(image)));
                Collections.addAll(replaced, index, folder.resolve(art));
            }
        }
    }

    /** {@code trial} gets the new JSON file before it is in place, and throws if it cannot be worn. */
    void write(WearableDraft draft, DrawingFiles files, Consumer<Path> trial) {
        String art = "art";
        for (int n = 2; Files.exists(folder.resolve(art), LinkOption.NOFOLLOW_LINKS); n++) {
            art = "art-" + n;
        }
        draft.json.put("artwork", art);
        try (AtomicOutput output = new AtomicOutput(file)) {
            files.writeArtwork(draft.artwork, output.stageFolder(Path.of(art)));
            Path staged = output.stage(String.valueOf(file.getFileName()));
            try (OutputStream out = Files.newOutputStream(staged);
                    JsonGenerator json = Json.writer(out, 2)) {
                new ObjectMapper().writeTree(json, draft.json);
            }
            trial.accept(staged.toAbsolutePath());
            output.commit();
            for (Path old : replaced) {
                removeUnlessInUse(old);
            }
        } catch (IOException e) {
            throw MudraException.ofIo(folder.toString(), "write", e);
        }
    }

    private static void removeUnlessInUse(Path old) throws IOException {
        try {
            if (!InputFiles.contains(old)) {
                Files.deleteIfExists(old);
            }
        } catch (DirectoryNotEmptyException e) {
            // The user's own files keep it.
        }
    }
}
