package mudra.render2d.internal;

import mudra.api.draw.Camera;
import mudra.api.draw.PlacedMesh;

/** Draws meshes under what a canvas already holds. One thread uses it at a time. */
final class MeshPainter {
    private final BakedMeshCache meshCache;
    private final CellScanner scanner;

    /** The clip mesh as drawn. Only its alpha is valid, and only within the bounds of the mesh that it clips. */
    private final FrameBuffer mask;

    /** Kept only so that the compiler does not drop the reads that make it. */
    int fetched;

    MeshPainter(Camera camera, BakedMeshCache meshCache) {
        this.meshCache = meshCache;
        scanner = new CellScanner(camera);
        mask = new FrameBuffer(camera.width(), camera.height());
    }

    void draw(PlacedMesh placed, FrameBuffer canvas, SolidLayer solids) {
        int opacity = Math.min(255, Math.round(placed.opacity() * 255));
        if (opacity <= 0) {
            return;
        }
        Window bounds = load(placed, canvas.whole());
        if (bounds.left() >= bounds.right() || bounds.top() >= bounds.bottom()) {
            return;
        }
        PlacedMesh clip = placed.clip();
        if (clip != null) {
            mask.openOver(canvas, bounds);
            load(clip, bounds);
            BakedMesh shape = meshCache.baked(clip.mesh());
            new MeshSpans(scanner, clip, shape, mask, 255, null, null).draw(shape.alphaCells);
            load(placed, bounds);
        }
        BakedMesh mesh = meshCache.baked(placed.mesh());
        fetched = mesh.fetch();
        new MeshSpans(scanner, placed, mesh, canvas, opacity, clip == null ? null : mask, solids).draw(mesh.cells);
    }

    private Window load(PlacedMesh placed, Window area) {
        return scanner.load(placed.positions(), placed.mesh().vertexCount(), area);
    }
}
