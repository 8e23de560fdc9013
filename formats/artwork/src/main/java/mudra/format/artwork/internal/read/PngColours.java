package mudra.format.artwork.internal.read;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.zip.InflaterInputStream;
import mudra.api.base.Limits;
import mudra.api.base.Notes;
import mudra.api.base.Source;
import mudra.api.draw.Picture;
import mudra.io.file.Pictures;
import mudra.io.text.Colors;
import org.joml.Matrix3d;

/** Applies a PNG's colour chunks, which ImageIO ignores. The first that is understood counts: cICP, iCCP, sRGB, gAMA and cHRM. */
public final class PngColours {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    private static final Set<String> KEPT = Set.of("IHDR", "cICP", "iCCP", "sRGB", "gAMA", "cHRM");
    private static final int MOST_PROFILE_BYTES = 16 << 20;

    /** The numbers in gAMA and cHRM are stored as so many times their value. */
    private static final double FIXED_POINT = 100_000;

    /** Transfer functions, as cICP numbers them. */
    private static final int LINEAR = 8;

    private static final int SRGB_CURVE = 13;
    private static final Set<Integer> HIGH_RANGE = Set.of(16, 18);

    private final Source source;
    private final Notes notes;
    private final Map<String, ByteBuffer> chunks = new HashMap<>();

    private PngColours(Source source, Notes notes) {
        this.source = source;
        this.notes = notes;
        ByteBuffer file = ByteBuffer.wrap(source.bytes(Limits.DEFAULT.binaryBytes()));
        boolean png = file.remaining() > Long.BYTES && file.getLong() == SIGNATURE;
        while (png && file.remaining() >= 12) {
            int length = file.getInt();
            String type = new String(file.array(), file.position(), 4, StandardCharsets.ISO_8859_1);
            if (type.equals("IDAT") || length < 0 || length > file.remaining() - 8) {
                break;
            }
            if (KEPT.contains(type)) {
                chunks.putIfAbsent(type, file.slice(file.position() + 4, length));
            }
            file.position(file.position() + length + 8);
        }
    }

    /** Reads a picture of any kind, in sRGB. */
    public static Picture read(Source source, Notes notes) {
        Picture picture = Pictures.read(source, Limits.DEFAULT);
        profile(source, notes).convert(picture.pixels());
        return picture;
    }

    /** Returns sRGB for a picture that says nothing, or is no PNG. */
    static ColourProfile profile(Source source, Notes notes) {
        PngColours png = new PngColours(source, notes);
        return png.chunk("cICP", 4)
                .flatMap(png::coded)
                .or(() -> png.chunk("iCCP", 2).flatMap(png::embedded))
                .or(() -> png.chunk("sRGB", 1).map(intent -> ColourProfile.SRGB))
                .orElseGet(png::described);
    }

    private Optional<ByteBuffer> chunk(String type, int leastBytes) {
        return Optional.ofNullable(chunks.get(type)).filter(data -> data.limit() >= leastBytes);
    }

    private Optional<ColourProfile> coded(ByteBuffer codes) {
        int transfer = codes.get(1);
        if (HIGH_RANGE.contains(transfer) && !chunks.containsKey("iCCP")) {
            notes.add(source.name(), "its high dynamic range (HDR) colours are read as sRGB; export it as sRGB");
        }
        DoubleUnaryOperator curve = transfer == LINEAR ? value -> value : Colors::linear;
        return Optional.ofNullable(Primaries.CODED.get((int) codes.get(0)))
                .filter(primaries -> transfer == LINEAR || transfer == SRGB_CURVE)
                .map(primaries -> ColourProfile.of(Primaries.toSrgb(primaries), curve));
    }

    /** The chunk holds a name that ends in 0, a byte for the compression, and the deflated profile. */
    private Optional<ColourProfile> embedded(ByteBuffer chunk) {
        int start = IntStream.range(0, chunk.limit() - 1)
                        .filter(at -> chunk.get(at) == 0)
                        .findFirst()
                        .orElse(0)
                + 2;
        boolean grey = chunk("IHDR", 10).filter(head -> (head.get(9) & 2) == 0).isPresent();
        try (InputStream profile = new InflaterInputStream(
                new ByteArrayInputStream(chunk.array(), chunk.arrayOffset() + start, chunk.limit() - start))) {
            return ColourProfile.parse(
                            profile.readNBytes(MOST_PROFILE_BYTES),
                            grey ? IntStream.of(1, 3) : IntStream.of(3),
                            source.name(),
                            notes)
                    .map(ColourProfile::of);
        } catch (IOException e) {
            notes.add(source.name(), "its colour profile is damaged, and is ignored");
            return Optional.empty();
        }
    }

    /** Programs write a gamma of 1/2.2 for sRGB, whose curve a gamma cannot state. */
    private ColourProfile described() {
        Optional<DoubleUnaryOperator> curve = chunk("gAMA", 4)
                .map(data -> data.getInt(0) / FIXED_POINT)
                .filter(gamma -> gamma > 0 && Math.abs(2.2 * gamma - 1) > 0.02)
                .map(gamma -> value -> Math.pow(value, 1 / gamma));
        Optional<Matrix3d> matrix = chunk("cHRM", 32)
                .map(data -> Primaries.toSrgb(IntStream.range(0, 8)
                        .mapToDouble(i -> data.getInt(Integer.BYTES * i) / FIXED_POINT)
                        .toArray()))
                .filter(toSrgb -> toSrgb.isFinite() && !toSrgb.equals(new Matrix3d(), 1e-3));
        return curve.isEmpty() && matrix.isEmpty()
                ? ColourProfile.SRGB
                : ColourProfile.of(matrix.orElseGet(Matrix3d::new), curve.orElse(Colors::linear));
    }
}
