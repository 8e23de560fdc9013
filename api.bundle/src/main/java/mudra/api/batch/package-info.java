/** Draws many signs, each into a file of its own. */
@org.osgi.annotation.bundle.Export
@org.osgi.annotation.versioning.Version("1.0.0")
package mudra.api.batch;
