package mudra.format.artwork.internal.read;

import java.awt.Rectangle;
import java.awt.color.ICC_Profile;
import java.awt.color.ICC_ProfileRGB;
import java.awt.geom.AffineTransform;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mudra.api.base.Limits;
import mudra.api.base.MudraException;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.io.drawing.Cel;
import mudra.io.text.Colors;
import mudra.io.text.Problems;

/**
 * Reads the layers of a PSD or PSB file. They are listed from the bottom up, and a divider opens each group.
 * TwelveMonkeys' reader cannot do this job, since it skips the channels of layer masks.
 */
public final class PsdReader {
    private static final int DIVIDER = 3;
    private static final int CHANNEL_NAMES = 1006;
    private static final int PROFILE = 1039;
    private static final int CLEAR_INDEX = 1047;

    private final String file;
    private final PixelBudget budget;
    private final ByteBuffer data;
    private final Rectangle canvas;
    private final int channels;
    private final PsdPixels pixels;

    public PsdReader(Source source, PixelBudget budget) {
        file = source.name();
        this.budget = budget;
        ByteBuffer all = ByteBuffer.wrap(source.bytes(Limits.DEFAULT.binaryBytes()));
        data = all;
        if (all.limit() < 30) {
            throw PsdBlocks.damaged(file, new BufferUnderflowException());
        }
        channels = all.getShort(12);
        canvas = budget.area(0, 0, all.getInt(18), all.getInt(14));
        int depth = all.getShort(22);
        int mode = all.getShort(24);
        if (!Set.of(1, 8, 16, 32).contains(depth)
                || !Set.of(0, 1, 2, 3, 4, 8, 9).contains(mode)) {
            throw new MudraException(
                    file, "colour mode " + mode + " at " + depth + " bits cannot be read", "Convert it to RGB.");
        }
        pixels = new PsdPixels(all.getShort(4) == 2, depth, mode, all.slice(30, all.limit() - 30), Optional.empty());
        if (canvas.isEmpty() || channels < pixels.colourChannels() || (all.getShort(4) != 1 && !pixels.large())) {
            throw PsdBlocks.damaged(file, new IllegalArgumentException("impossible header"));
        }
    }

    public FileDrawing read(Notes notes) {
        return PsdBlocks.guarded(file, () -> {
            data.position(26);
            PsdBlocks.block(data, false);
            Map<Integer, ByteBuffer> resources = PsdBlocks.resources(PsdBlocks.block(data, false));
            Optional<ICC_Profile> profile = profile(resources, notes);
            PsdPixels colours = pixels.withInks(profile.filter(inks -> pixels.mode() == PsdPixels.CMYK));
            ByteBuffer layers = layerList(PsdBlocks.block(data, pixels.large()));
            int count = layers.hasRemaining() ? Math.abs(layers.getShort()) : 0;
            if (count == 0) {
                return FileDrawing.flat(file, toSrgb(profile).converted(composite(resources, colours)));
            }
            List<PsdLayer> entries = Stream.generate(() -> new PsdLayer(file, budget, colours, canvas, layers))
                    .limit(count)
                    .toList();
            entries.forEach(entry -> entry.takeChannels(layers));
            FileLayer root = tree(entries);
            root.profile = toSrgb(profile);
            return new FileDrawing(file, canvas, root, new AffineTransform());
        });
    }

    private Optional<ICC_Profile> profile(Map<Integer, ByteBuffer> resources, Notes notes) {
        int components = pixels.mode() == PsdPixels.INDEXED ? 3 : pixels.colourChannels();
        Optional<ICC_Profile> profile = Optional.ofNullable(resources.get(PROFILE))
                .filter(stored -> pixels.mode() != PsdPixels.LAB)
                .flatMap(stored -> {
                    byte[] bytes = new byte[stored.remaining()];
                    stored.get(bytes);
                    return ColourProfile.parse(bytes, IntStream.of(components), file, notes);
                });
        if (pixels.mode() == PsdPixels.CMYK && profile.isEmpty()) {
            notes.add(file, "it has no colour profile for its printing inks; embed one, or convert it to RGB");
        }
        if (pixels.mode() == PsdPixels.DUOTONE) {
            // Adobe does not publish how the inks are stored, and has other programs read the picture as grey.
            notes.add(file, "it is a duotone picture, and is read as grey; convert it to RGB to keep its inks");
        }
        return profile;
    }

    /** Inks are converted as they are read. Samples of 32 bits are linear, and get sRGB's curve as they are read. */
    private ColourProfile toSrgb(Optional<ICC_Profile> profile) {
        if (profile.isEmpty() || pixels.mode() == PsdPixels.CMYK) {
            return ColourProfile.SRGB;
        }
        if (pixels.depth() == 32) {
            return profile.get() instanceof ICC_ProfileRGB rgb
                    ? ColourProfile.of(Primaries.toSrgb(rgb), Colors::linear)
                    : ColourProfile.SRGB;
        }
        return ColourProfile.of(profile.get());
    }

    /** At 16 and 32 bits the usual list is empty, and the layers are in a tagged block after it. */
    private ByteBuffer layerList(ByteBuffer section) {
        ByteBuffer list = section.hasRemaining() ? PsdBlocks.block(section, pixels.large()) : section;
        if (list.remaining() >= 2 && list.getShort(0) != 0) {
            return list;
        }
        Map<String, ByteBuffer> tags = PsdBlocks.tags(section, pixels.large());
        return Stream.of("Lr16", "Lr32", "Layr")
                .filter(tags::containsKey)
                .map(tags::get)
                .findFirst()
                .orElse(list);
    }

    private FileLayer tree(List<PsdLayer> entries) {
        Deque<List<FileLayer>> open = new ArrayDeque<>();
        open.push(new ArrayList<>());
        for (PsdLayer entry : entries) {
            if (entry.kind == DIVIDER) {
                if (open.size() > Limits.DEFAULT.nesting()) {
                    throw Problems.nestedTooDeeply(file, "its groups are");
                }
                open.push(new ArrayList<>());
                continue;
            }
            if (entry.kind != 0 && open.size() > 1) {
                entry.layer.children.addAll(open.pop());
            }
            open.element().add(entry.layer);
        }
        FileLayer root = new FileLayer("");
        open.descendingIterator().forEachRemaining(root.children::addAll);
        return root;
    }

    /** Reads the merged picture of a file without layers. */
    private Cel composite(Map<Integer, ByteBuffer> resources, PsdPixels format) {
        PsdRows rows = new PsdRows(pixels, data, canvas.width, Math.multiplyExact(canvas.height, channels));
        byte[][] planes = new byte[pixels.colourChannels()][];
        Arrays.setAll(planes, i -> rows.next(canvas.height, true));
        ByteBuffer names = resources.getOrDefault(CHANNEL_NAMES, ByteBuffer.allocate(0));
        byte[] alpha = hasTransparency(names) ? rows.next(canvas.height, false) : null;
        ByteBuffer index = pixels.mode() == PsdPixels.INDEXED ? resources.get(CLEAR_INDEX) : null;
        int clear = index == null ? -1 : index.getShort(0);
        int[] colours = format.colours(planes);
        Cel cel = new Cel(canvas);
        Arrays.setAll(
                cel.pixels(),
                i -> (planes[0][i] & 255) == clear ? 0 : offWhite(colours[i], alpha == null ? 255 : alpha[i] & 255));
        return cel;
    }

    /** A further channel with a name of its own is a saved selection or a spot colour. */
    private boolean hasTransparency(ByteBuffer names) {
        List<String> named = new ArrayList<>();
        while (names.hasRemaining()) {
            named.add(PsdBlocks.text(names, names.get() & 255));
        }
        int further = channels - pixels.colourChannels();
        return further > named.size() || (further > 0 && named.get(0).equals("Transparency"));
    }

    /** The merged picture's colours are stored as they look on white. */
    private static int offWhite(int colour, int alpha) {
        int pixel = alpha << 24;
        for (int shift = 0; shift < 24 && alpha > 0; shift += 8) {
            pixel |= Math.max(0, 255 - (255 - (colour >> shift & 255)) * 255 / alpha) << shift;
        }
        return pixel;
    }
}
