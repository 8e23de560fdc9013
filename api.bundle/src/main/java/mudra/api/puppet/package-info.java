/** Looks, and the puppets that they dress. */
@org.osgi.annotation.bundle.Export
@org.osgi.annotation.versioning.Version("1.2.0")
package mudra.api.puppet;
