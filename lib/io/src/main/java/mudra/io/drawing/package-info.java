/** Layered drawings, and the service through which the atelier reads and writes them. */
@org.osgi.annotation.bundle.Export
@org.osgi.annotation.versioning.Version("1.0.0")
package mudra.io.drawing;
