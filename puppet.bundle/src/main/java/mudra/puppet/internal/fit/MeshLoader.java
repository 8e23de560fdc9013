package mudra.puppet.internal.fit;

import java.awt.Rectangle;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.draw.ColorPair;
import mudra.api.draw.Layer;
import mudra.api.draw.Mesh;
import mudra.api.draw.Picture;
import mudra.api.draw.Recolor;
import mudra.api.draw.Texture;
import mudra.io.file.Pictures;
import mudra.io.text.Problems;
import mudra.puppet.internal.format.Artwork;
import mudra.puppet.internal.format.DrawingFrame;
import mudra.puppet.internal.format.MeshMotion;
import mudra.puppet.internal.format.MeshSpec;
import mudra.puppet.internal.format.Wearable;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/** Loads a wearable's artwork, and puts the layers of each mesh on one set of vertices. */
public final class MeshLoader {
    private static final int MOST_CELLS = 100_000;
    private static final long MOST_IN_A_LAYER = 4096L * 4096;
    private static final int LONGEST_SIDE = 32_768;
    /** The most texels in all the meshes of one wearable. */
    private static final long MOST_TEXELS = Limits.DEFAULT.pixels();

    /** All that a texture is made from. The file counts by its content, so that changed artwork is never missed. */
    private record Cut(ByteBuffer file, Rectangle area, Rectangle grid, int cell) {}

    private record Coat(Cut cut, @Nullable Recolor recolor, boolean slides) {}

    /** All that a mesh is made from. */
    private record Pattern(String name, FloatBuffer texCoords, IntBuffer indices, List<Coat> coats, double density) {
        Mesh mesh(String ending, List<Layer> layers) {
            return new Mesh(name + ending, texCoords.array(), indices.array(), layers, density);
        }
    }

    private record Shaded(Pattern pattern, ElbowShade shade) {}

    /** Puppets that live at one time share what they have in common, so a changed look decodes and bakes only its change. */
    private static final Pool<Cut, Texture> TEXTURES = new Pool<>();

    private static final Pool<Pattern, Mesh> MESHES = new Pool<>();
    private static final Pool<Shaded, Mesh> SHADES = new Pool<>();

    private final Outfit outfit;
    private final Wearable wearable;
    private final Artwork artwork;
    private long texels;

    private MeshLoader(Outfit outfit, Wearable wearable, Notes notes) {
        this.outfit = outfit;
        this.wearable = wearable;
        artwork = new Artwork(wearable, notes);
    }

    /** Loads some of a wearable's meshes, and reports the problems of all. */
    public static List<LoadedMesh> load(Outfit outfit, Wearable wearable, List<MeshSpec> meshes, Notes notes) {
        return meshes.isEmpty() ? List.of() : new MeshLoader(outfit, wearable, notes).cutAll(meshes);
    }

    private List<LoadedMesh> cutAll(List<MeshSpec> meshes) {
        Problems problems = new Problems();
        List<LoadedMesh> loadedMeshes = new ArrayList<>();
        for (int i = 0; i < meshes.size(); i++) {
            MeshSpec spec = meshes.get(i);
            MeshSpec mirror = i + 1 < meshes.size() && meshes.get(i + 1).mirrored() ? meshes.get(i + 1) : null;
            if (!spec.mirrored()) {
                problems.attempt(() -> {
                    LoadedMesh loadedMesh = load(spec);
                    loadedMeshes.add(loadedMesh);
                    if (mirror != null) {
                        loadedMeshes.add(loadedMesh.mirrored(mirror));
                    }
                });
            }
        }
        problems.throwIfAny();
        return loadedMeshes;
    }

    private LoadedMesh load(MeshSpec spec) {
        List<Artwork.Sheet> sheets = spec.layers().stream()
                .map(layer -> artwork.sheet(layer.art(), spec.place()))
                .toList();
        int cell = sheets.get(0).cell();
        double density = sheets.get(0).density();
        if (sheets.stream().anyMatch(sheet -> sheet.cell() != cell || sheet.density() != density)) {
            throw new MudraException(
                    spec.place(),
                    "the layers of " + spec.name() + " differ in density or cell",
                    "Give them the same, or put them in two meshes.");
        }
        Rectangle grid = sheets.stream()
                .map(MeshLoader::cellsOf)
                .reduce(Rectangle::union)
                .orElseThrow();
        long cells = (long) grid.width * grid.height;
        texels += cells * cell * cell * sheets.size();
        if (cells > MOST_CELLS || cells * cell * cell > MOST_IN_A_LAYER || texels > MOST_TEXELS) {
            throw new MudraException(
                    spec.place(),
                    "the artwork of " + spec.name() + " is too large: the limits are " + MOST_CELLS + " cells and "
                            + MOST_IN_A_LAYER + " pixels in a mesh, and " + MOST_TEXELS + " pixels in all",
                    "Lower its density, use larger cells, or check where its layers lie.");
        }
        if ((long) Math.max(grid.width, grid.height) * cell > LONGEST_SIDE) {
            throw new MudraException(
                    spec.place(),
                    "the layers of " + spec.name() + " span more than the limit of " + LONGEST_SIDE + " pixels",
                    "Check where its layers lie.");
        }
        CellGrid mesh = new CellGrid(grid);
        List<Coat> coats = new ArrayList<>();
        List<Layer> layers = new ArrayList<>();
        for (int i = 0; i < sheets.size(); i++) {
            Artwork.Sheet sheet = sheets.get(i);
            MeshSpec.LayerSpec layer = spec.layers().get(i);
            if (sheet.cells().isEmpty()) {
                mesh.fill(cellsOf(sheet));
            }
            sheet.cells().forEach(run -> mesh.fill(new Rectangle(run[1], run[0], run[2] - run[1] + 1, 1)));
            Cut cut = new Cut(
                    ByteBuffer.wrap(sheet.image().bytes(Limits.DEFAULT.binaryBytes())), sheet.area(), grid, cell);
            Coat coat = new Coat(cut, layer.painted() == null ? lightInk(spec) : recolor(layer), layer.slides());
            coats.add(coat);
            layers.add(new Layer(TEXTURES.get(cut, () -> texture(sheet, grid)), coat.recolor, coat.slides));
        }
        CellGrid.Triangles shape = mesh.triangulate(cell);
        float[] texCoords = shape.texCoords();
        double[] drawn = new double[texCoords.length];
        for (int i = 0; i < drawn.length; i += 2) {
            drawn[i] = wearable.canvas().x((texCoords[i] + grid.getX() * cell) / density);
            drawn[i + 1] = wearable.canvas().y((texCoords[i + 1] + grid.getY() * cell) / density);
        }
        if (Arrays.stream(drawn).anyMatch(metres -> Math.abs(metres) > DrawingFrame.FURTHEST)) {
            throw new MudraException(
                    spec.place(),
                    "the artwork of " + spec.name() + " lies far from the body",
                    "Check the scale, the origin and the layers' density.");
        }
        Fit fit = outfit.fit(wearable, spec.bone());
        double asDrawn = density * wearable.canvas().scale();
        // A renderer filters for the size at which it is worn, or what a body enlarges would blur.
        double asWorn = asDrawn / Math.max(fit.scaleX(), fit.scaleY());
        Pattern pattern =
                new Pattern(spec.name(), FloatBuffer.wrap(texCoords), IntBuffer.wrap(shape.indices()), coats, asWorn);
        Mesh shared = MESHES.get(pattern, () -> pattern.mesh("", layers));
        Vector2d corner = new Vector2d(drawn[0] - texCoords[0] / asDrawn, drawn[1] + texCoords[1] / asDrawn);
        return new LoadedMesh(wearable, spec, shared, shade(spec, pattern, layers, corner, asDrawn), drawn, asDrawn);
    }

    private @Nullable Mesh shade(MeshSpec spec, Pattern pattern, List<Layer> layers, Vector2dc corner, double density) {
        List<Optional<Integer>> tones = spec.layers().stream()
                .map(layer -> Optional.ofNullable(recolor(layer))
                        .map(recolor -> recolor.to().second()))
                .toList();
        return ElbowShade.of(wearable, spec, corner, density)
                .filter(shade -> tones.stream().anyMatch(Optional::isPresent))
                .map(shade -> SHADES.get(
                        new Shaded(pattern, shade), () -> pattern.mesh("-shade", List.of(shade.over(layers, tones)))))
                .orElse(null);
    }

    /** Dark ink is lost on dark cloth or skin, and with it an arm before the trunk. There the lines turn light. */
    private @Nullable Recolor lightInk(MeshSpec spec) {
        if (spec.motion().region() == MeshMotion.Region.HEAD) {
            return null;
        }
        // A shoulder's outline is a mesh of ink alone, and goes by the fill on its bone.
        return topFill(Stream.of(spec))
                .or(() -> topFill(
                        wearable.meshes().stream().filter(mesh -> mesh.bone().equals(spec.bone()))))
                .flatMap(layer -> outfit.colors(layer.colors()))
                .flatMap(fill -> LineColors.lightOn(fill.first()))
                .map(line -> new Recolor(Recolor.Mode.BAND, LineColors.DARK_INKS, new ColorPair(line, line)))
                .orElse(null);
    }

    private static Optional<MeshSpec.LayerSpec> topFill(Stream<MeshSpec> meshes) {
        return meshes.flatMap(mesh -> mesh.layers().stream())
                .filter(layer -> layer.painted() != null)
                .reduce((under, over) -> over);
    }

    /** Returns the cells that a picture touches, with a pixel to spare for filtering. */
    private static Rectangle cellsOf(Artwork.Sheet sheet) {
        Rectangle area = sheet.area();
        int left = Math.floorDiv(area.x - 1, sheet.cell());
        int top = Math.floorDiv(area.y - 1, sheet.cell());
        return new Rectangle(
                left,
                top,
                Math.floorDiv(area.x + area.width, sheet.cell()) - left + 1,
                Math.floorDiv(area.y + area.height, sheet.cell()) - top + 1);
    }

    private static Texture texture(Artwork.Sheet sheet, Rectangle grid) {
        Rectangle area = sheet.area();
        Picture picture = Pictures.read(sheet.image(), Limits.DEFAULT);
        Picture whole = new Picture(grid.width * sheet.cell(), grid.height * sheet.cell());
        int start = (area.y - grid.y * sheet.cell()) * whole.width() + area.x - grid.x * sheet.cell();
        for (int row = 0; row < area.height; row++) {
            System.arraycopy(
                    picture.pixels(), row * area.width, whole.pixels(), start + row * whole.width(), area.width);
        }
        return new Texture(whole);
    }

    private @Nullable Recolor recolor(MeshSpec.LayerSpec layer) {
        ColorPair painted = layer.painted();
        return painted == null
                ? null
                : outfit.colors(layer.colors())
                        .map(chosen -> new Recolor(layer.mode(), painted, chosen))
                        .orElse(null);
    }
}
