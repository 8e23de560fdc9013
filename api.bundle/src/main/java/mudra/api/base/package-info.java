/** What every other package shares: files, errors, notes, limits and progress. */
@org.osgi.annotation.bundle.Export
@org.osgi.annotation.versioning.Version("1.1.0")
package mudra.api.base;
