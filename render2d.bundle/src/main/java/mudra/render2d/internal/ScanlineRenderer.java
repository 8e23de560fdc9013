package mudra.render2d.internal;

import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import mudra.api.draw.Camera;
import mudra.api.draw.Picture;
import mudra.api.draw.Recolor;
import mudra.api.draw.Renderer;
import mudra.api.draw.Texture;
import org.osgi.service.component.annotations.Component;

/** Draws on the CPU, in plain Java. */
@Component
public final class ScanlineRenderer implements Renderer {
    /** Cameras within half a step of one another share baked meshes. That changes the filter's width by 2% at most. */
    private static final double STEPS_PER_DOUBLING = 16;

    /** The steps count from a pixel a millimetre. */
    private static final double FIRST_SCALE = 1000;

    /** Each sign of a dictionary has its own view, and its painter is gone before the next is opened. */
    private static final int SCALES_KEPT = 12;

    /** By step, the least recently used first. A small heap may drop those that no painter holds. */
    private final Map<Long, SoftReference<BakedMeshCache>> meshCaches = new LinkedHashMap<>(SCALES_KEPT, 0.75f, true);

    @Override
    public String id() {
        return "scanline";
    }

    @Override
    public Painter open(Camera camera, int background) {
        return new FilmPainter(camera, background, meshCache(camera));
    }

    synchronized BakedMeshCache meshCache(Camera camera) {
        long step = Math.round(
                STEPS_PER_DOUBLING * StrictMath.log(camera.pixelsPerMetre() / FIRST_SCALE) / StrictMath.log(2));
        SoftReference<BakedMeshCache> kept = meshCaches.get(step);
        BakedMeshCache meshCache = kept == null ? null : kept.get();
        if (meshCache == null) {
            meshCache = new BakedMeshCache(FIRST_SCALE * StrictMath.pow(2, step / STEPS_PER_DOUBLING));
            meshCaches.put(step, new SoftReference<>(meshCache));
        }
        if (meshCaches.size() > SCALES_KEPT) {
            meshCaches.remove(meshCaches.keySet().iterator().next());
        }
        return meshCache;
    }

    @Override
    public Picture recolor(Texture texture, Recolor recolor) {
        Picture picture = new Picture(texture.width(), texture.height());
        int[] pixels = picture.pixels();
        texture.texels().get(pixels);
        Recoloring recoloring = new Recoloring(recolor);
        Arrays.setAll(pixels, i -> recoloring.apply(pixels[i]));
        return picture;
    }
}
