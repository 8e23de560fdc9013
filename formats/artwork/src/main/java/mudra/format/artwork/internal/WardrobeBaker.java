package mudra.format.artwork.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import mudra.io.drawing.ArtLayer;

/** The build step that copies a wardrobe, and turns each {@code NAME.svg} into the artwork folder {@code NAME}. */
public final class WardrobeBaker {
    private static final String SVG = ".svg";

    private WardrobeBaker() {}

    /** Takes the source folder and the output folder. */
    public static void main(String[] args) throws IOException {
        bake(Path.of(args[0]), Path.of(args[1]));
    }

    /** Draws only what has changed, and removes what has no source any more. */
    static void bake(Path sources, Path output) throws IOException {
        Files.createDirectories(output);
        Set<Path> kept = new HashSet<>();
        for (Path source : files(sources)) {
            String name = sources.relativize(source).toString();
            if (name.endsWith(SVG)) {
                Path folder = output.resolve(name.substring(0, name.length() - SVG.length()));
                bakeDrawing(source, folder);
                kept.addAll(files(folder));
            } else {
                Path copy = output.resolve(name);
                if (!Files.exists(copy) || Files.mismatch(source, copy) >= 0) {
                    Files.createDirectories(copy.getParent());
                    Files.copy(source, copy, StandardCopyOption.REPLACE_EXISTING);
                }
                kept.add(copy);
            }
        }
        deleteBut(output, kept);
    }

    private static void bakeDrawing(Path drawing, Path folder) throws IOException {
        Path index = folder.resolve(ArtLayer.INDEX);
        if (Files.exists(index) && Files.getLastModifiedTime(index).compareTo(Files.getLastModifiedTime(drawing)) > 0) {
            return;
        }
        List<ArtLayer> layers = SvgLayers.read(drawing);
        Files.createDirectories(folder);
        deleteBut(folder, Set.of());
        new ArtworkFiles().writeArtwork(layers, folder);
    }

    private static void deleteBut(Path folder, Set<Path> kept) throws IOException {
        for (Path file : files(folder)) {
            if (!kept.contains(file)) {
                Files.delete(file);
            }
        }
    }

    private static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
