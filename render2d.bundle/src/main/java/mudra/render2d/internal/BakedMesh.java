package mudra.render2d.internal;

import java.util.ArrayList;
import java.util.List;
import mudra.api.draw.Layer;
import mudra.api.draw.Mesh;
import mudra.api.draw.Recolor;
import mudra.api.draw.Texture;
import org.jspecify.annotations.Nullable;

/** A mesh's layers, recoloured, merged where they are still, and filtered for one scale. Immutable. */
final class BakedMesh {
    /** A run of still layers, or else one sliding layer with its index and the sheet that clips it. */
    private record BakedLayer(
            BakedTexture sheet, int slidingLayer, @Nullable BakedTexture mask) {}

    private static final int STILL = -1;

    /** Each vertex's place on the sheets, in texels. */
    final float[] places;

    final Cells cells;

    /** The same, with flat colours for alpha alone, which is all that counts of a clip mesh. */
    final Cells alphaCells;

    private final BakedLayer[] bakedLayers;
    private final double shrinkX;
    private final double shrinkY;

    BakedMesh(Mesh mesh, double pixelsPerMetre) {
        Texture texture = mesh.layers().get(0).texture();
        Prefilter filter = new Prefilter(texture.width(), texture.height(), mesh.texelsPerMetre() / pixelsPerMetre);
        shrinkX = filter.width() / (double) texture.width();
        shrinkY = filter.height() / (double) texture.height();
        int[] triangles = new int[mesh.triangles().remaining()];
        mesh.triangles().get(triangles);
        float[] texCoords = new float[2 * mesh.vertexCount()];
        mesh.texCoords().get(0, texCoords);
        places = new float[texCoords.length];
        boolean inside = true;
        for (int i = 0; i < places.length; i += 2) {
            float x = texCoords[i];
            float y = texCoords[i + 1];
            inside &= x >= 0 && y >= 0 && x <= texture.width() && y <= texture.height();
            places[i] = (float) (x * shrinkX + BakedTexture.ORIGIN);
            places[i + 1] = (float) (y * shrinkY + BakedTexture.ORIGIN);
        }
        bakedLayers = bake(mesh.layers(), filter, inside);
        cells = Cells.of(triangles, i -> shared(triangles, i, -1));
        alphaCells = Cells.of(triangles, i -> shared(triangles, i, Argb.ALPHA));
    }

    private long shared(int[] triangles, int triangle, int mask) {
        BakedTexture sheet = still();
        if (sheet == null) {
            return BakedTexture.UNEVEN;
        }
        int a = 2 * triangles[3 * triangle];
        int b = 2 * triangles[3 * triangle + 1];
        int c = 2 * triangles[3 * triangle + 2];
        return sheet.shared(
                Math.min(places[a], Math.min(places[b], places[c])),
                Math.min(places[a + 1], Math.min(places[b + 1], places[c + 1])),
                Math.max(places[a], Math.max(places[b], places[c])),
                Math.max(places[a + 1], Math.max(places[b + 1], places[c + 1])),
                mask);
    }

    /** Returns the one sheet of a mesh in which nothing slides, or else null. */
    @Nullable
    BakedTexture still() {
        return bakedLayers.length == 1 && bakedLayers[0].slidingLayer == STILL ? bakedLayers[0].sheet : null;
    }

    /** See {@link BakedTexture#fetch}. */
    int fetch() {
        int sum = 0;
        for (BakedLayer baked : bakedLayers) {
            sum += baked.sheet.fetch();
        }
        return sum;
    }

    /** Returns the colour of all layers at a fixed-point place. */
    int sample(long u, long v, float[] slides) {
        int color = 0;
        for (int i = bakedLayers.length - 1; i >= 0 && !Argb.isOpaque(color); i--) {
            BakedLayer baked = bakedLayers[i];
            int at = 2 * baked.slidingLayer;
            int layer = at >= 0 && at + 1 < slides.length
                    ? baked.sheet.sample(
                            u - BakedTexture.fixed(slides[at] * shrinkX),
                            v - BakedTexture.fixed(slides[at + 1] * shrinkY))
                    : baked.sheet.sample(u, v);
            if (layer != 0 && baked.mask != null) {
                layer = Argb.scale(layer, baked.mask.sample(u, v) >>> 24);
            }
            color = Argb.over(color, layer);
        }
        return color;
    }

    private static BakedLayer[] bake(List<Layer> layers, Prefilter filter, boolean clamped) {
        List<BakedLayer> bakedLayers = new ArrayList<>();
        BakedTexture mask = null;
        int[] merged = null;
        for (int i = 0; i < layers.size(); i++) {
            int[] texels = premultiplied(layers.get(i));
            if (layers.get(i).slides()) {
                bakedLayers.add(new BakedLayer(sheet(texels, filter, false), i, mask));
                continue;
            }
            if (merged == null) {
                merged = texels;
            } else {
                layOver(texels, merged);
            }
            boolean last = i + 1 == layers.size();
            if (last || layers.get(i + 1).slides()) {
                BakedTexture sheet = sheet(merged, filter, clamped);
                bakedLayers.add(new BakedLayer(sheet, STILL, null));
                boolean alone = i == 0 || layers.get(i - 1).slides();
                mask = last || alone ? sheet : sheet(texels, filter, clamped);
                merged = null;
            }
        }
        return bakedLayers.toArray(BakedLayer[]::new);
    }

    private static void layOver(int[] front, int[] back) {
        for (int i = 0; i < front.length; i++) {
            if (front[i] != 0) {
                back[i] = Argb.over(front[i], back[i]);
            }
        }
    }

    private static BakedTexture sheet(int[] texels, Prefilter filter, boolean clamped) {
        return new BakedTexture(filter.apply(texels), filter.width(), filter.height(), clamped);
    }

    private static int[] premultiplied(Layer layer) {
        int[] texels = new int[layer.texture().texels().remaining()];
        layer.texture().texels().get(texels);
        Recolor recolor = layer.recolor();
        Recoloring recoloring = recolor == null ? null : new Recoloring(recolor);
        // Cel artwork is mostly runs of one colour.
        int previous = 0;
        int result = 0;
        for (int i = 0; i < texels.length; i++) {
            if (texels[i] != previous) {
                previous = texels[i];
                result = Argb.premultiply(recoloring == null ? previous : recoloring.apply(previous));
            }
            texels[i] = result;
        }
        return texels;
    }
}
