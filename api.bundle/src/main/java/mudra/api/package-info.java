/** The entry point: open {@link mudra.api.Mudra}, start a {@link mudra.api.Job}, and read, decode or draw. */
@org.osgi.annotation.bundle.Export
@org.osgi.annotation.versioning.Version("1.2.0")
package mudra.api;
