package mudra.render2d.internal;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import mudra.api.draw.Camera;
import mudra.api.draw.DrawList;
import mudra.api.draw.Picture;
import mudra.api.draw.Renderer;

/** Draws the frames of one film, from front to back, so that hidden pixels cost next to nothing. */
final class FilmPainter implements Renderer.Painter {
    /** What one thread needs while it draws a frame. */
    private record Desk(FrameBuffer canvas, MeshPainter brush, SolidLayer solids) {}

    private final Camera camera;
    private final int background;
    private final BakedMeshCache bakery;

    /** A pool, since a thread-local would keep this bundle's classes alive in its callers' threads. */
    private final Deque<Desk> idle = new ConcurrentLinkedDeque<>();

    FilmPainter(Camera camera, int background, BakedMeshCache bakery) {
        this.camera = camera;
        this.background = background >>> 24 == 0 ? 0 : background;
        this.bakery = bakery;
    }

    @Override
    public void paint(DrawList list, Picture dest) {
        if (dest.width() != camera.width() || dest.height() != camera.height()) {
            throw new IllegalArgumentException("the picture is " + dest.width() + "x" + dest.height()
                    + ", but the camera is " + camera.width() + "x" + camera.height());
        }
        Desk desk = idle.poll();
        if (desk == null) {
            desk = new Desk(
                    new FrameBuffer(camera.width(), camera.height()),
                    new MeshPainter(camera, bakery),
                    new SolidLayer(camera));
        }
        desk.canvas.open(dest.pixels());
        desk.solids.draw(list.solids());
        for (int i = list.meshes().size() - 1; i >= 0; i--) {
            desk.brush.draw(list.meshes().get(i), desk.canvas, desk.solids);
        }
        desk.solids.moveUnder(desk.canvas);
        desk.canvas.finish(background);
        // A desk on which drawing failed is not clean, and never comes back.
        idle.push(desk);
    }
}
