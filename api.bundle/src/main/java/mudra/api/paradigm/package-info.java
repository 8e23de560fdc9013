/** Paradigms, their dimensions, and the stages that decode them. */
@org.osgi.annotation.bundle.Export
@org.osgi.annotation.versioning.Version("1.1.0")
package mudra.api.paradigm;
