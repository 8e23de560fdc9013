package mudra.format.video.internal.atlas;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import mudra.api.clip.Mark;
import mudra.api.video.Film;
import mudra.format.video.internal.frames.Region;
import mudra.io.json.Json;

/** Describes an atlas's pages in TexturePacker's "JSON (hash)" form. */
record AtlasJson(Film film, AtlasNames names, List<AtlasFrame> sprites, List<Region> pages) {
    private static final String WHOLE_FILM = "all";

    /** Keeps a mark that lies on a frame from taking in the next one by rounding. */
    private static final double ROUNDING = 1e-6;

    void write(int page, OutputStream out) throws IOException {
        try (JsonGenerator json = Json.writer(out, 2)) {
            json.writeStartObject();
            json.writeObjectFieldStart("frames");
            for (int frame = 0; frame < sprites.size(); frame++) {
                if (sprites.get(frame).page() == page) {
                    writeFrame(json, frame);
                }
            }
            json.writeEndObject();
            if (page == 0) {
                writeAnimations(json);
            }
            writeMeta(json, page);
            json.writeEndObject();
        }
    }

    private void writeFrame(JsonGenerator json, int frame) throws IOException {
        AtlasFrame sprite = sprites.get(frame);
        Region whole = Region.whole(film.width(), film.height());
        json.writeObjectFieldStart(names.frame(frame));
        writeRegion(json, "frame", sprite.onPage(), true);
        json.writeBooleanField("rotated", false);
        json.writeBooleanField("trimmed", !sprite.inFrame().equals(whole));
        writeRegion(json, "spriteSourceSize", sprite.inFrame(), true);
        writeRegion(json, "sourceSize", whole, false);
        json.writeEndObject();
    }

    private void writeAnimations(JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("animations");
        Json.writeTexts(json, WHOLE_FILM, frames(0, sprites.size() - 1));
        Set<String> taken = new HashSet<>(Set.of(WHOLE_FILM));
        double rate = film.rate().perSecond();
        for (Mark mark : film.marks()) {
            String name = mark.label();
            for (int repeat = 2; !taken.add(name); repeat++) {
                name = mark.label() + "#" + repeat;
            }
            Json.writeTexts(json, name, frames((int) Math.floor(mark.start() * rate + ROUNDING), (int)
                    Math.ceil(mark.end() * rate - ROUNDING)));
        }
        json.writeEndObject();
    }

    private List<String> frames(int first, int last) {
        return IntStream.rangeClosed(Math.max(0, first), Math.min(last, sprites.size() - 1))
                .mapToObj(names::frame)
                .toList();
    }

    private void writeMeta(JsonGenerator json, int page) throws IOException {
        json.writeObjectFieldStart("meta");
        json.writeStringField("app", "Mudra");
        json.writeStringField("version", "1.0");
        json.writeStringField("image", names.image(page));
        json.writeStringField("format", "RGBA8888");
        writeRegion(json, "size", pages.get(page), false);
        json.writeStringField("scale", "1");
        Json.writeNumber(json, "frameRate", film.rate().perSecond());
        if (page == 0 && pages.size() > 1) {
            Json.writeTexts(
                    json,
                    "related_multi_packs",
                    IntStream.range(1, pages.size()).mapToObj(names::data).toList());
        }
        json.writeEndObject();
    }

    private static void writeRegion(JsonGenerator json, String field, Region region, boolean placed)
            throws IOException {
        json.writeObjectFieldStart(field);
        if (placed) {
            json.writeNumberField("x", region.left());
            json.writeNumberField("y", region.top());
        }
        json.writeNumberField("w", region.width());
        json.writeNumberField("h", region.height());
        json.writeEndObject();
    }
}
