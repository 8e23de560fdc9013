package mudra.format.artwork.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import mudra.io.drawing.ArtLayer;
import mudra.io.json.Json;

/** Writes layers as a {@code mudra-artwork/1} folder: a PNG each, and an index that holds their places and meshes. */
final class ArtworkWriter {
    private ArtworkWriter() {}

    /** The folder must exist. The index comes last, so a folder that has one is whole. */
    static void write(List<ArtLayer> layers, Path folder) throws IOException {
        ByteArrayOutputStream index = new ByteArrayOutputStream();
        try (JsonGenerator json = Json.writer(index)) {
            json.writeStartObject();
            json.writeStringField("format", "mudra-artwork/1");
            json.writeObjectFieldStart("layers");
            for (ArtLayer layer : layers) {
                String image = layer.name() + ".png";
                // In memory first, since ImageIO hides why a file cannot be written.
                ByteArrayOutputStream png = new ByteArrayOutputStream();
                try (ImageOutputStream stream = new MemoryCacheImageOutputStream(png)) {
                    ImageIO.write(layer.image(), "png", stream);
                }
                Files.write(folder.resolve(image), png.toByteArray());
                json.writeObjectFieldStart(layer.name());
                json.writeStringField("image", image);
                Json.writeNumbers(json, "at", layer.left(), layer.top());
                Json.writeNumber(json, "density", layer.density());
                json.writeNumberField("cell", layer.cell());
                json.writeArrayFieldStart("cells");
                for (int[] run : layer.cellRuns()) {
                    json.writeArray(run, 0, run.length);
                }
                json.writeEndArray();
                json.writeEndObject();
            }
            json.writeEndObject();
            json.writeEndObject();
        }
        Files.write(folder.resolve(ArtLayer.INDEX), index.toByteArray());
    }
}
