/** Clips, which are free of any body, and the services that read and write them. */
@org.osgi.annotation.bundle.Export
@org.osgi.annotation.versioning.Version("1.1.0")
package mudra.api.clip;
