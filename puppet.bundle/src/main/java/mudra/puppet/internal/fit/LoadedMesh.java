package mudra.puppet.internal.fit;

import mudra.api.draw.Mesh;
import mudra.puppet.internal.format.MeshSpec;
import mudra.puppet.internal.format.Wearable;
import org.jspecify.annotations.Nullable;

/**
 * A mesh with its artwork loaded and its colours chosen.
 *
 * @param shade the same vertices with the shadow tone around an elbow; null unless it lies on an arm and can be recoloured
 * @param drawn x and y of each vertex in metres, where the wearable draws it; a mirror image has them mirrored
 * @param density texels in a metre as drawn; the mesh has those in a metre as worn
 */
public record LoadedMesh(
        Wearable wearable,
        MeshSpec spec,
        Mesh mesh,
        @Nullable Mesh shade,
        double[] drawn,
        double density) {
    public int vertexCount() {
        return mesh.vertexCount();
    }

    public double x(int vertex) {
        return drawn[2 * vertex];
    }

    public double y(int vertex) {
        return drawn[2 * vertex + 1];
    }

    LoadedMesh mirrored(MeshSpec mirror) {
        double[] flipped = drawn.clone();
        for (int i = 0; i < flipped.length; i += 2) {
            flipped[i] = -flipped[i];
        }
        return new LoadedMesh(wearable, mirror, mesh, shade, flipped, density);
    }
}
