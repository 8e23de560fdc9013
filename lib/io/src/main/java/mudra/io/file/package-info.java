/** Finds and lists files, and writes them whole or not at all. */
@org.osgi.annotation.bundle.Export
@org.osgi.annotation.versioning.Version("1.0.0")
package mudra.io.file;
