<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.mudra</groupId>
    <artifactId>mudra-parent</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>mudra-notation</artifactId>
  <description>A sign's description to motion, for every notation.</description>

  <dependencies>
    <dependency>
      <groupId>org.mudra</groupId>
      <artifactId>mudra-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.mudra</groupId>
      <artifactId>mudra-kinematics</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.mudra</groupId>
      <artifactId>mudra-motion</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.mudra</groupId>
      <artifactId>mudra-io</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>org.osgi.annotation.bundle</artifactId>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>org.osgi.annotation.versioning</artifactId>
    </dependency>
  </dependencies>
</project>
