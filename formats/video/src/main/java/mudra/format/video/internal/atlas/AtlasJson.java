package mudra.format.video.internal.atlas;

import com.fasterxml.jackson.core.JsonGenerator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import mudra.api.clip.Mark;
import mudra.api.video.Film;
import mudra.format.video.internal.frames.Region;
import mudra.io.file.AtomicOutput;
import mudra.io.json.Json;
import mudra.io.json.JsonObject;

/** Describes an atlas's pages in TexturePacker's "JSON (hash)" form. */
record AtlasJson(Film film, AtlasNames names, List<AtlasPacker.Sprite> sprites, List<Region> pages) {
    private static final String WHOLE_FILM = "all";

    /** Keeps a mark that lies on a frame from taking in the next one by rounding. */
    private static final double ROUNDING = 1e-6;

    AtomicOutput.Contents of(int page) {
        JsonObject root = new JsonObject();
        JsonObject frames = root.putObject("frames");
        for (int frame = 0; frame < sprites.size(); frame++) {
            if (sprites.get(frame).page() == page) {
                frames.put(names.frame(frame), describe(sprites.get(frame)));
            }
        }
        if (page == 0) {
            root.put("animations", animations());
        }
        root.put("meta", meta(page));
        return out -> {
            try (JsonGenerator json = Json.writer(out, 2)) {
                root.writeTo(json);
            }
        };
    }

    private JsonObject describe(AtlasPacker.Sprite sprite) {
        Region whole = Region.whole(film.width(), film.height());
        return new JsonObject()
                .put("frame", placed(sprite.onPage()))
                .put("rotated", false)
                .put("trimmed", !sprite.inFrame().equals(whole))
                .put("spriteSourceSize", placed(sprite.inFrame()))
                .put("sourceSize", sized(new JsonObject(), whole));
    }

    private JsonObject animations() {
        JsonObject animations = new JsonObject().put(WHOLE_FILM, frames(0, sprites.size() - 1));
        Set<String> taken = new HashSet<>(Set.of(WHOLE_FILM));
        double rate = film.rate().perSecond();
        for (Mark mark : film.marks()) {
            String name = mark.label();
            for (int repeat = 2; !taken.add(name); repeat++) {
                name = mark.label() + "#" + repeat;
            }
            int first = (int) Math.floor(mark.start() * rate + ROUNDING);
            animations.put(name, frames(first, (int) Math.ceil(mark.end() * rate - ROUNDING)));
        }
        return animations;
    }

    private List<String> frames(int first, int last) {
        return IntStream.rangeClosed(Math.max(0, first), Math.min(last, sprites.size() - 1))
                .mapToObj(names::frame)
                .toList();
    }

    private JsonObject meta(int page) {
        JsonObject meta = new JsonObject()
                .put("app", "Mudra")
                .put("version", "1.0")
                .put("image", names.image(page))
                .put("format", "RGBA8888")
                .put("size", sized(new JsonObject(), pages.get(page)))
                .put("scale", "1")
                .put("frameRate", film.rate().perSecond());
        List<String> others =
                IntStream.range(1, pages.size()).mapToObj(names::data).toList();
        return page > 0 || others.isEmpty() ? meta : meta.put("related_multi_packs", others);
    }

    private static JsonObject placed(Region region) {
        return sized(new JsonObject().put("x", region.left()).put("y", region.top()), region);
    }

    private static JsonObject sized(JsonObject json, Region region) {
        return json.put("w", region.width()).put("h", region.height());
    }
}
