package mudra.render2d.internal;

import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import mudra.api.draw.Mesh;
import org.jspecify.annotations.Nullable;

/** Bakes each mesh once for a scale, and keeps the result as long as the mesh lives. Safe to share between threads. */
final class BakedMeshCache {
    private final double pixelsPerMetre;
    private final Map<Mesh, Slot> slots = Collections.synchronizedMap(new WeakHashMap<>());

    BakedMeshCache(double pixelsPerMetre) {
        this.pixelsPerMetre = pixelsPerMetre;
    }

    BakedMesh baked(Mesh mesh) {
        return slots.computeIfAbsent(mesh, unused -> new Slot()).get(mesh, pixelsPerMetre);
    }

    /** Has a lock of its own, so that baking one mesh does not hold up the others. */
    private static final class Slot {
        private @Nullable BakedMesh baked;

        synchronized BakedMesh get(Mesh mesh, double pixelsPerMetre) {
            if (baked == null) {
                baked = new BakedMesh(mesh, pixelsPerMetre);
            }
            return baked;
        }
    }
}
