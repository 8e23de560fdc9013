<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.mudra</groupId>
    <artifactId>mudra-parent</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>mudra-acceptance</artifactId>
  <description>Tests of the whole platform, through the Java API and the command line.</description>

  <properties>
    <!-- These JVMs run for minutes, so the optimising compiler pays, at the thresholds of ./mudra. It must hide no allocation from AllocationTest. -->
    <argLine>-XX:+UseSerialGC -XX:Tier4InvocationThreshold=50000 -XX:Tier4MinInvocationThreshold=6000 -XX:Tier4CompileThreshold=150000 -XX:Tier4BackEdgeThreshold=400000 -XX:InlineSmallCode=1000 -XX:-EliminateAllocations -XX:-EliminateAutoBox</argLine>
    <forkCount>2</forkCount>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.mudra</groupId>
      <artifactId>mudra-launcher</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.mudra</groupId>
      <artifactId>mudra-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.mudra</groupId>
      <artifactId>mudra-format-gltf</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.mudra</groupId>
      <artifactId>mudra-kinematics</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- So that its jar is built before the tests that drop it into a plugins folder. -->
    <dependency>
      <groupId>org.mudra</groupId>
      <artifactId>shrug-plugin</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark</artifactId>
      <version>0.24.0</version>
      <scope>test</scope>
    </dependency>
    <!-- Without the engine, which these tests reach through Felix. -->
    <dependency>
      <groupId>org.mudra</groupId>
      <artifactId>mudra-harness</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>org.mudra</groupId>
          <artifactId>mudra-engine</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <profiles>
    <!-- The tests start ./mudra many times, and each start is twice as quick with the class archive. -->
    <profile>
      <id>class-archive</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
        <os>
          <family>unix</family>
        </os>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>process-test-classes</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${mudra.root}/mudra</executable>
                  <commandlineArgs>--version</commandlineArgs>
                  <environmentVariables>
                    <MUDRA_BUILD>archive</MUDRA_BUILD>
                  </environmentVariables>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
