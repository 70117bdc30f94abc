<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.skep</groupId>
    <artifactId>skep-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>udf-it</artifactId>
  <name>Skep engine tests</name>
  <description>Tests of the packaged jar on real engines.</description>

  <properties>
    <skep.unpublished>true</skep.unpublished>
  </properties>

  <dependencies>
    <!-- Only for the build order: the jar must stay off the class path, as on a cluster. -->
    <dependency>
      <groupId>dev.skep</groupId>
      <artifactId>udf-bundle</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>dev.skep</groupId>
      <artifactId>udf-embedded</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- For the table in docs/migrating.md. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>generate-test-resources</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <artifact>com.klout:brickhouse:0.6.0</artifact>
              <stripVersion>true</stripVersion>
              <outputDirectory>${project.build.directory}</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <redirectTestOutputToFile>true</redirectTestOutputToFile>
          <systemPropertyVariables>
            <skep.root>${project.parent.basedir}/</skep.root>
            <skep.bundle>${project.parent.basedir}/udf-bundle/target/skep-functions-${project.version}.jar</skep.bundle>
            <skep.repository>${settings.localRepository}</skep.repository>
            <maven.home>${maven.home}</maven.home>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Runs the classes named *IT in place of the others. They start engines of every version. -->
    <profile>
      <id>engines</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <includes>
                <include>**/*IT.java</include>
              </includes>
              <properties>
                <configurationParameters>
                  jqwik.database =
                  junit.jupiter.execution.parallel.enabled = true
                  junit.jupiter.execution.parallel.config.strategy = fixed
                  junit.jupiter.execution.parallel.config.fixed.parallelism = 2
                  junit.jupiter.execution.parallel.config.fixed.max-pool-size = 2
                </configurationParameters>
              </properties>
              <!-- So -DskipTests leaves out only the other modules' tests. -->
              <skipTests>false</skipTests>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
