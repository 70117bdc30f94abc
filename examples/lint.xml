<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.skep</groupId>
    <artifactId>skep-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>udf-examples-lint</artifactId>
  <name>Skep examples' lint</name>
  <description>Shows the examples to Skep's formatter and linter, which their own builds lack.</description>

  <properties>
    <skep.unpublished>true</skep.unpublished>
    <skipTests>true</skipTests>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.skep</groupId>
      <artifactId>udf-embedded</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.skep</groupId>
      <artifactId>udf-processor</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.skep</groupId>
      <artifactId>udf-testkit</artifactId>
    </dependency>
  </dependencies>

  <build>
    <testSourceDirectory>.</testSourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <testIncludes>
            <testInclude>*/src/**/*.java</testInclude>
          </testIncludes>
          <annotationProcessorPaths>
            <path>
              <groupId>dev.skep</groupId>
              <artifactId>udf-processor</artifactId>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <configuration>
          <java>
            <includes>
              <include>*/src/**/*.java</include>
            </includes>
          </java>
          <scala>
            <includes>
              <include>*/src/**/*.scala</include>
            </includes>
            <scalafmt>
              <version>3.8.1</version>
            </scalafmt>
          </scala>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
