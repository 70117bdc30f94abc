<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <!-- Above skep-parent, so that importing it sets no version of Hive, Hadoop or JUnit. -->
  <groupId>dev.skep</groupId>
  <artifactId>udf-bom</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>

  <name>Skep BOM</name>
  <description>The versions of Skep's artifacts.</description>
  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
    </license>
  </licenses>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.skep</groupId>
        <artifactId>udf-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.skep</groupId>
        <artifactId>udf-processor</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.skep</groupId>
        <artifactId>udf-testkit</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.skep</groupId>
        <artifactId>udf-common</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.skep</groupId>
        <artifactId>udf-scalar</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.skep</groupId>
        <artifactId>udf-aggregate</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.skep</groupId>
        <artifactId>udf-table</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.skep</groupId>
        <artifactId>udf-bundle</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.skep</groupId>
        <artifactId>udf-embedded</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.skep</groupId>
        <artifactId>udf-cli</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-deploy-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
